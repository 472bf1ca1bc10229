// What passes between the installed app and its servers, as backups. Finished matches always come
// to the device. Nothing goes the other way, but to the server where the player keeps a copy.
import { computed, signal } from "@preact/signals";
import { quietly } from "../api";
import { chooseOwn } from "../api/addresses";
import type { Calls } from "../api/backend";
import { Failure } from "../api/failure";
import { inView, isHome, knownServers, serverAt, setKey } from "../api/servers";
import { sitePath } from "../device/site";
import { agree } from "../players/settings";
import { route } from "../router";
import { stored } from "../stored";
import { serversInUse } from "./listed";
import { news } from "./routing";

const PAUSE_MS = 1500;
const ROUND_MS = 120_000;

/** `cursors` say how far each side has been read, and `at` when both last agreed. */
const state = stored(`copy:${sitePath}`, {
  origin: "",
  at: 0,
  cursors: {} as Record<string, number>,
});

export const copyAt = computed(() => state.value.origin);
export const copiedAt = computed(() => state.value.at);
/** Goes up whenever something has come to the device. */
export const arrivals = signal(0);

let queue: Promise<unknown> = Promise.resolve();
let timer: number | undefined;

async function carry(from: Calls, to: Calls, way: string, only_results: boolean): Promise<boolean> {
  const since = state.peek().cursors[way] ?? 0;
  const { text } = await from.makeBackup({ body: { since, only_results } });
  const { cursor, results, removed, tables, kept } = JSON.parse(text);
  const isEmpty = ![results, removed, tables, kept].flat().length;
  const added = isEmpty ? undefined : await to.openBackup({ body: new Blob([text]), only_results });
  state.value = { ...state.peek(), cursors: { ...state.peek().cursors, [way]: cursor } };
  return Boolean(added && added.tables + added.kept + added.removed);
}

async function exchangeWith(origin: string): Promise<void> {
  const server = serverAt(origin);
  // The server's own page knows this player, and its cookie outlives Safari's erasing.
  if (isHome(origin) && !state.peek().origin && (await server.player()).settings.copied) {
    state.value = { ...state.peek(), origin };
  }
  const isCopy = origin === state.peek().origin;
  const isWhole = isCopy || isHome(origin);
  if (await carry(server, quietly, `${isWhole ? "all" : "results"} ${origin}`, !isWhole)) {
    arrivals.value++;
    await agree();
  }
  if (!isCopy) return;
  await agree();
  await carry(quietly, server, `to ${origin}`, false);
  state.value = { ...state.peek(), at: Date.now() / 1000 };
}

function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

/** Exchange with every server in use, after a pause in which more may happen. */
function exchangeSoon(): void {
  clearTimeout(timer);
  timer = setTimeout(() => {
    for (const origin of new Set([...serversInUse(), state.peek().origin].filter(Boolean))) {
      inTurn(() => exchangeWith(origin)).catch((error) => {
        if (!(error instanceof Failure)) throw error; // The next round tries again.
      });
    }
  }, PAUSE_MS);
}

export function keepExchanging(): void {
  // Not while cards are on screen: Python would keep a move waiting.
  const unlessPlaying = () => route.peek().path[0] === "t" || document.hidden || exchangeSoon();
  route.subscribe(({ path }) => ["", "matches", "me"].includes(path[0]) && exchangeSoon());
  news.subscribe(exchangeSoon);
  addEventListener("online", exchangeSoon);
  document.addEventListener("visibilitychange", unlessPlaying);
  setInterval(unlessPlaying, ROUND_MS);
}

export const startCopy = (origin: string) =>
  inTurn(async () => {
    await inView(() => serverAt(origin).changePlayer({ body: { settings: { copied: true } } }));
    state.value = { origin, at: 0, cursors: {} };
    await exchangeWith(origin);
  });

export const stopCopy = () =>
  inTurn(async () => {
    const { origin } = state.peek();
    if (isHome(origin))
      await serverAt(origin).changePlayer({ body: { settings: { copied: false } } });
    state.value = { origin: "", at: 0, cursors: {} };
  });

/** Become a device of the player whose link this is, and keep their copy with them. */
export async function joinCopy(origin: string, secret: string): Promise<void> {
  const linked = await inView(() => serverAt(origin).followProfileLink({ body: { secret } }));
  setKey(origin, linked.device);
  chooseOwn(origin);
  await startCopy(origin);
}

/** The keys go with the player, so a copy that cannot be reached now would stay for ever. */
export const eraseAtServers = () =>
  inTurn(async () => {
    clearTimeout(timer);
    for (const origin of knownServers()) {
      await serverAt(origin)
        .eraseProfile()
        .catch((failure) => (origin === state.peek().origin ? Promise.reject(failure) : undefined));
    }
    state.value = { origin: "", at: 0, cursors: {} };
  });
