// What grows on the island. Each sprig rises from the origin.

import * as ink from "./inks.mjs";
import { around, at, band, disc, line, outlined, shade, shape, shine } from "./pen.mjs";

/** A plain leaf, 36 long. */
export const leaf = (colour = ink.GREEN) => [
  shape(colour, "M0 0C-11-9-9-24 0-36 9-24 11-9 0 0z"),
  shade("M0 0V-36C9-24 11-9 0 0z"),
  line("M0 0v-27", 1),
];

export const chestnutLeaf = (colour = ink.GREEN) => [
  shape(
    colour,
    "M0 0l-8-7 1-2-5-7 2-1-3-9 3 0-2-9 3 1 0-9 3 1L0-54l6 12 3-1 0 9 3-1-2 9 3 0-3 9 2 1-5 7 1 2z",
  ),
  line("M0 4v-50M-7-15l7 7 7-7M-8-25l8 8 8-8M-6-33l6 7 6-7", 0.9),
];

export const chestnut = [
  shape(ink.WOOD, "M0-11C3-6 11-5 11 3q0 7-11 7T-11 3C-11-5-3-6 0-11z"),
  shape(ink.STONE, "M-10 6q10-5 20 0-3 4-10 4T-10 6z"),
  shine("M-7 0q0-3 5-6-2 3-2 6z"),
];

export const blossom = (colour = ink.PAPER) =>
  outlined(1, around(5, shape(colour, "M0 0C-8-5-4-11 0-11S8-5 0 0z")), disc(ink.GOLD, 3));

/** A curved sprig 60 long, with berries: myrtle, olive or arbutus by their colour. */
export const sprig = (berry) => [
  line("M0 0Q2-26 14-48M3-20l-11-11M6-31l14 0", 1.4),
  [
    [0, -6, -48, ink.GREEN],
    [1, -11, 58, ink.LEAF],
    [6, -32, -24, ink.LEAF],
    [3, -20, 76, ink.GREEN],
    [12, -44, 28, ink.GREEN],
  ].map(([x, y, turn, colour]) => at({ x, y, turn, scale: 0.55 }, outlined(1.9, leaf(colour)))),
  outlined(1, disc(berry, 3.4, -9, -32), disc(berry, 3.4, 21, -33)),
];

export const vineLeaf = [
  shape(
    ink.LEAF,
    "M0 0C-8 5-16 1-18-6l7-3q-9-5-8-14l11 2q0-9 8-14 8 5 8 14l11-2q1 9-8 14l7 3C16 1 8 5 0 0z",
  ),
  line("M0 0v-27M-13-18 0-3l13-15M-11-4 0-2l11-2", 0.9),
];

/** A bunch that hangs from the origin. */
export const grapes = [
  line("M0-4v10", 1.6),
  [[0], [-4, 4], [-8, 0, 8], [-4, 4]].map((row, rise) =>
    row.map((x) => {
      const y = 29 - rise * 7;
      return outlined(1, disc(ink.GRAPE, 4.6, x, y), shine(`M${x - 3} ${y}q0-3 3-3z`));
    }),
  ),
];

/** A ribbon's bow, tied at the origin. */
export const bow = (colour) => [
  [false, true].map((flip) =>
    at(
      { flip },
      shape(colour, "M2 2C12 8 14 20 30 22l-5 4 3 6C10 30 8 14 0 5z"),
      shape(colour, "M2-2C12-16 32-16 30-3 28 8 12 6 2 2z"),
      shade("M4 0q12-7 22-3Q18 4 4 0z"),
    ),
  ),
  band(colour, "M0-3v6", 7),
];
