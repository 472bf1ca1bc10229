// The courts' heads, 32 wide, centred on the origin and looking a little to the right.

import * as ink from "./inks.mjs";
import {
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
  wash,
} from "./pen.mjs";

const eye = (x, flip) =>
  at(
    { x, y: -1.5, flip },
    wash(ink.PAPER, "M-3.5 0Q0-3 3.5 0 0 2.5-3.5 0z"),
    wash(ink.INK, circle(1.7, flip ? -0.6 : 0.6, -0.2)),
    line("M-3.5.3Q0-3.2 3.7 0", 1.1),
    line("M-3.2-5Q1-7.2 4.2-4.2", 1),
  );

const neck = [shape(ink.SKIN, "M-7 10v15q7 6 14 0V10z"), shade("M-7 14q6 9 14 5v3q-8 3-14-3z")];

const face = [
  shape(ink.SKIN, "M-14-12C-16 2-13 11-6 17q7 5 13 0C13 11 16 2 15-12 12-22-11-22-14-12z"),
  wash(ink.RED, circle(3.6, -7, 6.5) + circle(2.6, 11, 6), 0.25),
  eye(-4.5, true),
  eye(8.5, false),
  line("M3-3q.5 5 2.6 8.5Q4 7.5 1 6.6", 0.9),
  wash(ink.RED, "M-2 10.8q3-1 4.5-.2 1.5-.8 4.3 0Q2.5 16.5-2 10.8z"),
  line("M-2.5 10.5q5 3 9.6-.2", 0.7),
];

const moustache = (hair) =>
  outlined(0.9, shape(hair, "M3 8Q-3 6-7 11q-2 1-4-1 2 6 9 3l5-2 5 2q6 2 8-4-2 2-4 1Q8 6 3 8z"));

const bob = (hair) => [
  shape(hair, "M-14-16C-24-6-18 4-23 11q2 9 13 6h20q11 2 12-6-4-7 0-15Q20-24 0-23z"),
  line("M-17-2q1 8-2 13M18 0q-1 7 1 11", 0.8),
];

const fringe = (hair) => shape(hair, "M-16-14v15q5-4 6-11 8 1 13-3 5 4 11 3l2 8v-13z");

/** A crown that stands on the origin, open or over a cap. */
export const crown = (cap) => [
  cap && shape(cap, "M-15-4C-20-26 20-26 15-4z"),
  shape(ink.GOLD, "M-16 0l-6-19q7 8 9 8t3-10q3 9 5 9t5-13q3 13 5 13t5-9q1 10 3 10t9-8L16 0z"),
  outlined(
    0.8,
    mirrored(0, disc(ink.PAPER, 2, 22, -20), disc(ink.PAPER, 2, 10, -22)),
    disc(ink.RED, 2.6, 0, -26),
  ),
  shape(ink.PALE_GOLD, "M-17-5q17-4 34 0l-1 7q-16-4-32 0z"),
  beads("M-11-2.6q11-2 23 0", 3.2, 11, ink.RED),
  beads("M-5.5-3.3h12", 2.4, 11, ink.GREEN),
];

const BEARDS = {
  long: "M-14 2q3 7 9 7l7 7 8-7q4-2 5-7C19 20 10 32 2 40-8 32-17 20-14 2z",
  forked: "M-14 2q3 7 9 7l7 7 8-7q4-2 5-7 4 18-3 33L2 28l-9 7C-14 26-16 14-14 2z",
  round: "M-14 2q3 7 9 7l7 7 8-7q4-2 5-7C19 20 10 28 2 28S-18 20-14 2z",
};

export const kingsHead = ({ hair, beard, main }) => [
  bob(hair),
  neck,
  face,
  outlined(1.1, shape(hair, BEARDS[beard])),
  line("M-8 15q0 6 3 10M2 19v6M11 15q0 6-2 10", 0.7),
  moustache(hair),
  at({ x: 0.5, y: -12 }, crown(main)),
];

/** The sbiru wears the shepherds' long cap, which falls to one side. */
export const sbirusHead = ({ dark, cap }) => [
  shape(dark, "M-14-14q-7 10-3 22l8 4h20q8-10 6-26z"),
  neck,
  face,
  shape(ink.SKIN, "M-14-2q-5-3-5 2t6 7"),
  wash(dark, "M-15-12h6l-2 17-3 1z"),
  moustache(dark),
  shape(cap, "M16-12C18-30 4-37-10-33-24-29-31-14-29 2q6 2 9-6l4-8z"),
  shade("M-8-27Q-22-20-24 2q3-2 4-6l4-8z"),
  band(ink.GOLD, "M-15-11q15-7 31-1", 4),
  outlined(1, shape(ink.GOLD, "M-27 2q-6 6-4 13h8q2-7-4-13z")),
];

export const pagesHead = ({ dark, cap, plume }) => [
  bob(dark),
  neck,
  face,
  fringe(dark),
  shape(plume, "M6-22C0-42-22-44-33-26l6-1-4 7 8-4-2 6 8-7Q-6-28 6-22z"),
  line("M4-23Q-10-40-27-29", 0.8),
  shape(cap, "M-17-11C-28-18-14-28 2-28s27 8 15 16z"),
  line("M-8-25l-3 9M2-26v9M12-24l2 8", 1.4, ink.PALE_GOLD),
  band(ink.GOLD, "M-16-12q16-5 32-1", 3.2),
];

/** The donna wears the mesaru, a veil that falls behind her shoulders; a queen adds a crown. */
export const veil = ({ veil: colour }) => [
  shape(colour, "M0-26C-28-26-22 8-33 40q-4 16-3 30 36 10 72 0 1-14-3-30C22 8 28-26 0-26z"),
  wash(ink.OCHRE, "M-16 0h32l8 40h-48z", 0.35),
];

export const ladysHead = ({ dark, veil: colour }, crowned) => [
  shape(dark, "M-15-12q-6 16-1 28h33q5-12-1-28z"),
  neck,
  face,
  outlined(1.1, shape(dark, "M-16 3C-20-16-8-22 2-21 12-22 20-14 16 2Q13-10 3-14-8-8-13-6z")),
  shape(colour, "M-20 8C-26-16-14-27 0-27S26-16 20 8C19-10 12-19 1-19S-19-10-20 8z"),
  beads("M-20-4Q-16-23 0-23T21-3", 2, 5, ink.RED),
  outlined(0.8, disc(ink.GOLD, 2.3, -14, 11), disc(ink.GOLD, 2.3, 15, 11)),
  beads("M-7 24q7 8 15 0", 3.2, 3.4, ink.RED),
  crowned && at({ y: -21, scale: 0.8 }, crown()),
];
