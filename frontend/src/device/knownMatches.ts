// The list of matches as it last stood, for Home to show while Python starts.

import type { Calls } from "../api/backend";
import { stored } from "../stored";
import { site, sitePath } from "./site";

type Matches = Awaited<ReturnType<Calls["listMatches"]>>;

const MOST_KEPT = 20;
const known = site && stored(`matches:${sitePath}`, { matches: [] as Matches });

export const knownMatches = (): Matches => known?.peek().matches ?? [];

export function noteMatches(matches: Matches): Matches {
  if (known) known.value = { matches: matches.slice(0, MOST_KEPT) };
  return matches;
}
