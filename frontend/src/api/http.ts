import { randomHex, stored } from "../stored";
import { knows, type Message } from "../words/voice";
import type { Menu, Said } from "./wire";

const TIMEOUT_MS = 15_000;

/** All the identity there is: it finds this browser's seats, matches and rules. */
const device = stored("device", { token: randomHex(24) });

/** A request that failed. Status 0 means that the server could not be reached. */
export class Failure extends Error {
  constructor(
    readonly status: number,
    readonly said: Message,
  ) {
    super(said.key);
  }
}

export interface Call {
  /** JSON, or a file's own bytes. */
  body?: object;
  token?: string | null;
}

export async function call<Reply = void>(
  method: string,
  path: string,
  { body, token }: Call = {},
): Promise<Reply> {
  const headers: Record<string, string> = { "X-Device": device.peek().token };
  const raw = body instanceof Blob;
  if (token) headers.Authorization = `Bearer ${token}`;
  if (body) headers["Content-Type"] = raw ? "application/octet-stream" : "application/json";
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), TIMEOUT_MS);
  try {
    const request = { method, headers, body: raw ? body : JSON.stringify(body) };
    const response = await fetch(`/api/${path}`, { ...request, signal: giveUp.signal });
    const text = await response.text();
    const reply = text ? JSON.parse(text) : undefined;
    if (response.ok) return reply;
    throw new Failure(response.status, wordable(reply.error));
  } catch (error) {
    throw error instanceof Failure ? error : new Failure(0, { key: "web.unreachable" });
  } finally {
    clearTimeout(timer);
  }
}

/** A newer server may know keys that this page does not; its English then serves. */
export function wordable(said: Said): Message {
  return knows(said.key) ? said : { key: "web.text", params: { text: said.text } };
}

export function upload<Reply>(path: string, file: File): Promise<Reply> {
  return call("POST", `${path}?name=${encodeURIComponent(file.name)}`, { body: file });
}

let menu: Menu | undefined;

/** Everything that can be chosen, fetched once. */
export async function getMenu(): Promise<Menu> {
  menu ??= await call<Menu>("GET", "menu");
  return menu;
}
