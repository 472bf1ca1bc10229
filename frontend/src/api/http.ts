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

export function httpBackend(): Backend {
  const calls = Object.entries(ROUTES).map(([name, route]) => [
    name,
    (args: Arguments = {}) => call(route, args),
  ]);
  const watch: Backend["watch"] = (table, greeting, receive) =>
    new Socket(
      address("/api/tables/{table}/events", { table, hello: 1 }),
      greeting,
      receive,
      (body) => call(ROUTES.poll, { id: table, body }),
    );
  return { ...Object.fromEntries(calls), watch };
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

async function call(route: Route, args: Arguments) {
  await identify(() => send(ROUTES.rememberProfile, {}));
  return send(route, args);
}

async function send({ method, path, file }: Route, { body, token, ...parameters }: Arguments) {
  const headers: Record<string, string> = deviceToken() ? { "X-Device": deviceToken() } : {};
  const raw = body instanceof Blob;
  if (token) headers.Authorization = `Bearer ${token}`;
  if (body) headers["Content-Type"] = raw ? "application/octet-stream" : "application/json";
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), raw || file ? FILE_TIMEOUT_MS : TIMEOUT_MS);
  try {
    const request = { method, headers, body: raw ? body : JSON.stringify(body) };
    const response = await fetch(address(path, parameters), { ...request, signal: giveUp.signal });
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
