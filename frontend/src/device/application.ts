// The worker in which Python runs, and how it stands.

import { signal } from "@preact/signals";
import { proxy, type Remote, wrap } from "comlink";
import { retrying } from "../../site/retry";
import { Failure } from "../api/failure";
import { route } from "../router";
import { downloaded, keepFiles } from "./cache";
import type { Application, Site, WorkerNews } from "./protocol";
import { sitePath } from "./site";

export const python = signal<"starting" | "running" | "stopped">("starting");
/** The database has refused the latest change for want of room. */
export const storageFull = signal(false);
/** The player has asked for something, and so waits until Python has started. */
export const awaited = signal(false);

/** Does something with the application once that has started, or fails if it has stopped. */
export type Use = <T>(work: (application: Remote<Application>) => Promise<T>) => Promise<T>;

export function startApplication(site: Site): Use {
  const waiting = new Set<(failure: Failure) => void>();
  const stopped = new Failure(500, { key: "device.stopped" });

  function stop(cause?: unknown): void {
    console.error("The application has stopped", cause);
    python.value = "stopped";
    for (const reject of waiting) reject(stopped);
  }

  function hear(news: WorkerNews): void {
    if (news.type === "storage") storageFull.value = news.full;
    else if (news.type === "crashed") stop();
    else downloaded.value = Math.max(downloaded.peek(), news.share);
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

  // A bare event means that the worker's script did not arrive.
  const started = keepFiles(site, awaited).then(() =>
    retrying(start, (error) => error instanceof Event),
  );
  started.catch(stop);
  navigator.storage?.persist?.();

  return (work) =>
    new Promise((resolve, reject) => {
      if (python.peek() === "stopped") return reject(stopped);
      waiting.add(reject);
      // What Home asks by itself keeps nobody waiting.
      if (route.peek().path[0] || navigator.userActivation?.isActive) awaited.value = true;
      started
        .then(({ application }) => work(application).then(resolve, reject))
        .catch(() => {}) // `stop` has rejected it.
        .finally(() => waiting.delete(reject));
    });
}
