// Serves one version of the site from the cache, and fetches whatever the cache lacks, at any time.
// A first version serves at once, while it fills. A later one installs only once it is whole.

import type { CacheNews, CacheRequest } from "../src/device/protocol";
import { addressOf, KeptFiles, type SiteFile } from "./kept-files";
import "./notices";

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. */
declare const SITE: { version: string; files: SiteFile[] };

const byAddress = new Map(SITE.files.map((file) => [addressOf(file), file]));
const files = new KeptFiles(SITE.version, SITE.files, (flowing) => {
  if (!filling) return;
  if (!flowing) tell("stalled");
  else if (state !== "filling") tell("filling");
});

let state: CacheNews["type"] = "filling";
let missing: Set<SiteFile> | undefined;
let filling: Promise<void> | undefined;
/** The player's own, which comes before the others. */
let game = "";

const isNeeded = ({ games }: SiteFile) => !games || games.includes(game);
const bytes = (some: SiteFile[]) => some.reduce((sum, { size }) => sum + size, 0);
const isFull = (error: unknown) => (error as Error).name === "QuotaExceededError";

async function pages(): Promise<readonly Client[]> {
  const all = await self.clients.matchAll({ includeUncontrolled: true });
  return all.filter(({ url }) => url.startsWith(self.registration.scope));
}

async function tell(type: CacheNews["type"]): Promise<void> {
  state = type;
  const lacking = [...(missing ?? SITE.files)];
  const playable = !lacking.some(isNeeded);
  const counted = (file: SiteFile) => playable || isNeeded(file);
  const share = 1 - bytes(lacking.filter(counted)) / bytes(SITE.files.filter(counted));
  const news: CacheNews = { type, version: SITE.version, playable, share };
  for (const page of await pages()) page.postMessage(news);
}

async function keep(file: SiteFile): Promise<void> {
  await files.keep(file);
  missing?.delete(file);
  await tell("filling");
}

async function fetchMissing(): Promise<void> {
  // The cache is listed again at the end, since anything may empty it meanwhile.
  for (missing = await files.missing(); missing.size; missing = await files.missing()) {
    await tell(state === "kept" ? "filling" : state);
    const small = await Promise.allSettled([...missing].filter(({ large }) => !large).map(keep));
    for (const outcome of small) if (outcome.status === "rejected") throw outcome.reason;
    // One at a time, so that a broken connection wastes little.
    while (missing.size) await keep([...missing].find(isNeeded) ?? [...missing][0]);
  }
  await tell("kept");
}

function fill(): Promise<void> {
  filling ??= fetchMissing()
    .catch((error) => tell(isFull(error) ? "full" : "broken").then(() => Promise.reject(error)))
    .finally(() => {
      filling = undefined;
    });
  return filling;
}

async function serve(request: Request, file: SiteFile): Promise<Response> {
  try {
    const kept = (await files.read(file)) ?? (await files.keep(file).then(() => files.read(file)));
    if (kept) return kept;
  } catch (error) {
    const unreachable = error instanceof TypeError || (error as Error).name === "AbortError";
    if (unreachable) return Response.error();
  }
  return fetch(request);
}

self.addEventListener("install", (event) => {
  if (self.registration.active) event.waitUntil(fill());
});

self.addEventListener("activate", (event) => {
  // Another tab may be in a match, with the files of the version before.
  const tidy = async () => (await pages()).length > 1 || files.tidy();
  event.waitUntil(tidy().then(() => self.clients.claim()));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const file = byAddress.get(address);
  if (file) event.respondWith(serve(request, file));
  else if (address.startsWith(`${self.registration.scope}assets/`)) {
    event.respondWith(caches.match(address).then((kept) => kept ?? fetch(request)));
  }
});

self.addEventListener("message", (event) => {
  const request: CacheRequest = event.data;
  if (request === "take-over") return event.waitUntil(self.skipWaiting());
  game = request.game;
  if (filling && missing) tell(state);
  event.waitUntil(fill().catch(() => "the page has been told"));
});
