// Keeps every file of one version of the site. Workbox serves a version only once it is whole,
// and an attempt that failed leaves its files for the next.

import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import type { CacheNews, CacheRequest } from "../src/device/protocol";

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. A file's `integrity` keeps out the same file of another version. */
declare const SITE: {
  version: string;
  files: { url: string; revision: string | null; integrity?: string; size: number }[];
};

const STALLED_MS = 120_000;
const sizes = new Map(SITE.files.map(({ url, size }) => [new URL(url, location.href).href, size]));
const total = SITE.files.reduce((sum, { size }) => sum + size, 0);
let kept = 0;

const cache = new PrecacheController({
  plugins: [
    {
      requestWillFetch: async ({ request }) =>
        new Request(request, { signal: AbortSignal.timeout(STALLED_MS) }),
      // Some hosts add to a page, so it is known by the version that it names.
      async fetchDidSucceed({ request, response }) {
        if (!request.url.endsWith("/index.html")) return response;
        if ((await response.clone().text()).includes(SITE.version)) return response;
        throw new Error("The page is of another version");
      },
      async handlerDidComplete({ event, request, error }) {
        if (event.type !== "install" || error) return;
        kept += sizes.get(request.url) ?? 0;
        await tell({ type: "progress", share: kept / total });
      },
    },
  ],
});
cache.addToCacheList(SITE.files);
registerRoute(new PrecacheRoute(cache, { ignoreURLParametersMatching: [/.*/] }));

async function tell(news: CacheNews): Promise<void> {
  for (const page of await self.clients.matchAll({ includeUncontrolled: true })) {
    if (page.url.startsWith(self.registration.scope)) page.postMessage(news);
  }
}

/** Fetch whatever is not kept yet. */
async function fill(event: ExtendableEvent): Promise<void> {
  try {
    await cache.install(event);
  } catch (error) {
    await tell({ type: "failed", full: (error as Error).name === "QuotaExceededError" });
    throw error;
  }
}

self.addEventListener("install", (event) => event.waitUntil(fill(event)));

self.addEventListener("activate", (event) => {
  event.waitUntil(cache.activate(event).then(() => self.clients.claim()));
});

self.addEventListener("message", (event) => {
  const request: CacheRequest = event.data;
  if (request === "take-over") event.waitUntil(self.skipWaiting());
  // Another site at the same host may have emptied the caches.
  else event.waitUntil(fill(event).then(() => tell({ type: "kept", version: SITE.version })));
});
