import { getMenu } from "../api";
import type { VillageInfo } from "../api/wire";
import type { Person } from "../board/scene";
import { customs, ownGame } from "../rules/own";
import { playBots } from "../rules/play";

const PARTNER = "expert";

/** Each village's name, its place on the map, and a point that bends the road on from it. */
export const VILLAGES = [
  { name: "Centuri", x: 268, y: 50, bend: [280, 120] },
  { name: "Muratu", x: 256, y: 168, bend: [200, 150] },
  { name: "Sant'Antoninu", x: 150, y: 158, bend: [84, 196] },
  { name: "A Piana", x: 84, y: 272, bend: [110, 322] },
  { name: "Bastelica", x: 174, y: 342, bend: [130, 370] },
  { name: "Suddacarò", x: 140, y: 420, bend: [146, 488] },
  { name: "Figari", x: 202, y: 504, bend: [244, 484] },
  { name: "Conca", x: 250, y: 424, bend: [262, 356] },
  { name: "Aleria", x: 290, y: 304, bend: [256, 224] },
  { name: "Calacuccia", x: 186, y: 240, bend: [0, 0] },
];

export const placeOf = ({ number }: { number: number }) => VILLAGES[number - 1];

export const hostOf = ({ character, bot }: VillageInfo): Person => ({
  name: character,
  bot,
  side: 1,
});

/** Deal the player's own game against a village's opponent: for two, or else in pairs. */
export async function playAt({ bot, in_pairs }: VillageInfo): Promise<void> {
  const game = await ownGame();
  const inPairs = in_pairs || customs(game.base, await getMenu())[0].teams > 0;
  // Every idea of the tour is about winning points, so it is never played to lose.
  const upright = game.options.misere
    ? { name: null, options: { ...game.options, misere: false } }
    : {};
  await playBots({ ...game, ...upright }, inPairs ? [bot, PARTNER, bot] : [bot], inPairs ? 2 : 0);
}
