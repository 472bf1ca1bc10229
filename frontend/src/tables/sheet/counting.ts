// How a sheet is counted out before it is shown whole.

import type { PointInfo, Sheet, TableState } from "../../api/wire";
import { paced, settings } from "../../settings";

/** The four points that every game of Scopa has. */
const FOUR = ["cards", "coins", "settebello", "primiera"];

/** The player counts the points; or, when a match ends, the table does, one by one. */
export function countingOf({ seat, lesson }: TableState, sheet: Sheet) {
  if (seat !== null && settings.value.counts) return "by the player";
  if (sheet.winner !== null && !lesson && paced(1)) return "by the table";
}

export const toBeCounted = ({ result }: Sheet): PointInfo[] =>
  result.points.filter(({ kind }) => FOUR.includes(kind));

export const scoreBefore = ({ score, result }: Sheet): number[] =>
  score.map((points, side) => points - result.totals[side]);

/** The sheet as it stands once these of its points have been counted. */
export function soFar(sheet: Sheet, points: PointInfo[]): Sheet {
  const before = scoreBefore(sheet);
  const totals = before.map((_, side) => points.reduce((sum, { awards }) => sum + awards[side], 0));
  const score = before.map((had, side) => had + totals[side]);
  return { ...sheet, score, verdict: null, result: { ...sheet.result, points, totals } };
}
