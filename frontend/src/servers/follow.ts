// Following a link or a code, wherever its table lives.

import { backend } from "../api";
import { hostedIn, ownOrigin, place, serverIn, withServer } from "../api/addresses";
import type { Failure } from "../api/failure";
import { inView, ownServer, serverAt } from "../api/servers";
import { offeredSite, served, site, sitePath } from "../device/site";
import { codeIn, isLoopback, linkIn, withoutPunctuation } from "../links";
import { go } from "../router";

const isProfile = (path: string) => /^profile\/./.test(path);
const isThisPage = ({ origin, pathname }: URL) =>
  origin === location.origin && pathname.replace(/[^/]*$/, "") === sitePath;

/** Go where a pasted message leads. */
export async function follow(message: string): Promise<void> {
  const link = linkIn(message);
  if (!link) return followCode(codeIn(message));
  const { page, route: path } = link;
  const named = serverIn(new URLSearchParams(path.split("?")[1]));
  const [id, origin] = [hostedIn(path), named ?? page?.origin];
  if (!site) {
    // One server may have several names, so it is asked before the page leaves it.
    if (id && origin && origin !== location.origin && path.startsWith("t/") && (await lacks(id))) {
      return location.assign(`${origin}/#/${path}`);
    }
  } else if (page && !named && !isThisPage(page)) {
    if (isProfile(path)) return go(withServer(path, page.origin));
    if (id) place([id], page.origin);
  }
  go(path);
}

const lacks = (id: string) =>
  backend.keys({ id }).then(
    () => false,
    (failure: Failure) => failure.status === 404,
  );

async function followCode({ page, code }: ReturnType<typeof codeIn>): Promise<void> {
  const origin = site ? (page?.origin ?? ownOrigin.peek()) : undefined;
  const server = origin ? serverAt(origin) : await ownServer();
  const { id } = await inView(() => server.findTable({ code: code || "0" }));
  if (origin) place([id], origin);
  go(`t/${id}`);
}

/** A server's link as the installed app passes it on: tapped, it opens the friend's app too. */
export function forOtherApps(url: string): string {
  if (!site || served) return url;
  const [link, here] = [new URL(url), new URL(sitePath, location.href)];
  const isReachable = isLoopback(here) ? isLoopback(link) : here.protocol === "https:";
  return isReachable ? `${here}#/${withServer(link.hash.slice(2), link.origin)}` : url;
}

/** On a server's page: a browser that keeps this server's app is sent there, with its link. */
export async function preferApp(): Promise<void> {
  const path = location.hash.replace(/^#\/?/, "");
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (!offeredSite || visit?.type !== "navigate") return;
  if (path && !hostedIn(path) && !isProfile(path)) return;
  const app = new URL(offeredSite, location.href).href;
  if (document.referrer.startsWith(app)) return; // The app has sent the player here.
  const kept = await navigator.serviceWorker.getRegistration(app).catch(() => undefined);
  if (kept?.scope !== app) return;
  const there = path && withServer(withoutPunctuation(path), location.origin);
  location.replace(`${app}#/${there}`);
  await new Promise(() => "this page shows nothing more");
}
