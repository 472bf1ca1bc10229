import { INK, type Look, SNOW, stroke } from "./look";

/** The café's regulars, by their level. */
export const REGULARS: Record<string, Look> = {
  novice: {
    wall: "#a9d3dc",
    coat: SNOW,
    skin: "#f6c9a0",
    features: (
      <>
        <path d="M15 56h34M11 61h42" {...stroke("#25587a", 2.4)} />
        <path
          d="M17 32c-3-20 12-21 15-20l4-5v5c10 0 13 10 11 20l-4-9-5 3-3-4-6 4-6-3z"
          fill="#7a4420"
        />
        <path d="M27 39q5 7 10 0z" fill="#96301f" />
        <path d="M22 36h0M24.5 37.500h0M42 36h0M39.5 37.500h0" {...stroke("#c97b4a", 1.5)} />
      </>
    ),
  },
  greedy: {
    wall: "#efc463",
    coat: "#33506b",
    skin: "#eab88a",
    features: (
      <>
        <path d="M22 47q10 6 20 0l1 4-9 4 4 8-6-3-5 3 3-8-9-4z" fill="#c8372a" />
        <path d="M18 33V22h28v11l-3-8H21z" fill={INK} />
        <path d="M14 23C14 8 44 4 49 18l6 5q-20-3-39 3z" fill="#6b4a2f" />
        <path d="M22 21q16-5 29-1" {...stroke("#4a3120")} />
        <path d="M23 28.500l6 .5M35 28l6-2M27 41q7 2 11-3" {...stroke(INK)} />
      </>
    ),
  },
  ismcts: {
    wall: "#b9c78e",
    coat: "#6d2f3a",
    skin: "#f0c298",
    features: (
      <>
        <path d="M26 49l6 13 6-13-6 2z" fill={SNOW} />
        <path d="M18 32c-4-16 6-21 14-19 10-3 18 5 14 19l-3-10q-9 1-14-3-3 3-8 3z" fill={INK} />
        <path d="M32 37.500q-4-1-10 1 5 4 10 1 5 3 10-1-6-2-10-1" fill={INK} />
        <path d="M22 26.500l7 1.500M35 28l7-1.500M29 43q4 1 7-1" {...stroke(INK)} />
      </>
    ),
  },
  expert: {
    wall: "#e0a183",
    coat: "#2f4f43",
    skin: "#e6b48a",
    features: (
      <>
        <path d="M25 49l7 8 7-8-7 2z" fill={SNOW} />
        <path d="M17 34c-3-10 1-15 6-17l-1 9-2 8zM47 34c3-10-1-15-6-17l1 9 2 8z" fill="#8f8a84" />
        <path d="M32 37q-8-1-10 6 6 1 10-2 4 3 10 2-2-7-10-6" fill="#77716b" />
        <path d="M31 31.500a4.7 4.7 0 1 0 0 .1h2a4.7 4.7 0 1 0 0-.1" {...stroke(INK, 1.3)} />
        <path d="M27 21h10M28 24h8" {...stroke("#c48e62", 1)} />
      </>
    ),
  },
  champion: {
    wall: "#8fb0c9",
    coat: "#3a2a20",
    skin: "#e3b088",
    features: (
      <>
        <path d="M17 27l4-1 1 10q10 2 20 0l1-10 4 1c2 16-4 28-15 33-11-5-17-17-15-33" fill={SNOW} />
        <path d="M22 42q7 0 10-4 3 4 10 4" {...stroke("#b9b2a5", 1.3)} />
        <path d="M22.5 28l7-.5M34.5 27.500l7 .5" {...stroke(SNOW, 2.6)} />
        <path d="M8 23q24-8 48 0-2 3-10 2H18q-8 1-10-2M19 21l2-12q11-3 22 0l2 12z" fill={INK} />
        <path d="M20 18.500q12-2 24 0" {...stroke("#96301f", 2.4)} />
        <path d="M35 43l9 5" {...stroke("#5a3218", 2)} />
        <path d="M43 43h7v5a3.5 3.5 0 0 1-7 0z" fill="#7a4420" />
      </>
    ),
  },
};
