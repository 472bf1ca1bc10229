import { deviceBackend } from "../device/backend";
import { site, tooOld } from "../device/site";
import { routed } from "../servers/routing";
import type { Backend, Calls } from "./backend";
import { HOME, httpBackend } from "./http";
import type { Menu } from "./wire";

const device = site && !tooOld ? deviceBackend(site) : undefined;

/** The page's one way to the application. */
export const backend: Backend = device ? routed(device) : httpBackend(HOME);

/** The player's own host, for what the page does unasked. */
export const quietly: Calls = device?.quietly ?? backend;

let menu: Menu | undefined;

/** Everything that can be chosen, fetched once. */
export async function getMenu(): Promise<Menu> {
  menu ??= await backend.menu();
  return menu;
}
