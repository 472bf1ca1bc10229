import { signal } from "@preact/signals";
import { withoutPunctuation } from "./links";

// Routes live in the fragment, which browsers never send: a seat's link stays out of every log.
function read() {
  const [path, query] = withoutPunctuation(location.hash.replace(/^#\/?/, "")).split(/\?(.*)/);
  return { path: path.split("/"), query: new URLSearchParams(query) };
}

export const route = signal(read());

addEventListener("hashchange", () => {
  route.value = read();
  scrollTo(0, 0);
});

// Each thing that opens over a screen adds an entry to the history, at the same address, for Back to
// spend. Entries cannot be removed, so Back skips those whose dialog was closed some other way.
const closers: (() => void)[] = [];
const depth = (): number => history.state?.depth ?? 0;
let here = { address: location.href, depth: depth() };
let replacement: string | undefined;

/** Have Back call `close` and stay on this screen, until the returned function is called. */
export function catchBack(close: () => void): () => void {
  closers.push(close);
  if (depth() < closers.length) {
    history.replaceState({ depth: depth() }, "");
    history.pushState({ depth: depth() + 1 }, "");
    here = { address: location.href, depth: depth() };
  }
  return () => void closers.splice(closers.indexOf(close), 1);
}

addEventListener("popstate", ({ state }) => {
  const wentBack = state && location.href === here.address && depth() < here.depth;
  const path = replacement;
  replacement = undefined;
  here = { address: location.href, depth: depth() };
  if (!wentBack) return;
  if (path !== undefined) go(path, { replace: true });
  else if (closers.length) closers[closers.length - 1]();
  else history.go(-1 - depth());
});

export function go(path: string, { replace = false } = {}): void {
  if (!replace) location.hash = `#/${path}`;
  else if (!depth()) location.replace(`#/${path}`);
  else {
    // The entry to replace is the screen's own, under those of its dialogs.
    replacement = path;
    history.go(-depth());
  }
}
