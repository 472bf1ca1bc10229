// The cards from two to seven. The top left corner stays clear for the value.

import * as ink from "./inks.mjs";
import { mouflon, outline, tower, waves } from "./island.mjs";
import { around, at, disc, line, mirrored, outlined, shape, wash } from "./pen.mjs";
import { blossom, bow, chestnut, chestnutLeaf, grapes, sprig, vineLeaf } from "./plants.mjs";
import { baton, coin, cup, sword } from "./suits.mjs";

const centred = (...parts) => at({ x: 100, y: 145 }, parts);
const lay = (emblem, scale, places) =>
  places.map(([x, y, turn = 0]) => at({ x, y, scale, turn }, emblem));
const grid = (xs, ys) => ys.flatMap((y) => xs.map((x) => [x, y]));

/** Two sprigs that spread sideways from a flower. */
const garland = (berry) => [mirrored(0, at({ x: 6, turn: 76 }, sprig(berry))), blossom()];

const vine = [
  mirrored(
    0,
    line("M0-8q16-12 30 0t22 2q4-8-4-8", 1.3),
    at({ x: 14, y: -8, turn: 105, scale: 0.72 }, vineLeaf),
  ),
  at({ y: -12 }, grapes),
];

const shield = [
  shape(ink.SKY, "M-27-30h54V4Q27 24 0 35-27 24-27 4z"),
  shape(ink.BLUE, "M-25 13h50Q19 27 0 35-19 27-25 13z"),
  waves("M-14 21q3.5 3 7 0t7 0 7 0 7 0"),
  at({ y: 15, scale: 0.66 }, tower),
];

/** Coins and cups lie alike. */
const rounds = (emblem, size, ornament, berry) => ({
  2: [lay(emblem, 1.52 * size, grid([0], [-74, 74])), garland(berry)],
  3: [
    mirrored(
      0,
      at({ x: 44, y: 4, turn: 8 }, sprig(berry)),
      at({ x: 44, y: 4, turn: 172, flip: true }, sprig(berry)),
      at({ x: 44, y: 4, scale: 0.8 }, blossom()),
    ),
    lay(emblem, 1.28 * size, grid([0], [-88, 0, 88])),
  ],
  4: [lay(emblem, 1.12, grid([-37, 37], [-86, 86])), at({ scale: 1.15 }, ornament)],
  5: lay(emblem, 1.12, [...grid([-37, 37], [-86, 86]), [0, 0]]),
  6: lay(emblem, 1.12, grid([-37, 37], [-88, 0, 88])),
  7: [lay(emblem, 1.04, grid([-35, 35], [-88, 88])), lay(emblem, 0.94, grid([-55, 0, 55], [0]))],
});

/** Swords and batons lie alike. `long` is the emblem for a card that has room. */
const staves = (emblem, long, ribbon, ornament) => ({
  2: [
    lay(long, 1, [
      [0, 0, -21],
      [0, 0, 21],
    ]),
    at({ y: 4 }, bow(ribbon)),
  ],
  3: [
    lay(long, 0.96, [
      [0, 0, -26],
      [0, 0, 26],
      [0, 0],
    ]),
    at({ y: 4 }, bow(ribbon)),
  ],
  4: [lay(emblem, 1.1, grid([-47, 47], [-64, 64])), ornament],
  5: lay(emblem, 1.1, [...grid([-47, 47], [-64, 64]), [0, 0]]),
  6: lay(emblem, 1.06, grid([-49, 0, 49], [-64, 64])),
  7: [lay(emblem, 0.98, grid([-48, 0, 48], [-76, 76])), lay(emblem, 1.05, [[0, 0, 90]])],
});

/** The seven of coins: six round a seventh that bears the island, in a burst of sun. */
const settebello = [
  around(16, wash(ink.BRIGHT_GOLD, "M-7-38 0-88 7-38z")),
  at({ turn: 11.25 }, around(16, wash(ink.PAPER, "M-4-38 0-70 4-38z"))),
  lay(coin(), 0.96, [...grid([-46, 46], [-60, 60]), ...grid([0], [-104, 104])]),
  at(
    { scale: 1.42 },
    coin([disc(ink.RED, 20.5), at({ scale: 0.36 }, outlined(2, outline(ink.PALE_GOLD)))]),
  ),
];

const chestnuts = [
  [0, 180].map((turn) => at({ turn }, at({ y: -8, scale: 0.8 }, chestnutLeaf()))),
  lay(chestnut, 0.95, [
    [-10, 0, -24],
    [10, 0, 24],
  ]),
];

const SUITS = {
  D: { ...rounds(coin(), 1, shield, ink.GRAPE), 7: settebello },
  H: rounds(cup, 0.9, at({ scale: 1.1 }, vine), ink.RED),
  S: staves(sword(), at({ scale: 1.35 }, sword(186)), ink.RED, [
    line("M-24 22q24-6 48 0", 2, ink.GREEN),
    at({ x: -2, y: 19, scale: 1 }, mouflon),
  ]),
  C: staves(baton(), at({ scale: 1.35 }, baton(182)), ink.RED, chestnuts),
};

export const number = (rank, suit) => centred(SUITS[suit][rank]);
