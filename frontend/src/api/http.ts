// The backend on a server: calls go over HTTP, and pushes come over a WebSocket.

import { type Backend, ROUTES, type Route } from "./backend";
import { Failure, wordable } from "./failure";
import { deviceToken, identify } from "./identity";
import { Socket } from "./socket";

const TIMEOUT_MS = 15_000;
const FILE_TIMEOUT_MS = 600_000;

interface Arguments {
  /** JSON, or a file's own bytes. */
  body?: object;
  token?: string | null;
  [parameter: string]: unknown;
}

/** A server, and who the caller is there. */
export interface Destination {
  origin: string;
  /** Resolves with this device's key, which is empty while only the cookie holds it. */
  key(): Promise<string>;
}

/** The server that this page came from. */
export const HOME: Destination = {
  origin: location.origin,
  key: () =>
    identify(() => send(HOME.origin, deviceToken(), ROUTES.rememberProfile, {})).then(deviceToken),
};

export function httpBackend({ origin, key }: Destination): Backend {
  const call = async (route: Route, args: Arguments) => send(origin, await key(), route, args);
  const calls = Object.entries(ROUTES).map(([name, route]) => [
    name,
    (args: Arguments = {}) => call(route, args),
  ]);
  const watch: Backend["watch"] = (table, greeting, receive) =>
    new Socket(
      origin.replace(/^http/, "ws") + address("/api/tables/{table}/events", { table, hello: 1 }),
      greeting,
      receive,
      (body) => call(ROUTES.poll, { id: table, body }),
    );
  return { ...Object.fromEntries(calls), watch };
}

/** The release that a server runs. This one route is the same in all of them. */
export async function releaseAt(origin: string): Promise<string> {
  return (await send(origin, "", { method: "GET", path: "/api/version" }, {})).version;
}

/** Fills in the path's parameters. The others make the query. */
function address(path: string, parameters: Record<string, unknown>): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(parameters)) {
    if (path.includes(`{${name}}`))
      path = path.replace(`{${name}}`, encodeURIComponent(`${value}`));
    else if (value !== undefined && value !== null) query.set(name, `${value}`);
  }
  return `${query}` ? `${path}?${query}` : path;
}

async function send(origin: string, key: string, route: Route, args: Arguments) {
  const [{ method, path, file }, { body, token, ...parameters }] = [route, args];
  const headers: Record<string, string> = key ? { "X-Device": key } : {};
  const raw = body instanceof Blob;
  if (token) headers.Authorization = `Bearer ${token}`;
  if (body) headers["Content-Type"] = raw ? "application/octet-stream" : "application/json";
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), raw || file ? FILE_TIMEOUT_MS : TIMEOUT_MS);
  try {
    const request = { method, headers, body: raw ? body : JSON.stringify(body) };
    // By default, `fetch` lets no cookie cross to another origin.
    const url = origin + address(path, parameters);
    const response = await fetch(url, { ...request, signal: giveUp.signal });
    const text = await response.text();
    if (!response.ok) throw new Failure(response.status, wordable(JSON.parse(text).error));
    if (file) return { filename: response.headers.get("Content-Disposition")?.split('"')[1], text };
    return text ? JSON.parse(text) : undefined;
  } catch (error) {
    throw error instanceof Failure ? error : new Failure(0, { key: "web.unreachable" });
  } finally {
    clearTimeout(timer);
  }
}
