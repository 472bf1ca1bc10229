import { pack } from "../settings";

/** Each suit's outline, centred on the origin in a box of 20 by 20. */
const FRENCH: Record<string, string> = {
  D: "M0-10.5Q3.5-4.5 8.5 0 3.5 4.5 0 10.5-3.5 4.5-8.5 0-3.5-4.5 0-10.5z",
  H: "M0 9.5C-2.5 5-9.5 1.5-9.5-4A4.9 4.9 0 0 1 0-5.2 4.9 4.9 0 0 1 9.5-4C9.5 1.5 2.5 5 0 9.5z",
  S: "M0-10.5C2.5-6 9-3 9 2A4.3 4.3 0 0 1 1 4Q1.3 8 4 10H-4Q-1.3 8-1 4A4.3 4.3 0 0 1-9 2C-9-3-2.5-6 0-10.5z",
  C: "M-2.6-2A4.6 4.6 0 1 1 2.6-2 4.6 4.6 0 1 1 .9 3.5Q1.2 8 4 10H-4Q-1.2 8-.9 3.5A4.6 4.6 0 1 1-2.6-2z",
};

/** A coin, a cup, an upright sword and a leaning baton. */
const LATIN: Record<string, string> = {
  D: "M0-9a9 9 0 0 1 0 18A9 9 0 0 1 0-9zM0-5l1.5 3.5L5 0 1.5 1.5 0 5l-1.5-3.5L-5 0l3.5-1.5z",
  H: "M-8-9H8C8-3 6 1 1.2 2v3.5Q2 8 6 8v1.5H-6V8q4 0 4.8-2.5V2C-6 1-8-3-8-9z",
  S: "M0-10.5l2.3 3.6L1.9 3H6.5v1.2H.7v4l.9.9L0 10.5l-1.6-1.4.9-.9v-4H-6.5V3h4.6L-2.3-6.9z",
  C: "M2.7-9.8 5.6-9.0 7.7-6.8 4.6-2.6 6.5-2.3 6.4-1.7 2.5-0.3-4.2 8.0-4.4 9.5-6.6 8.1-5.4 7.3-2.5 1.2-2.9-2.7-2.4-3.1-1.3-1.7z",
};

/** The suit's outline in the player's pack. */
export const suitPath = (suit: string): string => (pack.value === "french" ? FRENCH : LATIN)[suit];

/** The classes that give a suit its ink in the player's pack. */
export const suitInk = (suit: string): string =>
  `suit-${suit} ${pack.value === "french" ? "french" : "latin"}`;

export const WILD_SEVEN = "7H";
export const SETTEBELLO = "7D";

export function Suit({ suit }: { suit: string }) {
  return (
    <svg class="suit" viewBox="-11 -11 22 22" aria-hidden="true">
      <path d={suitPath(suit)} />
    </svg>
  );
}
