// Where things live, in the installed app: a table or a contest is on this device, or at a server.
// Its id is the same everywhere, so routes and replies carry no address.

import { computed, effect } from "@preact/signals";
import { served, site, sitePath } from "../device/site";
import { addressIn } from "../links";
import { route } from "../router";
import { stored } from "../stored";

const MOST_PLACED = 2000;
/** The routes whose second part is the id of something that may live at a server. */
const HOSTED = ["t", "contest", "contests", "replay"];

const book = stored(`addresses:${sitePath}`, { own: "", placed: {} as Record<string, string> });

/** The player's own server: the one that they chose, or else the site's. */
export const ownOrigin = computed(
  () => book.value.own || (served ? location.origin : (site?.server ?? undefined)),
);

export function chooseOwn(origin: string): void {
  book.value = { ...book.peek(), own: origin };
}

export function serverOf(id: string): string | undefined {
  const { placed } = book.peek();
  return Object.hasOwn(placed, id) ? placed[id] : undefined;
}

/** Always false on a server's page. */
export const onDevice = (id: string): boolean => site !== null && !serverOf(id);

/** Notices come from that server alone, since a browser holds one subscription. */
export const atOwnServer = (id: string): boolean =>
  !site || (!onDevice(id) && serverOf(id) === ownOrigin.peek());

export function place(ids: string[], origin: string): void {
  if (!site || ids.every((id) => serverOf(id) === origin)) return;
  const others = Object.entries(book.peek().placed).filter(([id]) => !ids.includes(id));
  const placed = [...others, ...ids.map((id) => [id, origin])].slice(-MOST_PLACED);
  book.value = { ...book.peek(), placed: Object.fromEntries(placed) };
}

export function placeAtOwnServer(id: string): void {
  const origin = ownOrigin.peek();
  if (origin) place([id], origin);
}

/** The id in a route, if it names something that may live at a server. */
export function hostedIn(path: string): string | undefined {
  const [kind, id] = path.split(/[/?]/);
  return HOSTED.includes(kind) && id !== "new" ? id : undefined;
}

/** The server that a link to the installed app names, as `?at=`. */
export const serverIn = (query: URLSearchParams) => addressIn(query.get("at") ?? "")?.origin;

export const withServer = (path: string, origin: string): string =>
  `${path}${path.includes("?") ? "&" : "?"}at=${shortest(origin)}`;

function shortest(origin: string): string {
  const { host } = new URL(origin);
  return addressIn(host)?.origin === origin ? host : origin;
}

effect(() => {
  const { path, query } = route.value;
  const [id, origin] = [hostedIn(path.join("/")), serverIn(query)];
  if (id && origin) place([id], origin);
});
