// The scenes that a live deal passes through, from what the server has told.

import type { TableState } from "../api/wire";
import { type Scene, sweepMarks } from "../board/scene";
import { sceneOf } from "../board/steps";

/** How things stand, with nothing in the air. */
export function restingScene({ view, seats, phase, sheet }: TableState): Scene {
  const scene = sceneOf(view, seats);
  if (phase === "playing" || !sheet) return scene;
  const { last_capturer, piles } = sheet.result;
  const table = last_capturer === null ? scene.table : [];
  return { ...scene, table, pileSizes: piles.map((pile) => pile.length) };
}

/** How the deal began, although others may have played since. */
export function openingScene(state: TableState): Scene {
  const { view, seats } = state;
  return {
    ...sceneOf(view, seats),
    ...dealRound(state, 0),
    declared: [],
    table: view.opening,
    pileSizes: view.pile_sizes.map(() => 0),
    sweepMarks: sweepMarks({ ...view, plays: [] }, seats),
    last: undefined,
  };
}

/** The hands as they were dealt: what they hold now, and have played since play `played`. */
export function dealRound({ view, seat }: TableState, played: number): Partial<Scene> {
  const since = (who: number | null) =>
    view.plays.slice(played).flatMap((play) => (play.seat === who ? [play.card] : []));
  return {
    hand: [...view.hand, ...since(seat)],
    handSizes: view.hand_sizes.map((size, who) => size + since(who).length),
    stock: view.stock,
  };
}
