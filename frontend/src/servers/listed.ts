// The player's tables at servers, as each server last listed them. One Home shows them all.

import { signal } from "@preact/signals";
import { ownOrigin, place, serverOf } from "../api/addresses";
import { knownServers, serverAt } from "../api/servers";
import type { TableSummary } from "../api/wire";
import { sitePath } from "../device/site";
import { stored } from "../stored";

interface List {
  /** In seconds since 1970. */
  at: number;
  lines: TableSummary[];
}

const MOST_LINES = 50;

const lists = stored<Record<string, List>>(`listed:${sitePath}`, {});
const unreached = signal<string[]>([]);

export const linesAt = (origin: string): TableSummary[] =>
  (lists.value[origin]?.lines ?? []).filter(({ id }) => serverOf(id) === origin);

/** The player's own server, and those that may have something of theirs. */
export const serversInUse = (): string[] =>
  knownServers().filter(
    (origin) => origin === ownOrigin.peek() || !lists.peek()[origin] || linesAt(origin).length,
  );

/** What is played alone lives on the device, though its copy may lie at a server. */
const livesAt = (origin: string) => (line: TableSummary) =>
  serverOf(line.id) === origin ||
  line.bots.some((bot, seat) => bot === null && !line.seats.includes(seat));

export async function listAt(origin: string): Promise<void> {
  const others = () => unreached.peek().filter((each) => each !== origin);
  try {
    const listed = await serverAt(origin).listMatches();
    const lines = listed.filter((line) => !line.copy && livesAt(origin)(line)).slice(0, MOST_LINES);
    // A table that has moved, as with a tunnel's new address, stays where its latest link led.
    const unplaced = lines.map(({ id }) => id).filter((id) => !serverOf(id));
    place(unplaced, origin);
    lists.value = { ...lists.peek(), [origin]: { at: Date.now() / 1000, lines } };
    if (unreached.peek().includes(origin)) unreached.value = others();
  } catch (error) {
    if (!unreached.peek().includes(origin)) unreached.value = [...others(), origin];
    throw error;
  }
}

export const listEverywhere = () => Promise.allSettled(serversInUse().map(listAt));

export function unlist(origin: string, id: string): void {
  const list = lists.peek()[origin];
  const lines = list?.lines.filter((line) => line.id !== id);
  if (list) lists.value = { ...lists.peek(), [origin]: { ...list, lines } };
}

/** When a table was last listed, if its server is out of reach now. */
export function lastListed(id: string): number | undefined {
  const origin = serverOf(id);
  return origin && unreached.value.includes(origin) ? lists.value[origin]?.at : undefined;
}

/** Leave out the device's copies of the matches that a server lists. */
export function withoutCopies(lines: TableSummary[]): TableSummary[] {
  const there = Object.keys(lists.value).flatMap(linesAt);
  return lines.filter(({ copy, result }) => !copy || !there.some((line) => line.result === result));
}

/** A list's first page, with the servers' lines as they now stand. */
export function withServers(lines: TableSummary[]): TableSummary[] {
  const here = withoutCopies(lines).filter(({ id }) => !serverOf(id));
  const there = Object.keys(lists.value).flatMap(linesAt);
  if (!there.length) return here;
  return [...here, ...there].sort((a, b) => b.updated_at - a.updated_at);
}
