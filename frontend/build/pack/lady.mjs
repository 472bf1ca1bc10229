import { DRESS, hand, holding } from "./dress.mjs";
import { ladysHead, veil } from "./heads.mjs";
import * as ink from "./inks.mjs";
import { at, band, beads, line, mirrored, shade, shape } from "./pen.mjs";
import { blossom, chestnut, grapes, leaf, sprig, vineLeaf } from "./plants.mjs";

const basket = [
  line("M-13 20C-14-8 14-8 13 20", 3, ink.WOOD),
  [-8, 8, 0].map((x) => at({ x, y: 17, scale: 0.6 }, chestnut)),
  shape(ink.GOLD, "M-18 20h36q-1 16-7 19h-22q-6-3-7-19z"),
  line("M-17 26h34M-15 32h30M-9 20l2 19M0 20v19M9 20 7 39", 0.8),
];

/** What each has gathered: myrtle, grapes, a rock rose, chestnuts. */
const GATHERED = {
  D: at({ x: 86, y: 148, turn: -140, scale: 0.8 }, sprig(ink.GRAPE)),
  H: at({ x: 82, y: 150 }, at({ turn: -100, scale: 0.7 }, vineLeaf), at({ turn: 14 }, grapes)),
  S: at(
    { x: 88, y: 148 },
    at({ turn: -80, scale: 0.6 }, leaf()),
    line("M0 4-6-22", 1.6),
    at({ x: -6, y: -24 }, blossom(ink.RED)),
  ),
  C: at({ x: 82, y: 145, turn: 8 }, basket),
};

/** The donna, in a veil, a laced bodice and an embroidered apron. */
export function lady(suit, crowned = false) {
  const dress = DRESS[suit];
  const { main, second, third } = dress;
  const head = { x: 97, y: 55, scale: 1.2, flip: dress.turned };
  return [
    at(head, veil(dress)),
    mirrored(98, shape(ink.WINE, "M86 256q-2 7-9 11 0 4 7 3l11-4v-10z")),
    // The skirt.
    shape(main, "M82 138C58 156 52 210 44 252q54 18 108 0C144 210 138 156 114 138z"),
    shade("M114 138c24 18 30 72 38 114l-16 4q-2-80-22-118zM72 164q-10 40-12 92l6 1q0-50 6-93z"),
    line("M72 164q-9 40-11 72M124 164q9 40 11 72"),
    shape(second, "M47 234q51 17 102 0l2 11q-53 18-106 0z"),
    beads("M51 241q47 16 95 0", 3, 8, ink.PAPER),
    // The apron.
    shape(ink.PAPER, "M86 142q-12 36-13 80 4 7 9 3 4 7 10 2 6 6 12 0 6 5 10-2 5 4 9-3-1-44-13-80z"),
    line("M90 150q-4 16-5 30M106 150q4 16 5 30M98 152v22", 0.7),
    line("M75 212q23 7 46 0", 2.6, third),
    beads("M76 219q22 6 45 0", 2, 5, third),
    mirrored(98, at({ x: 100, y: 200, turn: 48, scale: 0.36 }, sprig(ink.RED))),
    at({ x: 98, y: 197, scale: 0.7 }, blossom(ink.RED)),
    // The blouse and the bodice.
    shape(ink.PAPER, "M88 84q-12 2-16 10l10 30h32l10-30q-4-8-17-10-10 9-19 0z"),
    shape(second, "M76 90l7-3q1 15 15 17 14-2 15-17l7 3q1 28-7 50l-15 9-15-9q-8-22-7-50z"),
    shade("M113 100l7-10q1 28-7 50l-6 4q7-22 6-44z"),
    shape(third, "M90 102q8 4 16 0l-5 43h-6z"),
    line("M91 108l13 7-11 7 9 7-7 7M105 108l-13 7 11 7-9 7 7 7", 0.9, ink.PAPER),
    // The arms.
    shape(ink.PAPER, "M77 90C62 92 54 112 54 128q2 12 20 17l5-11-10-7q8-12 10-24z"),
    line("M69 127l-7-2M68 102q-5 8-6 16", 0.8),
    GATHERED[suit],
    at({ x: 77, y: 140, turn: 22, scale: 0.9 }, hand),
    band(main, "M78 134l-4 10", 3.4),
    shape(ink.PAPER, "M119 90q14 2 19 30l10-5 7 9q-8 14-21 15-12-6-17-32z"),
    line("M138 120l-4 7M126 104q1 10 4 17", 0.8),
    band(main, "M148 115l7 9", 3.4),
    holding(suit, 157, 112),
    at(head, ladysHead(dress, crowned)),
  ];
}
