import { getMenu } from "../api";
import { openTable, ownName } from "../api/tables";
import type { RulesInfo } from "../api/wire";
import { named } from "./choice";
import { ownGame, ownOpponent, ownSeating } from "./own";

/** Deal a match for this player, with these bots in the other seats. */
export async function playBots(game: RulesInfo, bots: string[], teams: number): Promise<void> {
  const { rules, name: rules_name } = named(game);
  const table = { rules, rules_name, seats: ["human", ...bots], teams };
  await openTable(table, new Map([[0, ownName()]]));
}

/** Deal the player's own game, against their own opponent. */
export async function playNow(): Promise<void> {
  const [menu, game] = [await getMenu(), await ownGame()];
  const { players, teams } = ownSeating(game, menu);
  await playBots(game, Array(players - 1).fill(ownOpponent(menu).level), teams);
}
