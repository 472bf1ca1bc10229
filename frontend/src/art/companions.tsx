// Those who join a regular when a level has several seats. They are of the regular's age, and are
// women and men in turn, as their names are.

import { INK, type Look, SNOW, stroke } from "./look";
import { REGULARS } from "./regulars";

const RED = "#c8372a";
const GOLD = "#e9b339";
const WALLS = ["#f2b8b0", "#9cc7e0", "#f3dc9a", "#b9d39a", "#cdb6dc"];
const COATS = ["#25587a", "#a63a22", "#2f6b4a", "#6d2f5a", "#8a5a10"];
const SKINS = ["#f6c9a0", "#d9a070", "#f0c298", "#c68a5a", "#eab88a"];

const smile = <path d="M27.5 40.5q4.5 3.5 9 0" {...stroke("#a8382a", 1.8)} />;
const earrings = <path d="M18 38.5v.1M46 38.5v.1" {...stroke(GOLD, 3.6)} />;
const parted = (hair: string) => (
  <path d="M17 34C12 16 24 12 32 13c8-1 20 3 15 21q-3-11-15-14-12 3-15 14z" fill={hair} />
);

const STYLES = [
  (hair: string) => (
    <>
      <path d="M18 32q-4 10-2 24M46 32q4 10 2 24" {...stroke(hair, 6)} />
      <path d="M13 53h6M45 53h6" {...stroke(RED, 2.4)} />
      {parted(hair)}
      {smile}
    </>
  ),
  (hair: string) => (
    <>
      <path d="M18 33V22h28v11l-3-8H21z" fill={hair} />
      <path d="M20 21l2-11q10-4 20 0l2 11 12 3q-24 5-48 0z" fill="#e3bd62" />
      <path d="M21 19q11-2 22 0" {...stroke("#25587a", 3)} />
      <path d="M26 49l6 7 6-7-6 2z" fill={SNOW} />
      <path d="M27 41q5 3 10-1" {...stroke(INK)} />
    </>
  ),
  (hair: string) => (
    <>
      {parted(hair)}
      <path
        d="M32 49C10 44 9 9 32 9s22 35 0 40c18-8 17-32 0-32S14 41 32 49l-8 8 8-3 8 3z"
        fill={RED}
      />
      <path d="M17 26q4-13 15-13t15 13" {...stroke(SNOW, 1.8)} stroke-dasharray="0 5" />
      {smile}
    </>
  ),
  (hair: string) => (
    <>
      <path d="M19 28C15 12 49 12 45 28" {...stroke(hair, 11)} stroke-dasharray="0 6.5" />
      <path d="M22 50l10 7 10-7" {...stroke(GOLD, 3.4)} />
      <path d="M23 28h6M35 28h6M28 41.5q4 2 8 0" {...stroke(INK)} />
    </>
  ),
  (hair: string) => (
    <>
      <circle cx="32" cy="11" r="7" fill={hair} />
      {parted(hair)}
      <path d="M26 13.5q6-2 12 0" {...stroke(RED, 2.2)} />
      <path d="M25 52q7 7 14 0" {...stroke(SNOW, 2.8)} stroke-dasharray="0 3.4" />
      {earrings}
      {smile}
    </>
  ),
];

const freckles = <path d="M22 36h0M24.5 37.5h0M42 36h0M39.5 37.5h0" {...stroke("#b5683a", 1.5)} />;
const glasses = <path d="M31 31.5a4.7 4.7 0 1 0 0 .1h2a4.7 4.7 0 1 0 0-.1" {...stroke(INK, 1.3)} />;
const wrinkles = (
  <path d="M21 32l2 .5M43 32l-2 .5M24 38q-1 2 0 4M40 38q1 2 0 4" {...stroke("#a86e44", 1)} />
);

const AGES: Record<string, { hair: string; marks?: Look["features"] }> = {
  novice: { hair: "#b5622a", marks: freckles },
  greedy: { hair: "#5a3420" },
  ismcts: { hair: INK },
  expert: { hair: "#77716b", marks: glasses },
  champion: { hair: SNOW, marks: wrinkles },
};

/** The look of a level's second bot (`nth` is 1), third, and so on. */
export function companion(level: string, nth: number): Look {
  const { hair, marks } = AGES[level];
  const shift = Object.keys(REGULARS).indexOf(level);
  const styles = STYLES.filter((_, at) => at % 2 !== nth % 2);
  const pick = (colours: string[], step: number) => colours[(nth + shift * step) % colours.length];
  return {
    wall: pick(WALLS, 1),
    coat: pick(COATS, 2),
    skin: pick(SKINS, 3),
    features: (
      <>
        {styles[(Math.floor((nth - 1) / 2) + shift) % styles.length](hair)}
        {marks}
      </>
    ),
  };
}
