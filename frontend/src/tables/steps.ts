// The scenes that a deal passes through, from what the server has told.

import type { PlayInfo, TableState } from "../api/wire";
import { inArrivalOrder, type Scene, sweepMarks } from "../board/scene";

/** How things stand, with nothing in the air. */
export function restingScene({ view, seats, phase, sheet }: TableState): Scene {
  const result = phase === "playing" ? undefined : sheet?.result;
  return {
    table: result && result.last_capturer !== null ? [] : inArrivalOrder(view.table, view),
    hand: view.hand,
    handSizes: view.hand_sizes,
    stock: view.stock,
    pileSizes: result?.piles.map((pile) => pile.length) ?? view.pile_sizes,
    sweepMarks: sweepMarks(view, seats),
    turn: view.turn,
    dealer: view.dealer,
    last: view.plays[view.plays.length - 1],
  };
}

/** How the deal began, although others may have played since. */
export function openingScene(state: TableState): Scene {
  const { view, seats } = state;
  const scene = {
    ...restingScene(state),
    table: view.opening,
    pileSizes: view.pile_sizes.map(() => 0),
    sweepMarks: sweepMarks({ ...view, plays: [] }, seats),
    last: undefined,
  };
  return dealRound(scene, state, 0);
}

/** Fill the hands with what they hold now, and what they have played since play `played`. */
export function dealRound(scene: Scene, { view, seat }: TableState, played: number): Scene {
  const since = (who: number | null) =>
    view.plays.slice(played).flatMap((play) => (play.seat === who ? [play.card] : []));
  return {
    ...scene,
    hand: [...view.hand, ...since(seat)],
    handSizes: view.hand_sizes.map((size, who) => size + since(who).length),
    stock: view.stock,
  };
}

export function land(scene: Scene, play: PlayInfo): Scene {
  return {
    ...scene,
    hand: scene.hand.filter((card) => card !== play.card),
    handSizes: scene.handSizes.map((size, seat) => Math.max(0, size - Number(seat === play.seat))),
    table: play.taken.length ? scene.table : [...scene.table, play.card],
    last: play,
    capture: play.taken.length ? "landed" : undefined,
  };
}

export function gather(scene: Scene, play: PlayInfo, side: number): Scene {
  const grow = (size: number, at: number) => (at === side ? size + 1 + play.taken.length : size);
  const mark = (cards: string[], at: number) =>
    play.sweep && at === side ? [...cards, play.card] : cards;
  return {
    ...scene,
    table: scene.table.filter((card) => !play.taken.includes(card)),
    pileSizes: scene.pileSizes.map(grow),
    sweepMarks: scene.sweepMarks.map(mark),
    capture: undefined,
  };
}
