// The servers that the installed app speaks to, each with a key of its own.

import { signal } from "@preact/signals";
import { served, site, sitePath } from "../device/site";
import { isLoopback } from "../links";
import { route } from "../router";
import { randomHex, stored } from "../stored";
import { ownOrigin } from "./addresses";
import type { Backend } from "./backend";
import { Failure } from "./failure";
import { HOME, httpBackend, releaseAt } from "./http";
import { setDeviceToken } from "./identity";

/** A server that the app cannot speak to. Its own page may still work. */
export class Stranger extends Failure {
  constructor(
    readonly origin: string,
    readonly why: "plain" | "release" | "silent",
  ) {
    super(502, { key: `servers.stranger.${why}`, params: { host: hostOf(origin) } });
  }
}

/** What stood in the way of the screen at this route. */
export const obstacle = signal<{ stranger: Stranger; at: typeof route.value } | null>(null);

const keys = stored<Record<string, string>>(`keys:${sitePath}`, {});
const greetings = new Map<string, Promise<void>>();

export const hostOf = (origin: string): string => new URL(origin).host;
/** There the player is the one whom the server's own page knows. */
export const isHome = (origin: string) => served && origin === location.origin;
/** Whether the player has been there. Nothing is asked of any other server unbidden. */
export const isKnown = (origin: string): boolean => isHome(origin) || origin in keys.peek();
export const knownServers = (): string[] => [
  ...new Set([...(served ? [location.origin] : []), ...Object.keys(keys.value)]),
];

export function setKey(origin: string, key: string): void {
  if (isHome(origin)) setDeviceToken(key);
  else keys.value = { ...keys.peek(), [origin]: key };
}

async function check(origin: string): Promise<void> {
  const url = new URL(origin);
  if (url.protocol !== "https:" && !isLoopback(url) && origin !== location.origin) {
    throw new Stranger(origin, "plain");
  }
  const release = await releaseAt(origin).catch((failure: Failure) => {
    // A browser hides whether a server refused this origin, or never answered.
    if (failure.status === 404) return "";
    throw failure.status === 0 && navigator.onLine && !isKnown(origin)
      ? new Stranger(origin, "silent")
      : failure;
  });
  const major = (version = "") => `${version}`.split(".")[0];
  if (major(release) !== major(site?.release)) throw new Stranger(origin, "release");
}

/** Resolves once a server has shown that it understands this app. */
export function greet(origin: string): Promise<void> {
  let greeted = greetings.get(origin);
  if (!greeted) {
    greeted = check(origin);
    greetings.set(origin, greeted);
    greeted.catch(() => greetings.delete(origin));
  }
  return greeted;
}

export function serverAt(origin: string): Backend {
  async function key() {
    await greet(origin);
    if (isHome(origin)) return HOME.key();
    if (!isKnown(origin)) setKey(origin, randomHex(24));
    return keys.peek()[origin];
  }
  return httpBackend({ origin, key });
}

/** For work that a screen waits for: if its server is a stranger, the page says so instead. */
export async function inView<T>(work: () => Promise<T>): Promise<T> {
  const at = route.peek();
  try {
    return await work();
  } catch (error) {
    if (error instanceof Stranger) obstacle.value = { stranger: error, at };
    throw error;
  }
}

/** Where to open what other devices will join. */
export async function ownServer(): Promise<Backend> {
  if (!site) return httpBackend(HOME);
  const origin = ownOrigin.peek();
  if (!origin) throw new Failure(404, { key: "servers.none" });
  await inView(() => greet(origin));
  return serverAt(origin);
}
