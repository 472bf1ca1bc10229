// A score that is kept for a contest's match remembers the way back.

import { stored } from "../stored";

export interface Origin {
  /** The route to return to. */
  path: string;
  match: string;
}

const origins = stored<Record<string, Origin>>("score-origins", {});

export const originOf = (score: string): Origin | undefined => origins.value[score];

export function noteOrigin(score: string, origin: Origin): void {
  origins.value = { ...origins.peek(), [score]: origin };
}

/** The oldest first. */
export const scoresFor = ({ path, match }: Origin): string[] =>
  Object.entries(origins.peek())
    .filter(([, origin]) => origin.path === path && origin.match === match)
    .map(([score]) => score);
