import { deviceBackend } from "../device/backend";
import { site, tooOld } from "../device/site";
import { settings } from "../settings";
import { LANGUAGES } from "../words/languages";
import type { Backend } from "./backend";
import { httpBackend } from "./http";
import type { Menu, RulesInfo } from "./wire";

/** The page's one way to the application. */
export const backend: Backend = site && !tooOld ? deviceBackend(site) : httpBackend();

let menu: Menu | undefined;

/** Everything that can be chosen, fetched once. */
export async function getMenu(): Promise<Menu> {
  menu ??= await backend.menu();
  return menu;
}

/** The game that readers of the player's language start with. */
export function usualRules({ presets }: Menu): RulesInfo {
  const { game } = LANGUAGES[settings.value.language];
  return (presets.find(({ name }) => name === game) ?? presets[0]).rules;
}
