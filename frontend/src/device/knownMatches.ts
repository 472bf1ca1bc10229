// The list of matches as it last stood, for Home to show while Python starts.

import type { Calls } from "../api/backend";
import { stored } from "../stored";
import { site, sitePath } from "./site";

type Matches = Awaited<ReturnType<Calls["listMatches"]>>;

const MOST_KEPT = 20;
const known = site && stored(`matches:${sitePath}`, { version: "", matches: [] as Matches });

/** Undefined on a server's page, which has no wait to fill. */
export function knownMatches(): Matches | undefined {
  const list = known?.peek();
  return list && (list.version === site?.version ? list.matches : []);
}

export function noteMatches(matches: Matches): Matches {
  if (site && known) known.value = { version: site.version, matches: matches.slice(0, MOST_KEPT) };
  return matches;
}
