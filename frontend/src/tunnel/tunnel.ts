// The server's tunnel, as the browser of whoever runs that server sees it.

import { signal } from "@preact/signals";
import { backend } from "../api";
import type { TunnelInfo } from "../api/wire";
import { stored } from "../stored";

/** The server hands it over in the link that it opens as it starts. */
export const key = stored("tunnel", { secret: "" });
/** Undefined in every other browser. */
export const tunnel = signal<TunnelInfo | undefined>(undefined);
/** Whether this page itself came through a tunnel. */
export const isFarAway = location.hostname.endsWith(".trycloudflare.com");

let asked = 0;

/** Open or close the tunnel, or with no argument only look at it. */
export async function askTunnel(open?: boolean): Promise<void> {
  const mine = ++asked;
  const info = await backend.steerTunnel({ body: { ...key.peek(), open } });
  if (mine === asked) tunnel.value = info;
}
