// Our own pack, with the suits of Italy and Spain.

import { ace } from "./aces.mjs";
import { land } from "./island.mjs";
import { king } from "./king.mjs";
import { page, sbiru } from "./knaves.mjs";
import { knight } from "./knight.mjs";
import { lady } from "./lady.mjs";
import { number } from "./numbers.mjs";
import { svg } from "./pen.mjs";

const FIGURES = { sbiru, page, lady, queen: (suit) => lady(suit, true), knight, king };

/** Return each drawing's SVG by its subject and suit, such as `7-D` or `knight-S`. */
export function drawings() {
  const drawn = {};
  for (const suit of "DHSC") {
    drawn[`A-${suit}`] = svg(ace(suit));
    for (const rank of "234567") drawn[`${rank}-${suit}`] = svg(number(rank, suit));
    for (const [name, figure] of Object.entries(FIGURES)) {
      drawn[`${name}-${suit}`] = svg(land(suit, name === "king"), figure(suit));
    }
  }
  return drawn;
}
