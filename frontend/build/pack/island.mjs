// Corsica: its outline, a Genoese tower, a mouflon, and the land that each court stands on.

import * as ink from "./inks.mjs";
import { around, at, band, circle, line, outlined, shade, shape, wash } from "./pen.mjs";

/** The island, 100 tall, centred on the origin. */
export const outline = (colour) =>
  shape(
    colour,
    "M12-50l4 1 1 12-2 8 4 7 2 16 1 11-5 10-1 12-2 6-3 5 1 4-4 8-5-2-2-4-8-3-3-4 5-4-7-2-2-3 4-6-7 1-1-4 5-5-6-5-1-4 4-3-4-5 4-4 2-7 7-4 7-2 4-5 5 1 2 2 1-7z",
  );

/** A watchtower 60 tall, standing on the origin. */
export const tower = [
  shape(ink.STONE, "M-17 0l5-22v-22h24v22l5 22z"),
  shape(ink.STONE, "M-12-43l-4-5v-12h6v4h6.5v-4h7v4H10v-4h6v12l-4 5z"),
  shade("M5-43h7v21l5 22H8L5-22z"),
  line("M-13-22h26M-16-49h32M-9-49v5M-3-49v5M3-49v5M9-49v5M-10-14h7M2-9h8M-12-5h8M3-17h5", 0.9),
  shape(ink.INK, "M-3-26v-8q3-5 6 0v8z"),
];

/** A mouflon 50 wide, standing on the origin. */
export const mouflon = outlined(
  1.2,
  shape(
    ink.WOOD,
    "M-17-26q12 2 23-2l6-10q6-3 9 1l6 7-3 3-7-2q0 10-5 15l-1 14H8L6-13q-8 2-15 0l-5 5v8h-3l-1-11q-5-9 1-15z",
  ),
  wash(ink.PAPER, "M-9-24.5h10q-1 7-5 7t-5-7z"),
  band(ink.STONE, "M17-38C14-48 1-45 3-36q2 6 8 4", 3.2),
  line("M19-34h.1", 1.8),
);

export const waves = (d) => line(d, 1, ink.PAPER);

export const boat = outlined(
  1.1,
  shape(ink.PAPER, "M-13-6 9-32Q6-18 10-6z"),
  shape(ink.RED, "M-15-4h30l-5 6h-20z"),
);

const tree = (x, y, scale) =>
  at(
    { x, y, scale },
    shape(ink.WOOD, "M-4 0q2-8 0-18h8Q2-8 5 0z"),
    shape(
      ink.LEAF,
      "M-12-15c-10 0-11-12-4-15-2-10 8-14 12-11 6-7 18-1 16 6 10 2 9 13 4 15 0 7-10 8-13 4-4 4-12 4-15 1z",
    ),
    line("M-11-26q3 3 6 1M2-32q3 3 6 0M3-23q4 2 7-1", 0.9),
  );

const hamlet = [
  shape(ink.STONE, "M-5 0v-32h10V0z"),
  shape(ink.RED, "M-6-32 0-44l6 12z"),
  shape(ink.PAPER, "M-20 0v-12h16V0zM4 0v-16h14V0z"),
  shape(ink.RED, "M-22-12l4-6h11l4 6zM2-16l4-6h10l4 6z"),
  line("M0-27v3M-15-7v2M-9-7v2M11-11v3", 2),
];

const SCENES = {
  D: [
    wash(ink.SKY, "M12 232h176v30H12z"),
    waves("M18 240q4 3 8 0t8 0 8 0M26 248q4 3 8 0t8 0M130 240q4 3 8 0t8 0"),
    at({ x: 32, y: 231, scale: 0.85 }, boat),
    shape(ink.OCHRE, "M140 258l10-15 6-11h26l6 5v21z"),
    at({ x: 169, y: 233, scale: 0.72 }, tower),
  ],
  H: [
    at({ x: 166, y: 228, scale: 0.95 }, hamlet),
    shape("#c9d88f", "M12 232q22-12 60 8 60-8 74-12t42 0v32H12z"),
    line("M20 236l-3 16M30 236v16M40 238l3 13M156 234l-5 16M166 233v18M176 234l4 17", 2, ink.GREEN),
  ],
  S: [
    shape(
      "#c5d3dd",
      "M12 232l9-24 6 9 7-19 12 28 8-6 30 20 48-10 14-24 6 8 10-28 8 21 6-9 12 26v36H12z",
    ),
    wash(
      ink.BLUE,
      "M34 198l12 28-6 26-4-30zM162 186l8 21 2 42-9-28zM176 198l12 26v24l-9-22z",
      0.35,
    ),
  ],
  C: [
    shape("#c9d88f", "M12 238q40-10 88 6 48-16 88-10v26H12z"),
    tree(32, 240, 0.9),
    tree(166, 240, 1.05),
  ],
};

const SKIES = { D: "#f7cf62", H: "#f3a58e", S: "#9cc8e4", C: "#c9dc86" };

const swift = (x, y) => line(`M${x} ${y}q4-4 7 1 3-5 7-1`, 1);

/** A sky with a pale sun behind the figure's head. A king's sun has rays. */
const sky = (colour, rays) => [
  '<linearGradient id="sky" x2="0" y2="1">',
  `<stop stop-color="${colour}" stop-opacity=".75"/>`,
  `<stop offset="1" stop-color="${colour}" stop-opacity=".2"/></linearGradient>`,
  wash("url(#sky)", "M0 0h200v256H0z"),
  at(
    { x: 100, y: 66 },
    rays && around(18, wash(ink.PAPER, "M0 0l-20-220h40z", 0.5)),
    wash(ink.PAPER, circle(52), 0.4),
    wash(ink.PAPER, circle(44), 0.8),
  ),
  !rays && [swift(160, 141), swift(174, 150)],
];

/** The ground under a court, and the view behind: the coast, vineyards, peaks or chestnut woods. */
export const land = (suit, rays) => [
  '<clipPath id="frame"><rect x="6" y="6" width="188" height="278" rx="11"/></clipPath>',
  '<g clip-path="url(#frame)" stroke-width=".9">',
  sky(SKIES[suit], rays),
  at({ x: -8, y: -20, scale: 1.08 }, SCENES[suit]),
  shape(ink.STONE, "M0 254q50-7 100-3t100 1v40H0z"),
  wash(ink.OCHRE, "M48 269q52-10 104 0-52 10-104 0z", 0.4),
  line("M22 274l-2-6M25 274v-8M28 274l3-6M172 274l-3-6M175 274v-8M178 274l2-6", 1.2, ink.GREEN),
  "</g>",
];
