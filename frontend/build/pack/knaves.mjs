// The two men on foot: Corsica's sbiru, and the page of Italy and Spain.

import { DRESS, hand, holding } from "./dress.mjs";
import { pagesHead, sbirusHead } from "./heads.mjs";
import * as ink from "./inks.mjs";
import { at, band, beads, disc, line, mirrored, outlined, shade, shape } from "./pen.mjs";

const HEAD = { x: 97, y: 55, scale: 1.17 };

/** One hand on the hip, the other raised. */
const arms = (suit, sleeve, cuff) => [
  shape(sleeve, "M77 85C62 88 50 106 46 122q6 14 26 24l6-10-15-15 14-14z"),
  shade("M47 124q8 13 25 22l2-4q-16-8-22-20z"),
  line("M63 121l-6-1"),
  at({ x: 75, y: 141, turn: 24 }, hand),
  band(cuff, "M77 135l-6 10", 4),
  shape(sleeve, "M118 85q16 4 21 34l9-6 8 10q-8 14-22 16-12-6-17-32z"),
  shade("M156 123q-8 14-22 16-6-3-9-9 14 6 28-11z"),
  line("M139 119l-4 7"),
  band(cuff, "M148 113l8 10", 4),
  holding(suit, 158, 111),
];

/** The sbiru: a short jacket, a sash and a cartridge belt, breeches, gaiters and a gourd. */
export function sbiru(suit) {
  const dress = DRESS[suit];
  const { main, second, third } = dress;
  return [
    mirrored(
      98,
      shape(ink.INK, "M76 254q-4 8-15 11-2 5 6 5l22-2v-14z"),
      shape(ink.WOOD, "M73 206q-4 20 3 40l-4 13q10-3 18 1l-1-14q5-20 3-40z"),
      beads("M77 217q0 14 3 28l-2 10", 2.4, 7, ink.PALE_GOLD),
      shape(second, "M78 146q-10 30-7 60 10 6 22 1l5-32v-29z"),
      shade("M93 207l5-32-6-6-5 39z"),
      line("M80 170q-3 12-2 24"),
      band(third, "M72 208q10 5 20 1", 4),
    ),
    shape(ink.PAPER, "M86 80h24l6 64H80z"),
    shape(third, "M84 86l14 22 14-22 4 56H80z"),
    beads("M98 113v22", 3, 7, ink.PALE_GOLD),
    shape(ink.RED, "M112 146q10 14 8 36l-6-4-4 5q2-20-5-35z"),
    shape(ink.RED, "M78 134q20 5 40 0l1 16q-21 6-42 0z"),
    band(ink.WOOD, "M79 147q19 6 38 0", 7),
    line("M92 147v6M97 147.5v6M102 147.5v6M107 146.5v6M112 145.5v6", 2.4, ink.PALE_GOLD),
    line("M122 128q10 14 8 32", 1.3),
    shape(ink.OCHRE, "M128 157h5v4q6 5 2 10 9 6 5 14-9 9-19 0-3-8 5-14-4-5 2-10z"),
    line("M126 171h9", 1.6, ink.RED),
    mirrored(
      98,
      shape(main, "M88 80l-13 5q-3 26-1 50l13 2q4-30 1-57z"),
      shape(ink.PALE_GOLD, "M88 79l-7 5 3 7-3 4 8 12z"),
      beads("M84 114v18", 2.8, 7.5, ink.PAPER),
    ),
    arms(suit, main, ink.PALE_GOLD),
    at({ ...HEAD, x: 98 }, sbirusHead(dress)),
    outlined(1.1, shape(ink.RED, "M88 80q9 7 18 0l1 5-8 5 5 10-7-3-5 4 3-11-8-5z")),
  ];
}

/** Puffed and slashed, for a shoulder at the origin. */
export const puff = (colour, slash) => [
  shape(colour, "M4-9C-10-12-20 2-16 14q10 8 20 1z"),
  line("M-4-5q-8 7-8 17M1-3q-5 8-4 17", 2.2, slash),
];

export const collar = shape(ink.PAPER, "M-9-3q9 6 18 0l7 5-5 2-1 5-6-2-4 4-4-4-6 2-1-5-5-2z");

/** The page: a feathered cap, a pleated doublet, a short cloak and parti-coloured hose. */
export function page(suit) {
  const dress = DRESS[suit];
  const { main, second, third } = dress;
  const leg = (hose) => [
    shape(hose, "M78 172q-2 22 2 38-5 14 0 32l1 14h9q-1-12 2-24 2-12 1-22 5-18 5-38z"),
    shape(ink.WOOD, "M80 253q-5 9-17 12-1 5 8 4l20-3v-13q-5 4-11 0z"),
    band(ink.PAPER, "M80 213q6 3 13 0", 2.2),
  ];
  return [
    shape(third, "M76 86Q58 130 52 190q46 14 92 0-6-60-24-104z"),
    shade("M76 86Q58 130 52 190q46 14 92 0-6-60-24-104z"),
    line("M54 186q44 13 88 0", 2, ink.GOLD),
    leg(second),
    at({ x: 196, flip: true }, leg(third)),
    shape(main, "M81 140q-10 18-12 38 29 10 58 0-2-20-12-38z"),
    shade("M84 146l-6 34 7 2 4-36zM95 148l-1 35h8l-1-35zM107 146l4 36 7-2-6-34z"),
    band(ink.PALE_GOLD, "M70 178q28 9 56 0", 4),
    shape(main, "M88 80l-13 6q0 30 6 56h34q6-26 6-56l-13-6z"),
    shape(second, "M88 84h20l-6 58h-8z"),
    beads("M98 98v40", 3, 8, ink.PAPER),
    band(ink.WOOD, "M81 142q17 5 34 0", 5),
    outlined(1, disc(ink.GOLD, 4.5, 98, 145)),
    arms(suit, second, ink.PAPER),
    mirrored(98, at({ x: 75, y: 93 }, puff(main, ink.PAPER))),
    at({ ...HEAD, flip: dress.turned }, pagesHead(dress)),
    at({ x: 97, y: 84 }, collar),
  ];
}
