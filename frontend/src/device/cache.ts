// The page's side of the service worker: the first download, its retries, and updates.

import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { backoff, nextChance } from "../../site/retry";
import type { CacheNews, CacheRequest, Site } from "./protocol";

/** `unavailable` is for plain HTTP and some private windows, which have no service worker. */
export const cache = signal<"checking" | "filling" | "broken" | "full" | "ready" | "unavailable">(
  "checking",
);
/** The share of the download that is done. */
export const downloaded = signal(0);
/** A new version that is whole, and waits to be used. */
export const update = signal<ServiceWorker | null>(null);

/** The first download waits for this, so as to take nothing from Home. */
export const pageShown = signal(false);

const ask = (worker: ServiceWorker | null, request: CacheRequest) => worker?.postMessage(request);

export const takeUpdate = () => ask(update.peek(), "take-over");

/**
 * Keep the site's files. Resolves once Python may start without fetching them a second time, or
 * when keeping them has failed and Python is `awaited`.
 */
export function keepFiles(site: Site, awaited: ReadonlySignal<boolean>): Promise<void> {
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  effect(() => {
    document.documentElement.dataset.offline = cache.value;
  });
  if (workers) {
    workers.addEventListener("message", ({ data }) => hear(data, site));
    workers.addEventListener("controllerchange", () => ask(workers.controller, "check"));
    workers.startMessages();
    until(() => pageShown.value).then(() => keepRegistered(workers));
  } else {
    cache.value = "unavailable";
  }
  return until(() => {
    const state = cache.value;
    if (workers?.controller) return true;
    return state === "broken" ? awaited.value : !["checking", "filling"].includes(state);
  });
}

const until = (holds: () => boolean) =>
  new Promise<void>((resolve) => effect(() => void (holds() && resolve())));

function hear(news: CacheNews, site: Site): void {
  if (news.type === "kept") {
    // Two versions never mix: a page that is not the kept version gives way to it.
    if (news.version === site.version) cache.value = "ready";
    else location.reload();
  } else if (cache.peek() !== "ready") {
    if (news.type === "progress") noteProgress(news.share);
    else cache.value = news.full ? "full" : "broken";
  }
}

function noteProgress(share: number): void {
  // An attempt first counts again what the one before had fetched.
  if (share <= downloaded.peek()) return;
  downloaded.value = share;
  cache.value = "filling";
}

async function keepRegistered(workers: ServiceWorkerContainer): Promise<void> {
  for (let first = true; cache.peek() !== "unavailable"; first = false) {
    let kept: ServiceWorkerRegistration | undefined;
    try {
      kept = await ownRegistration(workers);
      // The start of a visit is the one moment at which an update interrupts nothing.
      if (first && kept?.waiting) ask(kept.waiting, "take-over");
      else ask(kept?.active ?? null, "check");
      if (kept?.active && !kept.installing) await kept.update();
      await install(kept?.active ? kept : await workers.register("service-worker.js"));
    } catch (error) {
      const refused = ["SecurityError", "NotSupportedError"].includes((error as Error).name);
      if (!kept?.active && cache.peek() !== "full")
        cache.value = refused ? "unavailable" : "broken";
    }
    await nextChance(["broken", "full"].includes(cache.peek()) ? backoff(Infinity) : undefined);
  }
}

async function ownRegistration(workers: ServiceWorkerContainer) {
  const found = await workers.getRegistration();
  return found?.scope === new URL(".", location.href).href ? found : undefined;
}

/** Wait for the version that is being fetched, if there is one. */
async function install(registration: ServiceWorkerRegistration): Promise<void> {
  const { installing } = registration;
  if (installing) {
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    if (installing.state === "redundant") throw new Error("The download broke off");
  }
  if (registration.active) update.value = registration.waiting;
}
