import type { ChoiceInfo, DeclarationInfo, PlayInfo } from "../api/wire";

/** Everything that the board draws at one instant. */
export interface Scene {
  table: string[];
  /** The viewer's cards. */
  hand: string[];
  /** Everybody's cards, in a replay. */
  openHands?: string[][];
  /** The hands that have been declared so far, less the cards played from them. */
  declared: DeclarationInfo[];
  /** The hand that is being declared just now. */
  knock?: DeclarationInfo;
  handSizes: number[];
  stock: number;
  pileSizes: number[];
  /** By side, the card turned face up for each sweep. */
  sweepMarks: string[][];
  turn: number | null;
  dealer: number | null;
  /** The newest play, whose card comes from that seat. */
  last?: PlayInfo;
  /** A capture under way: its card has landed, is on show with what it takes, or lies beside the rest. */
  capture?: "landed" | "shown" | "beside";
  /** The side whose pile is about to get the whole table. */
  clearing?: number;
}

export interface Person {
  name: string | null;
  bot: string | null;
  side: number;
  away?: boolean;
  stand_in?: boolean;
}

/** The start of a deal, and what has been played since. */
export interface History {
  opening: string[];
  opening_sweeps: number;
  dealer: number | null;
  plays: PlayInfo[];
}

/** Table cards keep the order in which they came, so that the eye finds them again. */
export function inArrivalOrder(table: string[], { opening, plays }: History): string[] {
  const arrivals = [...opening, ...plays.map((play) => play.card)];
  return [...table].sort((a, b) => arrivals.indexOf(a) - arrivals.indexOf(b));
}

export function sweepMarks(history: History, people: Person[]): string[][] {
  const marks: string[][] = Array.from({ length: sideCount(people) }, () => []);
  if (history.dealer !== null) {
    marks[people[history.dealer].side].push(...history.opening.slice(0, history.opening_sweeps));
  }
  for (const play of history.plays) if (play.sweep) marks[people[play.seat].side].push(play.card);
  return marks;
}

/** The declarations made before play number `step`, each with the cards that it still shows. */
export function declaredBy(made: DeclarationInfo[], plays: PlayInfo[], step = plays.length) {
  const played = plays.slice(0, step).map(({ card }) => card);
  return made
    .filter(({ play }) => play <= step)
    .map((one) => ({ ...one, cards: one.cards.filter((card) => !played.includes(card)) }));
}

export const sideCount = (people: Person[]): number => new Set(people.map((p) => p.side)).size;

export type Choice = ChoiceInfo;
