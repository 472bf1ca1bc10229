import { settings } from "../settings";
import { dateWords } from "../words/Day";
import { say } from "../words/voice";
import { lastListed } from "./listed";

/** A time of today, or else a date. */
export function momentWords(seconds: number): string {
  const when = new Date(seconds * 1000);
  if (when.toDateString() !== new Date().toDateString()) return dateWords(when);
  return when.toLocaleTimeString([settings.value.language, "fr"], { timeStyle: "short" });
}

export const lastSeenWords = (seconds: number): string =>
  say("servers.last_seen", { when: momentWords(seconds) });

/** For a table's line in a list, while its server is out of reach. */
export function LastSeen({ table }: { table: string }) {
  const at = lastListed(table);
  return at ? <small class="last-seen">{lastSeenWords(at)}</small> : null;
}
