// The four emblems, each centred on the origin.

import * as ink from "./inks.mjs";
import {
  around,
  at,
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
import { leaf } from "./plants.mjs";

/** A coin 60 across, struck with a rosette unless another device is given. */
export const coin = (device = rosette) => [
  outlined(1.8, disc(ink.GOLD, 30)),
  wash(ink.OCHRE, "M23-18A29 29 0 0 1-18 23 36 36 0 0 0 23-18z", 0.6),
  line("M-25-9A26.5 26.5 0 0 1-9-25", 2, ink.PALE_GOLD),
  beads(circle(25), 2.4, (2 * Math.PI * 25) / 28, ink.WINE),
  outlined(1, disc(ink.PALE_GOLD, 20.5), device),
];

const rosette = [
  at({ turn: 22.5 }, around(8, wash(ink.OCHRE, "M0-20l3.5 7L0-6l-3.5-7z"))),
  around(8, shape(ink.GOLD, "M0-4C-7-10-3-16 0-19 3-16 7-10 0-4z")),
  disc(ink.RED, 6.5),
  wash(ink.PALE_GOLD, circle(2.2)),
];

/** A cup 56 wide and 70 tall. */
export const cup = [
  shape(ink.GOLD, "M-4 2h8v16q2 8 15 11v2h-38v-2q13-3 15-11z"),
  shade("M1 2h3v16q2 8 15 11H8Q2 25 1 18z"),
  shape(ink.RED, "M-20 29q20-3 40 0l2 5q-22 3-44 0z"),
  shape(ink.GREEN, "M-9 14q0-5 9-5t9 5-9 5-9-5z"),
  shine("M-6 13q1-2 5-2l-1 3z"),
  shape(ink.RED, "M-25-28C-27-8-18 5 0 5S27-8 25-28z"),
  wash(ink.WINE, "M24.5-26C26-10 19 2 6 4 15-3 18-14 17-26z"),
  shine("M-20-20h4q0 6 2 10l-3 2q-3-5-3-12z"),
  outlined(
    1,
    mirrored(0, shape(ink.GOLD, "M-3 5Q-17 3-21-8-10-10-3 5z")),
    shape(ink.PALE_GOLD, "M0 5Q-11-4 0-14 11-4 0 5z"),
  ),
  shape(ink.GOLD, "M-28-31q28-8 56 0l-2 8q-26 7-52 0z"),
  outlined(1, shape(ink.WINE, "M-26-31q26-7 52 0-26 6-52 0z")),
  beads("M-22-24.5q22 5 45 0", 2, 5.5, ink.WINE),
];

/** A sword, point up, whose hilt keeps its size whatever the length. */
export function sword(length = 110) {
  const blade = length - 30;
  return at(
    { y: length / 2 - 30 },
    shape(ink.SKY, `M-7 0l-1.5 ${20 - blade}Q-7 ${8 - blade} 0 ${-blade}q7 8 8.5 20L7 0z`),
    wash(ink.BLUE, `M0 0V${1 - blade}q6.5 8 7.8 19L6.4 0z`),
    line(`M-4-10l-1 ${30 - blade}`, 1.6, ink.PAPER),
    line(`M0 0V${-blade}`, 0.9),
    shape(ink.RED, "M-3.5 3h7q2.5 9 0 19h-7q-2.5-10 0-19z"),
    line("M-4 11l8-3M-4 16l8.5-3M-3 21l7-3", 0.9),
    shape(
      ink.GOLD,
      "M0-9Q4-2 11-2q5 0 6-4 6 1 4 6-3 6-11 5L0 6-10 5q-8 1-11-5-2-5 4-6 1 4 6 4 7 0 11-7z",
    ),
    disc(ink.GOLD, 5, 0, 25),
    outlined(0.8, disc(ink.RED, 2.4)),
  );
}

/** A lopped branch on a baton's right side, and the shoot that has grown from it. */
const stub = [
  at({ x: 6, y: 1, turn: 62, scale: 0.56 }, outlined(2, leaf(ink.LEAF))),
  at({ x: 6, y: -2, turn: 14, scale: 0.56 }, outlined(2, leaf())),
  shape(ink.BARK, "M-3-2l6-6 5 4L-2 9z"),
  outlined(1, shape(ink.PALE_GOLD, "M3-8q5-1 5 4-5 1-5-4z")),
];

/** A baton of chestnut wood, sawn end up, which still puts out leaves. */
export function baton(length = 110) {
  const y = (part) => Math.round(length * (part - 0.5));
  const [top, foot] = [y(0) + 4, y(1) - 2];
  return [
    at({ x: 8, y: y(0.36) }, stub),
    at({ x: -6.5, y: y(0.58), flip: true }, stub),
    shape(
      ink.BARK,
      `M-11 ${top}Q-13 ${y(0.14)}-9 ${y(0.26)}T-6.5 ${y(0.55)}L-4 ${y(0.9)}l-2 ${foot - y(0.9)}q6 4 12 0L4 ${y(0.9)}L6 ${y(0.58)}Q9.5 ${y(0.42)} 9 ${y(0.3)}T11 ${top + 2}z`,
    ),
    shade(
      `M4 ${top}L2 ${foot + 1}h4L4 ${y(0.9)}L6 ${y(0.58)}Q9.5 ${y(0.42)} 9 ${y(0.3)}T11 ${top + 2}z`,
    ),
    line(`M-7 ${top + 8}Q-4 ${y(0.3)}-3 ${y(0.6)}`, 2, ink.GOLD),
    line(
      `M-3 ${top + 6}v7M6 ${top + 7}l-1 ${y(0.24) - top}M0 ${y(0.33)}q2 8 0 ${y(0.64)}M1 ${y(0.6)}v${y(0.6)}`,
      0.8,
    ),
    outlined(0.9, shape(ink.WOOD, `M1 ${y(0.18)}q4 5 0 10-4-5 0-10z`)),
    shape(ink.PALE_GOLD, `M-11 ${top}c1-6 22-4 22 2-1 5-22 4-22-2z`),
    line(`M-5 ${top}c1-2 10-1 10 1-1 2-7 1-7 0`, 0.8, ink.WOOD),
    outlined(1.1, shape(ink.GREEN, `M-6 ${y(0.76)}h12l-.5 12h-11z`)),
    line(`M-5 ${y(0.76) + 6}l10-2M-5 ${y(0.76) + 10}l10-2`, 0.8),
  ];
}
