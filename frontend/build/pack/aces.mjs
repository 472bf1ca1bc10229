// The four aces, each a picture of its own.

import { crown } from "./heads.mjs";
import * as ink from "./inks.mjs";
import { boat, tower, waves } from "./island.mjs";
import {
  around,
  at,
  band,
  beads,
  circle,
  disc,
  line,
  mirrored,
  outlined,
  shade,
  shape,
  shine,
  wash,
} from "./pen.mjs";
import { blossom, bow, chestnut, chestnutLeaf, grapes, leaf, sprig, vineLeaf } from "./plants.mjs";
import { baton, sword } from "./suits.mjs";

const seascape = [
  disc("#dcecf2", 45),
  disc(ink.RED, 8, -22, -14),
  shape(ink.BLUE, "M-44 9h88A45 45 0 0 1-44 9z"),
  waves("M-34 19q4 3 8 0t8 0M-24 29q4 3 8 0t8 0 8 0"),
  at({ x: -24, y: 11, scale: 0.55 }, boat),
  shape(ink.OCHRE, "M-10 24l6-10h34l12 3A45 45 0 0 1 22 39L8 28z"),
  at({ x: 12, y: 16, scale: 0.85 }, tower),
];

const coins = [
  mirrored(0, at({ x: 4, y: 104, turn: 50, scale: 1.2 }, sprig(ink.GRAPE))),
  at({ y: 98, scale: 0.85 }, bow(ink.RED)),
  at({ y: -76, scale: 1.75 }, outlined(0.9, crown(ink.RED))),
  at(
    { y: 2 },
    outlined(1, around(24, shape(ink.OCHRE, "M-9-66Q-6-75 0-79 6-75 9-66z"))),
    outlined(2, disc(ink.BRIGHT_GOLD, 68)),
    wash(ink.OCHRE, "M52-42A67 67 0 0 1-42 52 82 82 0 0 0 52-42z", 0.55),
    beads(circle(63), 3.2, (2 * Math.PI * 63) / 56, ink.WINE),
    disc(ink.RED, 58),
    around(
      16,
      wash(ink.PALE_GOLD, "M-7-51q6-7 12 0-6 5-12 0z"),
      wash(ink.PAPER, circle(1.4, 9, -51)),
    ),
    outlined(1.1, seascape),
  ),
];

const cups = [
  mirrored(
    0,
    band(ink.GOLD, "M46-38C78-66 88-16 58 0Q40 10 46 20q8 6 12-3", 5),
    at({ x: 26, y: 100, turn: 62, scale: 1.1 }, vineLeaf),
    line("M58 14q10 10 2 22", 1.3),
    at({ x: 58, y: 38, scale: 1.1 }, grapes),
    at({ x: 58, y: 38, turn: 50, scale: 0.6 }, vineLeaf),
  ),
  shape(ink.GOLD, "M-10 26h20L7 74q4 22 33 30h-80q29-8 33-30z"),
  shade("M3 26h7L7 74q4 22 33 30H18Q4 94 2 74z"),
  line("M-5 82q-3 14-14 21M0 84v19M5 82q3 14 14 21"),
  shape(ink.RED, "M-42 103q42-6 84 0l4 12q-46 8-92 0z"),
  beads("M-37 110q37 2 76 0", 4, 9.2, ink.PALE_GOLD),
  shape(ink.GREEN, "M-19 58q0-12 19-12t19 12-19 12-19-12z"),
  line("M-6 47q-7 11 0 22M6 47q7 11 0 22", 1.6, ink.GOLD),
  band(ink.GOLD, "M-13 42h26M-11 74h22", 3),
  shape(ink.RED, "M-52-48C-56 0-36 34 0 34S56 0 52-48z"),
  wash(ink.WINE, "M51-46C55-4 38 28 12 32 32 16 40-12 38-46z"),
  shine("M-45-36h7q0 16 4 28l-6 3q-5-14-5-31z"),
  mirrored(
    0,
    shape(ink.GOLD, "M-8 33Q-34 30-44 2-22 2-8 33z"),
    shape(ink.PALE_GOLD, "M-3 34Q-26 24-22 0-4 8-3 34z"),
  ),
  shape(ink.GOLD, "M0 34Q-14 18 0 2q14 16 0 32z"),
  mirrored(0, line("M12-20q10-12 18-4 4 8-5 9-5-1-2-5", 1.8, ink.PALE_GOLD)),
  at({ y: -19, scale: 1.1 }, blossom()),
  shape(ink.RED, "M-48-54C-44-80-16-76-8-94H8c8 18 36 14 40 40z"),
  shape(ink.GOLD, "M-5-94C-8-78-22-76-24-54h14Q-8-74 0-94q8 20 10 40h14C22-76 8-78 5-94z"),
  shape(ink.GOLD, "M-57-56q57-7 114 0l-3 15q-54 8-108 0z"),
  beads("M-48-49q48 2 98 0", 5.5, 24, ink.GREEN),
  beads("M-36-49q36 2 74 0", 4, 24, ink.WINE),
  band(ink.GOLD, "M-11-95h22", 4),
  shape(ink.GREEN, "M0-99C-14-104-7-116 0-124 7-116 14-104 0-99z"),
];

const swords = [
  mirrored(
    0,
    line("M0 52C56 46 74-8 44-58", 2),
    [
      [22, 46, 108],
      [22, 46, 40],
      [42, 32, 84],
      [42, 32, 14],
      [55, 10, 58],
      [55, 10, -12],
      [58, -14, 34],
      [58, -14, -36],
      [53, -38, 14],
      [53, -38, -56],
      [45, -56, -28],
    ].map(([x, y, turn], nth) =>
      at({ x, y, turn, scale: 0.7 }, leaf(nth % 2 ? ink.LEAF : ink.GREEN)),
    ),
    outlined(
      1,
      [
        [33, 40],
        [50, 21],
        [57, -2],
        [56, -26],
      ].map(([x, y]) => disc(ink.RED, 3.6, x, y)),
    ),
  ),
  shape(
    ink.WINE,
    "M25-15Q22-9 0-5t-25 15v11Q-22 12 0 7T25-4zM25 25q-2 5-12 8v11q10-3 12-8zM-25-30q2-6 12-9v11q-10 3-12 9z",
  ),
  at({ scale: 2.1 }, outlined(0.9, sword(120))),
  [-28, 12].map((y) =>
    at(
      { y },
      shape(ink.RED, "M-25-2q4 5 25 7t25 8v11q-4-5-25-7t-25-8z"),
      beads("M-19 7q5 2 19 4t20 5", 2.4, 6.4, ink.PALE_GOLD),
    ),
  ),
  at({ y: -54, scale: 1.6 }, outlined(1, crown())),
];

const batons = [
  [
    [22, -50, 44, ink.GREEN],
    [14, -6, 92, ink.LEAF],
    [-10, -30, -40, ink.LEAF],
    [-12, -18, -78, ink.GREEN],
    [-10, 34, -106, ink.LEAF],
    [6, 26, 112, ink.GREEN],
  ].map(([x, y, turn, colour]) => at({ x, y, turn, scale: 1.15 }, chestnutLeaf(colour))),
  at({ scale: 2.2, turn: 6 }, outlined(0.9, baton())),
  [
    [38, 84, 14],
    [58, 98, -10],
    [-52, 82, -14],
  ].map(([x, y, turn]) => at({ x, y, turn, scale: 1.1 }, chestnut)),
  at({ x: -7, y: 66, turn: 6, scale: 1.15 }, bow(ink.RED)),
];

const ACES = { D: coins, H: cups, S: swords, C: batons };

export const ace = (suit) => at({ x: 100, y: 147 }, ACES[suit]);
