import type { Site } from "./protocol";

const { dataset } = document.documentElement;

/** too-old.js has said so, and nothing else may start. */
export const tooOld = "tooOld" in dataset;

/** Null on a server's page. Otherwise the application runs on this device. */
export const site: Site | null = dataset.site ? JSON.parse(decodeURIComponent(dataset.site)) : null;

/** On a server's page: where that server offers the site, if this browser could keep it. */
export const offeredSite = "serviceWorker" in navigator ? dataset.offeredSite : undefined;

/** Whether the site comes from a server, which is then its own, and knows the same player. */
export const served = "served" in dataset;

/** Sites at two paths of one host share nothing. */
export const sitePath = new URL(".", location.href).pathname;
