import { randomHex, stored } from "../stored";

const device = stored("device", { token: randomHex(24) });

/** All the identity there is: it finds this browser's seats, matches and rules. */
export const deviceToken = (): string => device.peek().token;
