import { DRESS, hand, holding } from "./dress.mjs";
import { kingsHead } from "./heads.mjs";
import * as ink from "./inks.mjs";
import { at, band, beads, disc, line, mirrored, outlined, shade, shape, wash } from "./pen.mjs";

const ermine = (...tails) => tails.map(([x, y]) => wash(ink.INK, `M${x} ${y}q3 6 0 7-3-1 0-7z`));
const lozenges = (colour, ...places) =>
  places.map(([x, y]) => wash(colour, `M${x} ${y - 4}l3 4-3 4-3-4z`));

/** The king stands in a long robe, under a mantle edged with ermine. */
export function king(suit) {
  const dress = DRESS[suit];
  const { main, second, third } = dress;
  return [
    // The mantle, behind.
    shape(main, "M72 88C52 104 48 180 36 258q30 10 62 4 34 6 64-4C150 190 146 110 124 88z"),
    shade("M60 150q-4 60-12 110l12 2zM138 140q4 70 12 120l-14 2z"),
    mirrored(98, shape(third, "M82 254q-4 8-14 12-1 5 8 4l18-3v-13z")),
    // The robe.
    shape(second, "M78 90h40l8 164q-28 8-56 0z"),
    line("M88 160l-3 80M108 160l3 80"),
    band(third, "M98 110v132", 9),
    lozenges(ink.PAPER, [98, 126], [98, 170], [98, 186], [98, 202], [98, 218], [98, 232]),
    shape(ink.PALE_GOLD, "M71 240q27 7 54 0l1 15q-28 8-56 0z"),
    line("M75 252l5-7 5 9 5-8 5 9 5-9 5 9 5-9 5 7 5-8", 1.3, ink.RED),
    band(ink.WINE, "M78 150q20 7 40 0", 7),
    beads("M82 151q16 6 34 0", 2.6, 6.4, ink.GOLD),
    outlined(1, disc(ink.GOLD, 6, 98, 154), disc(third, 2.6, 98, 154)),
    // Its edges.
    mirrored(
      98,
      shape(ink.PAPER, "M74 100C72 160 66 210 58 261l14 2C78 210 83 160 84 100z"),
      ermine([77, 130], [74, 176], [72, 198], [69, 222], [66, 246]),
      lozenges(ink.PALE_GOLD, [57, 190], [54, 212], [50, 234], [46, 252]),
    ),
    // One hand on the belt, the other raised.
    shape(main, "M70 92C54 100 44 124 44 140q2 10 16 30l16-14-2-16-10-5 12-22z"),
    shade("M46 144q14 4 28 12l-14 14z"),
    line("M64 135l-8-3M58 116q2 6 7 9"),
    at({ x: 77, y: 146, turn: 8 }, hand),
    band(ink.PALE_GOLD, "M75 139q1 16-13 30", 4),
    shape(main, "M122 92q14 6 18 30l8-4 13 10q-4 26-19 42-16-16-22-50z"),
    shade("M160 130q-4 24-18 40-4-4-7-10 14-10 17-33z"),
    line("M140 122q-1 6-5 10"),
    band(ink.PALE_GOLD, "M147 119l14 8", 4),
    holding(suit, 157, 114),
    // The cape, and the chain over it.
    shape(ink.PAPER, "M88 78Q66 82 60 104q8 10 18 8 10 8 20 5 10 3 20-5 10 2 18-8-6-22-28-26z"),
    ermine([69, 98], [78, 88], [82, 102], [127, 98], [118, 88], [114, 102]),
    band(ink.GOLD, "M80 84q2 24 18 28 16-4 18-28", 2.4),
    outlined(1, disc(ink.GOLD, 6, 98, 116), disc(ink.RED, 2.6, 98, 116)),
    at({ x: 97, y: 58, scale: 1.2, flip: dress.turned }, kingsHead(dress)),
  ];
}
