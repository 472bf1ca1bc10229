// The page's side of the service worker: the download, its retries, and updates.

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { backoff, nextChance } from "../../site/retry";
import { route } from "../router";
import { settings } from "../settings";
import { LANGUAGES } from "../words/languages";
import type { CacheNews, CacheRequest, Opening, Site } from "./protocol";
import { until } from "./until";

const SCRIPT = "service-worker.js";

/** `unavailable` is for plain HTTP and some private windows, which have no service worker. */
const flow = signal<CacheNews["type"] | "checking" | "unavailable">("checking");
/** Whether the player's own game would start with no network. */
const playable = signal(false);
/** The version in charge is no longer this page's. */
const outdated = signal(false);

/** How the download stands. `ready` means that every file is there. */
export const cache = computed(() => {
  if (flow.value === "kept") return "ready";
  return playable.value ? "playable" : flow.value;
});
/** The share of the download that is done. */
export const downloaded = signal(0);
/** A new version that is whole, and waits to be used. */
export const update = signal<ServiceWorker | null>(null);
/** The first download waits for this, so as to take nothing from Home. */
export const pageShown = signal(false);
/** Python needs nothing more from the cache, or will get nothing more and must fetch for itself. */
export const mayStart = computed(
  () => playable.value || flow.value === "full" || flow.value === "unavailable",
);

const ask = (worker: ServiceWorker | null, request: CacheRequest) => worker?.postMessage(request);
function ownGame(): string {
  const { game, language } = settings.peek();
  return new URLSearchParams(game).get("base") ?? LANGUAGES[language].game;
}

export const takeUpdate = () => ask(update.peek(), "take-over");

let registration: ServiceWorkerRegistration | undefined;
/** The version in charge has said that it lacks what the player's game needs. */
let fallsShort = false;

/** Keep the site's files. `awaited` says that the player waits for Python. */
export function keepFiles(site: Site, awaited: ReadonlySignal<boolean>): void {
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  effect(() => {
    document.documentElement.dataset.offline = cache.value;
  });
  // Two versions never mix, and the older gives way only where that interrupts nothing.
  effect(() => {
    if (outdated.value && (!route.value.path[0] || (awaited.value && !mayStart.value)))
      location.reload();
  });
  if (!workers) {
    flow.value = "unavailable";
    return;
  }
  workers.addEventListener("message", (event) => hear(event, site));
  workers.addEventListener("controllerchange", () => registration && watchForUpdate());
  workers.startMessages();
  until(() => pageShown.value).then(() => keepRegistered(workers));
}

/** A version that lacks files may have left its host, so a newer one then speaks instead. */
function speaker(): ServiceWorker | null {
  const { installing = null, waiting = null, active = null } = registration ?? {};
  return (fallsShort ? (installing ?? waiting) : null) ?? active;
}

function askToFill(): void {
  ask(speaker(), { game: ownGame() });
}

function hear({ data, source }: MessageEvent<CacheNews | Opening>, site: Site): void {
  if (data.type === "open" || source !== speaker()) return;
  const [ours, inCharge] = [data.version === site.version, source === registration?.active];
  if (inCharge) fallsShort = !data.playable;
  // Release 1.1's worker, whose cache was emptied, and which cannot fill it.
  if (data.playable === undefined) return;
  if (inCharge && !ours && data.playable) {
    outdated.value = true;
    return;
  }
  playable.value = inCharge && data.playable;
  flow.value = data.type === "kept" && !inCharge ? "filling" : data.type;
  downloaded.value = data.share;
  if (data.type === "kept" && !inCharge) ask(source as ServiceWorker, "take-over");
}

async function keepRegistered(workers: ServiceWorkerContainer): Promise<void> {
  while (flow.peek() !== "unavailable") {
    try {
      registration = (await ownRegistration(workers)) ?? (await workers.register(SCRIPT));
      registration.onupdatefound = watchForUpdate;
      watchForUpdate();
      // While bytes arrive, the host is still on this version.
      if (flow.peek() !== "filling") registration.update().catch(() => "there is no network");
    } catch (error) {
      const refused = ["SecurityError", "NotSupportedError"].includes((error as Error).name);
      flow.value = refused ? "unavailable" : "broken";
    }
    // A browser may stop a service worker at any time, so it is asked again until it has done.
    const comeback = nextChance();
    await Promise.race([comeback, nextChance(backoff(Infinity))]);
    if (flow.peek() === "kept") await Promise.race([comeback, until(() => flow.value !== "kept")]);
  }
}

async function ownRegistration(workers: ServiceWorkerContainer) {
  const found = await workers.getRegistration();
  return found?.scope === new URL(".", location.href).href ? found : undefined;
}

function watchForUpdate(): void {
  const { installing, waiting, active } = registration as ServiceWorkerRegistration;
  update.value = active && waiting;
  for (const worker of [installing, waiting]) if (worker) worker.onstatechange = watchForUpdate;
  askToFill();
}
