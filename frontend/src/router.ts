import { signal } from "@preact/signals";

// Routes live in the fragment, which browsers never send: a seat's link stays out of every log.
function read() {
  const [path, query] = location.hash.replace(/^#\/?/, "").split(/\?(.*)/);
  return { path: path.split("/"), query: new URLSearchParams(query) };
}

export const route = signal(read());

addEventListener("hashchange", () => {
  route.value = read();
  scrollTo(0, 0);
});

export function go(path: string, { replace = false } = {}): void {
  if (replace) location.replace(`#/${path}`);
  else location.hash = `#/${path}`;
}
