// The player's own game: one setting, which Play, the lesson, the drills and the keeper all follow.

import { getMenu } from "../api";
import { Failure } from "../api/failure";
import type { Menu, RulesInfo, SeatingInfo } from "../api/wire";
import { change, settings } from "../settings";
import { useLoaded } from "../ui/requests";
import { LANGUAGES } from "../words/languages";
import { check, rulesInLink, rulesQuery } from "./choice";

/** The game that readers of the player's language start with. */
function usualGame({ presets }: Menu): RulesInfo {
  const { game } = LANGUAGES[settings.peek().language];
  return (presets.find(({ name }) => name === game) ?? presets[0]).rules;
}

export async function ownGame(): Promise<RulesInfo> {
  const [menu, { game }] = [await getMenu(), settings.peek()];
  const chosen = rulesInLink(new URLSearchParams(game));
  if (!chosen) return usualGame(menu);
  const plain = menu.presets.find(({ rules }) => rulesQuery(rules) === game);
  return (
    plain?.rules ??
    check(chosen).catch((failure) => {
      // A later release may have written it, with an option that this one lacks.
      if (failure instanceof Failure && [400, 422].includes(failure.status)) return usualGame(menu);
      throw failure;
    })
  );
}

export function useOwnGame() {
  const { game, language } = settings.value;
  return useLoaded(ownGame, [game, language]);
}

/** Make these the player's game. Another game brings its customary seating, unless one is given. */
export function chooseGame(rules: RulesInfo, seating?: SeatingInfo): void {
  const isSame = new URLSearchParams(settings.peek().game).get("base") === rules.base;
  const kept = isSame ? settings.peek().seating : "";
  change({
    game: rulesQuery(rules),
    seating: seating ? `${seating.players}/${seating.teams}` : kept,
  });
}

export const customs = (base: string, { presets }: Menu): SeatingInfo[] =>
  (presets.find(({ name }) => name === base) ?? presets[0]).seatings;

export function ownSeating({ base }: RulesInfo, menu: Menu): SeatingInfo {
  const chosen = menu.seatings.find(
    ({ players, teams }) => `${players}/${teams}` === settings.value.seating,
  );
  return chosen ?? customs(base, menu)[0];
}

export function ownOpponent({ bots, default_bot }: Menu) {
  const find = (wanted: string) => bots.find(({ level }) => level === wanted);
  return find(settings.value.opponent) ?? find(default_bot) ?? bots[0];
}
