// The worker in which Python runs, and how it stands.

import { computed, signal } from "@preact/signals";
import { proxy, type Remote, wrap } from "comlink";
import { retrying } from "../../site/retry";
import { Failure } from "../api/failure";
import { route } from "../router";
import { stored } from "../stored";
import { cache, downloaded, keepFiles, mayStart, pageShown } from "./cache";
import type { Application, Site, WorkerNews } from "./protocol";
import { sitePath } from "./site";
import { until } from "./until";

export const python = signal<"starting" | "running" | "stopped">("starting");
/** The database has refused the latest change for want of room. */
export const storageFull = signal(false);

/** The screen on which the player has asked for something before Python had started. */
const askedOn = signal<typeof route.value | null>(null);
export const awaited = computed(() => python.value === "starting" && askedOn.value === route.value);

/**
 * Does something with the application once that has started, or fails if it has stopped. Work that
 * is `forScreen` is dropped if the player leaves that screen first.
 */
export type Use = <T>(
  work: (application: Remote<Application>) => Promise<T>,
  forScreen?: boolean,
) => Promise<T>;

const BETWEEN_RELOADS_MS = 60_000;
const reloads = stored(`reloaded:${sitePath}`, { at: 0 });

/** Only a new worker finds the database again. If that fails too, the player is told. */
function reloadOnce(): void {
  if (Math.abs(Date.now() - reloads.peek().at) < BETWEEN_RELOADS_MS) return;
  reloads.value = { at: Date.now() };
  location.reload();
}

export function startApplication(site: Site): Use {
  const waiting = new Set<(failure: Failure) => void>();
  const stopped = new Failure(500, { key: "device.stopped" });
  const forgotten = new Failure(408, { key: "device.starting" });

  function stop(cause?: unknown): void {
    console.error("The application has stopped", cause);
    python.value = "stopped";
    for (const reject of waiting) reject(stopped);
  }

  function hear(news: WorkerNews): void {
    if (news.type === "storage") storageFull.value = news.full;
    else if (news.type === "crashed") stop();
    else if (news.type === "lost") reloadOnce();
    else if (["full", "unavailable"].includes(cache.peek())) downloaded.value = news.share;
  }

  async function start(): Promise<{ application: Remote<Application> }> {
    const worker = new Worker(site.worker, { type: "module" });
    const application = wrap<Application>(worker);
    const failed = new Promise<Event>((resolve) => worker.addEventListener("error", resolve));
    const error = await Promise.race([application.start(`scopa:${sitePath}`, proxy(hear)), failed]);
    if (error) throw error instanceof ErrorEvent ? new Error(error.message) : error;
    python.value = "running";
    return { application };
  }

  keepFiles(site, awaited);
  // A bare event means that the worker's script did not arrive.
  const started = until(() => mayStart.value && pageShown.value).then(() =>
    retrying(start, (error) => error instanceof Event),
  );
  started.catch(stop);
  navigator.storage?.persist?.();

  return (work, forScreen = false) =>
    new Promise((resolve, reject) => {
      if (python.peek() === "stopped") return reject(stopped);
      const screen = route.peek();
      const isWanted = () => !forScreen || route.peek() === screen;
      waiting.add(reject);
      // What Home asks by itself keeps nobody waiting.
      if (forScreen && (screen.path[0] || navigator.userActivation?.isActive))
        askedOn.value = screen;
      started
        .then(({ application }) =>
          isWanted() ? work(application).then(resolve, reject) : reject(forgotten),
        )
        .catch(() => {}) // `stop` has rejected it.
        .finally(() => waiting.delete(reject));
    });
}
