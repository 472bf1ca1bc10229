// Each table as it was last seen: for the time that Python takes to start, or with no network.

import { effect, signal } from "@preact/signals";
import { onDevice, serverOf } from "../api/addresses";
import type { Failure } from "../api/failure";
import type { Watch } from "../api/line";
import type { Keys, TableState } from "../api/wire";
import { python } from "../device/application";
import { site, sitePath } from "../device/site";

interface Seen {
  /** Another release may give a state another shape. */
  release?: string;
  /** Its tokens are for no other server, whatever a link may say. */
  server?: string;
  /** In seconds since 1970. */
  at: number;
  keys?: Keys;
  state?: TableState;
}

const MOST_SEEN = 20;
/** How long a server may keep the player before an empty screen. */
const PATIENCE_MS = 2000;
const PREFIX = `scopa.seen:${sitePath}`;

/** When the table on screen was last seen, while that is all that there is to show of it. */
export const seenAt = signal<number | null>(null);

// A row for each table, since one is written at every move.
function read(id: string): Seen | undefined {
  try {
    const seen: Seen = JSON.parse(localStorage.getItem(PREFIX + id) ?? "{}");
    return seen.release === site?.release && seen.server === serverOf(id) ? seen : undefined;
  } catch {
    return undefined;
  }
}

function note(id: string, news: Partial<Seen>): void {
  const before = read(id);
  try {
    if (!before) makeRoom();
    const stamp = { release: site?.release, server: serverOf(id), at: Date.now() / 1000 };
    const seen: Seen = { ...before, ...news, ...stamp };
    localStorage.setItem(PREFIX + id, JSON.stringify(seen));
  } catch {
    forgetSeen(id); // With storage full, nothing is better than something stale.
  }
}

function makeRoom(): void {
  const rows = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  const ids = rows.map((key) => key.slice(PREFIX.length)).filter((id) => !id.includes("/"));
  const latestFirst = ids.sort((a, b) => (read(b)?.at ?? 0) - (read(a)?.at ?? 0));
  latestFirst.slice(MOST_SEEN - 1).forEach(forgetSeen);
}

export function forgetSeen(id: string): void {
  try {
    localStorage.removeItem(PREFIX + id);
  } catch {
    // A private window has no storage.
  }
}

/** A table's keys; or those last seen, if the real ones are slow to come or out of reach. */
export function keysOrSeen(id: string, ask: () => Promise<Keys>): Promise<Keys> {
  const { keys, state } = read(id) ?? {};
  const asked = () =>
    ask().then((keys) => {
      note(id, { keys });
      return keys;
    });
  if (!keys || !state) return asked();
  if (onDevice(id)) return python.peek() === "starting" ? Promise.resolve(keys) : asked();
  return new Promise((resolve, reject) => {
    setTimeout(resolve, PATIENCE_MS, keys);
    asked().then(resolve, (failure: Failure) => (failure.status ? reject(failure) : resolve(keys)));
  });
}

/** Watch a table, which shows as last seen until it answers. */
export function showingSeen(watch: Watch): Watch {
  return (id, greeting, receive) => {
    let seen = read(id);
    const line = watch(id, greeting, (message) => {
      if (message.type === "state") {
        [seen, seenAt.value] = [undefined, null];
        note(id, { state: message });
      }
      receive(message);
    });
    function show(): void {
      // A hand is shown only to the seat that the page looks from.
      const key = seen?.keys?.seats.find(({ token }) => token === greeting().token);
      if (!seen?.state || seen.state.seat !== (key?.seat ?? null)) return;
      if (!onDevice(id)) seenAt.value = seen.at;
      // Whatever the table itself says comes later than this.
      receive({ ...seen.state, revision: -1, clock_ms: null });
      seen = undefined;
    }
    const timer = onDevice(id) ? undefined : setTimeout(show, PATIENCE_MS);
    if (onDevice(id) && python.peek() === "starting") queueMicrotask(show);
    const stop = effect(() => {
      if (line.status.value === "lost") queueMicrotask(show);
      if (line.status.value === "missing") forgetSeen(id);
    });
    function close(): void {
      clearTimeout(timer);
      stop();
      seenAt.value = null;
      line.close();
    }
    return { status: line.status, greet: () => line.greet(), drop: () => line.drop(), close };
  };
}
