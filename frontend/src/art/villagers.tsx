import { INK, type Look, SNOW, stroke } from "./look";

const RED = "#c8372a";
const GOLD = "#e9b339";
const LIPS = "#a8382a";

const cheeks = <path d="M23 37.5h0M41 37.5h0" {...stroke("#e2735a66", 5)} />;
const smile = <path d="M27.5 40.5q4.5 3.5 9 0" {...stroke(LIPS, 1.8)} />;
const grin = (
  <>
    <path d="M26.5 39.5h11q-1 5.5-5.5 5.5t-5.5-5.5z" fill="#96301f" />
    <path d="M28 40.3h8" {...stroke(SNOW, 1.6)} />
  </>
);

/** The opponents of the tour, but for the champion. */
export const VILLAGERS: Record<string, Look> = {
  "tour-1": {
    wall: "#bfe0d2",
    coat: GOLD,
    skin: "#f8d0aa",
    features: (
      <>
        <path d="M32 52q-6 7-11-1l5-2zM32 52q6 7 11-1l-5-2z" fill={SNOW} />
        <path
          d="M19 20C8 15 4 30 9 39q8-4 9-14zM45 20c11-5 15 10 10 19q-8-4-9-14z"
          fill="#8a4a20"
        />
        <path d="M17.5 32C13 8 51 8 46.5 32l-3-7.5q-11.5 2.5-23 0z" fill="#8a4a20" />
        <path d="M18 21l-6-1 3-5 6 11 3-6zM46 21l6-1-3-5-6 11-3-6z" fill={RED} />
        {cheeks}
        {grin}
      </>
    ),
  },
  "tour-2": {
    wall: "#cfdc9c",
    coat: "#7a4420",
    skin: "#dfa673",
    features: (
      <>
        <path d="M53 64V26a4.5 4.5 0 1 0-4-6" {...stroke("#5a3218", 2.4)} />
        <path d="M26 49l6 3 6-3 2 17H24z" fill={SNOW} />
        <path d="M25 48q7 5 14 0l-7 11z" fill="#25587a" />
        <path d="M20 25C17 11 47 11 44 25" {...stroke(INK, 9)} stroke-dasharray="0 5.4" />
        <path d="M27 20h0M33 21h0M38 20h0" {...stroke(INK, 7)} />
        <path d="M23.5 27.5q3-1.5 5.5 0M35 27.5q2.5-1.5 5.5 0" {...stroke(INK, 1.4)} />
        {grin}
      </>
    ),
  },
  "tour-3": {
    wall: "#9cc7e0",
    coat: "#2f6b4a",
    skin: "#f0c298",
    features: (
      <>
        <path d="M26 49l6 8 6-8z" fill="#f0c298" />
        <path d="M18 24q-5 12-1 21 3-2 3-9l3-12zM46 24q5 12 1 21-3-2-3-9l-3-12z" fill="#4a2a18" />
        <path d="M21 18q0-10 11-10t11 10q14 2 16 8-27-2-54 0 2-6 16-8z" fill="#ecc870" />
        <path d="M7 25.5q25-3 50 0" {...stroke("#c39a40", 1.6)} />
        <path d="M22 17.5q10-2 20 0" {...stroke(RED, 3)} />
        <path d="M41 16h0M44.5 18h0M41.5 20h0" {...stroke(SNOW, 4)} />
        <path d="M42.3 18h0" {...stroke(GOLD, 2.4)} />
        <path d="M19 40v.1M45 40v.1" {...stroke(GOLD, 5)} />
        <path d="M25 54q7 7 14 0" {...stroke(GOLD, 3)} stroke-dasharray="0 4" />
        {smile}
      </>
    ),
  },
  "tour-4": {
    wall: "#7fb8c4",
    coat: "#e0a526",
    skin: "#e5a67c",
    features: (
      <>
        <path d="M25 49h14l-3 17h-8z" fill="#33506b" />
        <path
          d="M18 28l3 1q1 9 5 9.5 6-2.5 12 0 4-.5 5-9.5l3-1c3 16-5 24-14 24s-17-8-14-24"
          fill="#b5622a"
        />
        <path d="M28 41q4 4 8 0z" fill="#6f2111" />
        <path d="M23 28.5h6M35 28.5h6" {...stroke("#b5622a", 2.2)} />
        <path d="M18 22l-3-8q17-9 34 0l-3 8z" fill="#25456a" />
        <path d="M17 22h30q-3 4-15 4t-15-4z" fill={INK} />
        <path d="M32 13v6M29 17q3 4 6 0" {...stroke(GOLD, 1.3)} />
      </>
    ),
  },
  "tour-5": {
    wall: "#f0b6a2",
    coat: "#4f7fa3",
    skin: "#f6c9a0",
    features: (
      <>
        <path d="M22 51l3 7h14l3-7 2 15H20z" fill={SNOW} />
        <path
          d="M17.5 34q-2-12 14.5-14 16.5 2 14.5 14-4-9-14.5-11-10.5 2-14.5 11z"
          fill="#8a3f1c"
        />
        <path d="M17 27C15 8 49 8 47 27q-15-11-30 0zM32 14l-9-3 3-6 6 7 7-7 3 7z" fill={SNOW} />
        <path d="M21 21h0M27 17h0M37 17h0M43 21h0M32 18.5h0" {...stroke(RED, 2)} />
        {cheeks}
        <path d="M27 40q5 6 10 0z" fill={LIPS} />
      </>
    ),
  },
  "tour-6": {
    wall: "#f3dc9a",
    coat: "#25456a",
    skin: "#ecbc92",
    features: (
      <>
        <path d="M26 49l6 11 6-11-6 2z" fill={SNOW} />
        <path d="M32 52v7" {...stroke(RED, 2.4)} />
        <path d="M20 53l20 14" {...stroke("#8a5a10", 3.4)} />
        <path d="M18 33V22h28v11l-3-8H21z" fill="#5a4634" />
        <path d="M19 21l1.5-13q11.5-2 23 0L45 21z" fill="#25456a" />
        <path d="M20.5 18h23M32 12h0" {...stroke(GOLD, 2.4)} />
        <path d="M17 21h30q-3 4-15 4t-15-4z" fill={INK} />
        <path d="M23 29l6-1.7M41 29l-6-1.7M29.5 43h5" {...stroke(INK, 1.4)} />
        <path d="M24 38q3 3 8 1 5 2 8-1" {...stroke("#5a4634", 2.2)} />
      </>
    ),
  },
  "tour-7": {
    wall: "#dcc3e2",
    coat: "#8c2f3a",
    skin: "#d9a070",
    features: (
      <>
        <path d="M25 49l7 9 7-9z" fill="#d9a070" />
        <path
          d="M36 19q-4 8-15 9-2 9 2 16 1 9-7 13-7-5-3-13-3-6 1-13C12 7 52 7 50 31q4 7 1 13 4 8-3 13-8-4-7-13 4-7 2-16-5-3-7-9z"
          fill={INK}
        />
        <path d="M43 19l-5-5 5-1 2-5 3 4 5 1-3 6z" fill="#6f9a4a" />
        <path
          d="M44 21h0M48 20.5h0M52 21h0M46 24.5h0M50 24.5h0M48 28h0"
          {...stroke("#8f56a8", 4)}
        />
        <path d="M35.5 28.5q2.5-1.5 5 0" {...stroke(INK, 1.3)} />
        <path d="M28 41q5 2.5 9-1.5" {...stroke(LIPS, 2)} />
      </>
    ),
  },
  "tour-8": {
    wall: "#b4c6d6",
    coat: "#4d6b3a",
    skin: "#d79c6c",
    features: (
      <>
        <path d="M20 52q-3 6-2 14M44 52q3 6 2 14" {...stroke("#d98a2b", 3.6)} />
        <path
          d="M18 26h3q0 11 5 12.5 6-2.5 12 0 5-1.5 5-12.5h3c2 16-4 28-14 29-10-1-16-13-14-29"
          fill="#3a2a20"
        />
        <path d="M28.5 42q3.5 2 7 0" {...stroke("#e5a67c", 1.8)} />
        <path d="M23 28.5l6-.5M35 28l6 .5" {...stroke("#3a2a20", 2)} />
        <path d="M18 22C17 6 47 6 46 22zM32 5a3.2 3.2 0 1 0 .1 0" fill={RED} />
        <path d="M19.5 22.5q12.5-3 25 0" {...stroke("#96301f", 5.5)} />
      </>
    ),
  },
  "tour-9": {
    wall: "#5f8c78",
    coat: "#c9772f",
    skin: "#f0c6a0",
    features: (
      <>
        <path d="M25 48l7 4-5 5-5-6zM39 48l-7 4 5 5 5-6z" fill={SNOW} />
        <path d="M32 55h0" {...stroke(RED, 3.4)} />
        <path
          d="M21 44q-7 1-6-12C13 7 51 7 49 32q1 13-6 12 3-10 0-19-10 0-16-5-8 6-6 24z"
          fill="#c9c5bd"
        />
        <path d="M43 27l10-11" {...stroke(GOLD, 2.4)} />
        <path
          d="M21 28l9.5 1.5c1 8-10 8-9.5-1.5zM43 28l-9.5 1.5c-1 8 10 8 9.5-1.5zM30.5 31h3"
          {...stroke("#96301f", 1.3)}
          stroke-linejoin="round"
        />
        <path d="M28.5 41q3.5 2 7 0" {...stroke(LIPS, 1.8)} />
      </>
    ),
  },
};
