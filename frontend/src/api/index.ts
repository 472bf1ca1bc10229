import { deviceBackend } from "../device/backend";
import { site, tooOld } from "../device/site";
import type { Backend } from "./backend";
import { httpBackend } from "./http";
import type { Menu } from "./wire";

/** The page's one way to the application. */
export const backend: Backend = site && !tooOld ? deviceBackend(site) : httpBackend();

let menu: Menu | undefined;

/** Everything that can be chosen, fetched once. */
export async function getMenu(): Promise<Menu> {
  menu ??= await backend.menu();
  return menu;
}
