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
  outlined(1.9, disc(ink.BRIGHT_GOLD, 30)),
  wash(ink.OCHRE, "M23-18A29 29 0 0 1-18 23 35 35 0 0 0 23-18z", 0.55),
  line("M-25.5-9A27 27 0 0 1-9-25.5", 2, ink.PAPER),
  beads(circle(24.6), 2.3, (2 * Math.PI * 24.6) / 24, ink.OCHRE),
  wash(ink.PALE_GOLD, circle(20.5)),
  line(circle(20.5), 1.2, ink.WOOD),
  device,
];

const rosette = [
  at({ turn: 22.5 }, around(8, wash(ink.WINE, circle(1.5, 0, -16)))),
  at({ turn: 45 }, around(4, wash(ink.OCHRE, "M0-4C-6-9-3-14 0-18 3-14 6-9 0-4z"))),
  around(4, wash(ink.RED, "M0-3C-8-10-4-15 0-19.5 4-15 8-10 0-3z")),
  outlined(0.9, disc(ink.BRIGHT_GOLD, 4.6)),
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
    shape(ink.SKY, `M-8 0l-3 ${24 - blade}Q-9 ${9 - blade} 0 ${-blade}q9 9 11 24L8 0z`),
    wash(ink.BLUE, `M0 0V${1 - blade}q8.4 9 10.3 23L7.4 0z`),
    line(`M-4.4-10l-2 ${34 - blade}`, 1.8, ink.PAPER),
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
  at({ x: 3, y: 4, turn: 52, scale: 0.6 }, outlined(2, leaf(ink.LEAF))),
  at({ x: 4, y: -2, turn: 14, scale: 0.68 }, outlined(1.8, leaf())),
  shape(ink.BARK, "M-4-2l6-7 6 5L-3 10z"),
  outlined(1, shape(ink.PALE_GOLD, "M2-9q6-1 6 5-6 1-6-5z")),
];

/** A baton of chestnut wood, sawn end up, which still puts out leaves. */
export function baton(length = 110) {
  const y = (part) => Math.round(length * (part - 0.5));
  const [top, grip, foot] = [y(0) + 5, y(0.7), y(1) - 3];
  const left = `M-12 ${top}Q-15 ${y(0.14)}-11 ${y(0.26)}T-8 ${y(0.55)}L-5 ${y(0.9)}L-7 ${foot}`;
  const right = `L5 ${y(0.9)}L7 ${y(0.58)}Q11 ${y(0.42)} 10.5 ${y(0.3)}T12.5 ${top + 2}z`;
  return [
    at({ x: 9, y: y(0.42) }, stub),
    at({ x: -7.5, y: y(0.6), flip: true }, stub),
    shape(ink.BARK, `${left}q7 5 14 0${right}`),
    shade(`M5 ${top}L2 ${foot + 2}l5-2${right}`),
    line(`M-8 ${top + 8}Q-5 ${y(0.3)}-4 ${y(0.62)}`, 2.2, ink.GOLD),
    line(`M-3 ${top + 6}v7M7 ${top + 7}L6 ${y(0.26)}M0 ${y(0.33)}q2 8 0 ${y(0.74)}`, 0.8),
    outlined(0.9, shape(ink.WOOD, `M1 ${y(0.18)}q5 5 0 11-5-6 0-11z`)),
    shape(ink.PALE_GOLD, `M-12 ${top}c1-7 24.5-5 24.5 2-1 6-24.5 5-24.5-2z`),
    line(`M-5 ${top}c1-2 11-1 11 1-1 2-8 1-8 0`, 0.8, ink.WOOD),
    outlined(1.1, shape(ink.GREEN, `M-7.5 ${grip}h14.5l-1 19H-6z`)),
    line([6, 11, 16].map((down) => `M-6 ${grip + down}l12-3`).join(""), 1.3, ink.LEAF),
  ];
}
