import type { DealReplay } from "../api/wire";
import { declaredBy, inArrivalOrder, type Person, type Scene, sweepMarks } from "../board/scene";

/** The deal as play number `step` shows it, with a capture still on the table. 0 is the deal. */
export function frame(deal: DealReplay, step: number, people: Person[], viewer: number): Scene {
  const last = deal.plays[step - 1];
  const taking = Boolean(last?.taken.length);
  const after = deal.positions[step];
  const { table, pile_sizes } = taking ? deal.positions[step - 1] : after;
  const history = {
    opening: deal.sheet.deck.slice(0, deal.sheet.deck.length - deal.plays.length),
    opening_sweeps: Math.max(...deal.positions[0].sweeps),
    dealer: deal.dealer,
    plays: deal.plays.slice(0, taking ? step - 1 : step),
  };
  return {
    table: inArrivalOrder(table, history),
    hand: after.hands[viewer],
    openHands: after.hands,
    handSizes: after.hands.map((hand) => hand.length),
    declared: declaredBy(deal.declarations, deal.plays, step),
    knock: deal.declarations.find(({ play }) => play === step),
    stock: after.stock,
    pileSizes: pile_sizes,
    sweepMarks: sweepMarks(history, people),
    turn: last?.seat ?? after.turn,
    dealer: deal.dealer,
    last,
    capture: taking ? "beside" : undefined,
  };
}
