// How far a position has been played, so that a reload finds it as it was left.

import { backend } from "../api";
import type { Practice as Position, PracticeRequest } from "../api/wire";
import { patiently } from "../coach/ask";
import { stored } from "../stored";
import { refusal } from "../ui/requests";

export type Start = PracticeRequest["start"];

export interface Attempt {
  /** The latest move, and the moves before it. */
  last?: { line: string[]; move: string };
  hinted?: boolean;
  /** The first move was no mistake. */
  solved?: boolean;
}

export interface Opened {
  start: Start;
  first: Position;
  attempt: Attempt;
  /** The position after the attempt's latest move. */
  resumed?: Position;
}

const kept = stored<{ start?: string; attempt?: Attempt }>("attempt", {});

export const practise = (body: PracticeRequest) => patiently(() => backend.practise({ body }));

export function keepAttempt(start: Start, attempt?: Attempt): void {
  kept.value = attempt ? { start: JSON.stringify(start), attempt } : {};
}

export async function openPractice(start: Start): Promise<Opened> {
  const attempt = (kept.peek().start === JSON.stringify(start) && kept.peek().attempt) || {};
  const first = await practise({ start });
  const { last, hinted } = attempt;
  if (!last) return { start, first, attempt };
  try {
    return { start, first, attempt, resumed: await practise({ start, ...last, hinted }) };
  } catch (error) {
    refusal(error); // Another release may have kept it.
    return { start, first, attempt: { hinted } };
  }
}
