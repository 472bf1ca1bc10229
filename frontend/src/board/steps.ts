// The scenes that a play passes through.

import type { PlayInfo, ViewInfo } from "../api/wire";
import { declaredBy, inArrivalOrder, type Person, type Scene, sweepMarks } from "./scene";

/** What a seat sees, with nothing in the air. */
export function sceneOf(view: ViewInfo, people: Person[]): Scene {
  return {
    table: inArrivalOrder(view.table, view),
    hand: view.hand,
    declared: declaredBy(view.declarations, view.plays),
    handSizes: view.hand_sizes,
    stock: view.stock,
    pileSizes: view.pile_sizes,
    sweepMarks: sweepMarks(view, people),
    turn: view.turn,
    dealer: view.dealer,
    last: view.plays[view.plays.length - 1],
  };
}

export function land(scene: Scene, play: PlayInfo): Scene {
  return {
    ...scene,
    hand: scene.hand.filter((card) => card !== play.card),
    handSizes: scene.handSizes.map((size, seat) => Math.max(0, size - Number(seat === play.seat))),
    declared: declaredBy(
      scene.declared.map((one) => ({ ...one, play: 0 })),
      [play],
    ),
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
