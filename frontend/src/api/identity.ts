// All the identity there is: a secret token that finds this browser's seats, matches and rules.
// The server keeps a copy in a cookie, which outlives Safari's clearing of the page's storage.

import { randomHex, stored } from "../stored";
import type { ProfileInfo } from "./wire";

const device = stored("device", { token: "" });
let settled: Promise<void> | undefined;

/** Empty while only the cookie holds it. */
export const deviceToken = (): string => device.peek().token;

export function setDeviceToken(token: string): void {
  device.value = { token };
}

/** Resolves once requests can name a profile. `remember` asks the server to set the cookie. */
export function identify(remember: () => Promise<ProfileInfo>): Promise<void> {
  async function settle() {
    if (!deviceToken() && (await remember()).known) return;
    if (!deviceToken()) setDeviceToken(randomHex(24));
    remember().catch(() => "the next visit sets the cookie");
  }
  settled ??= settle().catch((error) => {
    settled = undefined;
    throw error;
  });
  return settled;
}
