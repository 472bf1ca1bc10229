// The strokes of the pack. A card is 200 by 290, and every shape has a dark outline.

import { INK, PAPER } from "./inks.mjs";

const join = (parts) => parts.flat(Infinity).filter(Boolean).join("");
const round = (number) => Math.round(number * 100) / 100;

export const shape = (fill, d) => `<path fill="${fill}" d="${d}"/>`;

/** A colour with no outline. */
export const wash = (fill, d, opacity = 1) =>
  `<path fill="${fill}" stroke="none" opacity="${opacity}" d="${d}"/>`;
export const shade = (d) => wash(INK, d, 0.2);
export const shine = (d) => wash(PAPER, d, 0.45);

export const line = (d, width = 1, colour = INK) =>
  `<path stroke="${colour}" stroke-width="${width}" d="${d}"/>`;

/** A row of beads along a path. */
export const beads = (d, size, gap, colour) =>
  `<path stroke="${colour}" stroke-width="${size}" stroke-dasharray="0 ${round(gap)}" d="${d}"/>`;

/** An outlined band along a path: a braid, a strap, a stem. */
export const band = (colour, d, width) => line(d, width + 2.4) + line(d, width, colour);

export const circle = (r, x = 0, y = 0) =>
  `M${x} ${y - r}a${r} ${r} 0 0 1 0 ${2 * r} ${r} ${r} 0 0 1 0 ${-2 * r}z`;
export const disc = (fill, r, x = 0, y = 0) => shape(fill, circle(r, x, y));

export function at({ x = 0, y = 0, scale = 1, turn = 0, flip = false }, ...parts) {
  const moves = [
    (x || y) && `translate(${round(x)} ${round(y)})`,
    turn && `rotate(${round(turn)})`,
    (flip || scale !== 1) && `scale(${flip ? -scale : scale} ${scale})`,
  ];
  return `<g transform="${moves.filter(Boolean).join(" ")}">${join(parts)}</g>`;
}

export const outlined = (width, ...parts) => `<g stroke-width="${width}">${join(parts)}</g>`;

/** The parts, and their reflection in the upright line through `x`. */
export const mirrored = (x, ...parts) => join(parts) + at({ x: 2 * x, flip: true }, parts);

/** The parts, repeated round the origin. */
export const around = (count, ...parts) =>
  join(Array.from({ length: count }, (_, step) => at({ turn: (360 * step) / count }, parts)));

export const svg = (...parts) =>
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 290">' +
  `<g fill="none" stroke="${INK}" stroke-width="1.5" stroke-linecap="round" ` +
  `stroke-linejoin="round">${join(parts)}</g></svg>`;
