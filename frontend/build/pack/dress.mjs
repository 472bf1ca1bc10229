// What the courts of a suit share: their colours, and how they hold its emblem.

import * as ink from "./inks.mjs";
import { at, line, outlined, shape } from "./pen.mjs";
import { baton, coin, cup, sword } from "./suits.mjs";

export const DRESS = {
  D: {
    main: ink.GOLD,
    second: ink.RED,
    third: ink.BLUE,
    cap: ink.RED,
    plume: ink.PAPER,
    veil: ink.PAPER,
    hair: "#d9a04a",
    dark: ink.WOOD,
    beard: "round",
    horse: ink.PAPER,
    mane: ink.OCHRE,
  },
  H: {
    main: ink.RED,
    second: ink.GREEN,
    third: ink.GOLD,
    cap: ink.GREEN,
    plume: ink.PALE_GOLD,
    veil: ink.PALE_GOLD,
    hair: "#eee8dc",
    dark: "#5a3420",
    beard: "long",
    turned: true,
    horse: "#c98a4e",
    mane: "#5a3420",
  },
  S: {
    main: ink.BLUE,
    second: ink.GOLD,
    third: ink.RED,
    cap: ink.BLUE,
    plume: ink.RED,
    veil: ink.SKY,
    hair: "#4a3a34",
    dark: "#3a2e2a",
    beard: "forked",
    horse: "#c3c9cf",
    mane: "#4a4a52",
  },
  C: {
    main: ink.GREEN,
    second: ink.OCHRE,
    third: ink.RED,
    cap: ink.WINE,
    plume: ink.LEAF,
    veil: ink.STONE,
    hair: "#b9b2a5",
    dark: "#9a4a22",
    beard: "long",
    turned: true,
    horse: "#9a6238",
    mane: ink.PALE_GOLD,
  },
};

const fist = outlined(
  1.1,
  shape(ink.SKIN, "M-8-3q1-5 6-5h7q4 1 3 5v7q0 4-5 4h-6q-6-2-5-11z"),
  line("M1-4h7M1 0h7M1 4h6M-4-3q3 0 5-3", 0.8),
);

const palm = outlined(
  1.1,
  shape(ink.SKIN, "M-8 5l-3-11q1-3 4 0l3 3 15-5q5-1 3 3L4 4-1 9z"),
  line("M2 0l10-5", 0.7),
);

const HELD = {
  D: [at({ x: -1, y: -33, scale: 0.95 }, coin()), palm],
  H: [at({ x: 2, y: -37, scale: 0.92 }, cup), palm],
  S: [at({ y: -39 }, sword(114)), fist],
  C: [at({ y: -36, scale: 0.98 }, baton(122)), fist],
};

/** A hand at (x, y) that holds up the suit's emblem. */
export const holding = (suit, x, y) => at({ x, y }, HELD[suit]);

/** A hand at rest, with its wrist at the origin and its fingers to the right. */
export const hand = outlined(
  1.1,
  shape(ink.SKIN, "M0-4l6-3q3 0 2 2l7 2q3 5-2 8L5 6 0 4z"),
  line("M8-1l7 1M8 2.5l6 1", 0.7),
);
