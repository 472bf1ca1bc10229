import { DRESS, hand, holding } from "./dress.mjs";
import { pagesHead } from "./heads.mjs";
import * as ink from "./inks.mjs";
import { collar, puff } from "./knaves.mjs";
import { at, band, beads, circle, disc, line, outlined, shade, shape, wash } from "./pen.mjs";

const HOOF = "#4a3a34";

/** A horse that steps to the left, with one foreleg raised. */
function horse({ horse: coat, mane, second, third }) {
  const farLegs =
    "M72 190l2 36 1 26-4 10h11l2-12 0-24 8-32zM128 190q-2 16 8 32l-6 30-5 9h11l3-10 9-30-2-28z";
  return [
    shape(mane, "M160 162c22-6 28 16 22 38-3 14 0 24 4 32-14-2-20-16-18-32 1-14 0-24-8-28z"),
    line("M170 168q9 10 5 30-2 14 2 24", 0.8),
    shape(coat, farLegs),
    shade(farLegs),
    shape(HOOF, "M71 260h12l1 7H67zM125 259h12v7h-16z"),
    shape(mane, "M48 106c22-6 36 12 38 24l6 4-3 4 8 16-26 2z"),
    shape(
      coat,
      "M44 110l-2-12q7 3 9 11C70 110 76 136 88 154q22 8 46 0c22-4 36 10 33 32-1 14-5 22 1 36l-2 30 1 10h-12l2-11-1-26q-14-10-19-24-24 10-54 4-10 2-18-3l-23 1 6 18 7 6-8 7-7-9-11-23q-1-7 6-9l19-7C50 170 54 158 52 144l-8 1-9 12q-7 5-13-1-4-4-1-9l10-24q4-10 13-13z",
    ),
    shade("M83 205q30 6 54-4l-3-9q-26 10-51 13zM52 144q8-3 9-12 2 14-8 22z"),
    shape(HOOF, "M154 260h13l1 8h-18zM55 226l5 7-9 7-5-7z"),
    line("M52 144q8-4 7-14M137 201q-4-14 2-24M66 202q10-4 12-16M22 153l7-1"),
    shape(mane, "M48 108q-14 0-18 14 10-1 13-6 6 0 5-8z"),
    wash(ink.INK, circle(2.2, 40, 127) + circle(1.2, 24, 147)),
    line("M36 124q4-3 8 0", 0.9),
    band(third, "M51 114q1 16-17 38M26 138l13 10", 2),
    band(third, "M54 174q18 4 34-14M136 166q14 10 29 8", 5),
    beads("M57 174q16 3 31-14M140 168q12 8 24 6", 2.4, 6, ink.PALE_GOLD),
    shape(second, "M86 152q26 8 50 0l2 42q-26 8-52 0z"),
    line("M90 160v31q22 6 44 0l-1-31", 2, ink.PAPER),
    beads("M87 198q25 8 52 0", 4, 6.4, third),
    outlined(0.9, disc(ink.GOLD, 3, 34, 150)),
  ];
}

/** The page again, on horseback. */
export function knight(suit) {
  const dress = DRESS[suit];
  const { main, second, third } = dress;
  return [
    shape(third, "M118 82q18 34 42 62-16 12-40 6z"),
    shade("M122 110q8 20 22 40l-24 0z"),
    horse(dress),
    // The leg, in its stirrup.
    shape(third, "M104 146q-14 12-14 26l8 16 14-3-5-12q14-6 19-21z"),
    shape(ink.WOOD, "M93 180l17-5 2 8-2 1q3 14 2 30l-24 4q-3-3 12-10l-4-20z"),
    line("M97 208v10l8-1v-11", 1.6, ink.GOLD),
    shape(main, "M98 130q-6 10-6 20 18 12 40 6 0-16-7-26z"),
    band(ink.PALE_GOLD, "M93 150q18 11 38 6", 3.4),
    shape(main, "M101 76l-11 6q0 26 8 50h27q6-24 6-50l-11-6z"),
    band(second, "M126 84l-25 42", 6),
    band(ink.WOOD, "M98 131q14 4 27 0", 4),
    // The reins in one hand.
    line("M34 150q26 14 42-20", 1.6, ink.WINE),
    shape(second, "M92 84q-8 12-8 28l-8 8 6 9 14-11 4-22z"),
    at({ x: 79, y: 124, turn: 135, scale: 0.9 }, hand),
    band(ink.PAPER, "M76 120l6 8", 3),
    shape(second, "M128 82q12 6 14 32l8-3 6 10q-8 10-19 11-10-8-12-30z"),
    band(ink.PAPER, "M150 111l6 10", 3),
    at({ x: 93, y: 88, scale: 0.85 }, puff(main, ink.PAPER)),
    at({ x: 128, y: 88, scale: 0.85, flip: true }, puff(main, ink.PAPER)),
    holding(suit, 160, 111),
    at({ x: 108, y: 52, scale: 1.08, flip: true }, pagesHead(dress)),
    at({ x: 109, y: 79, scale: 0.9 }, collar),
  ];
}
