// The map of the tour. Its colours are the theme's, so night falls with the dark one.

type Spot = [x: number, y: number, size: number];

export const [WIDTH, HEIGHT] = [360, 572];

const COAST =
  "M276 24l13 8 1 29 8 28-9 25-3 22 23 32-2 34 6 32 4 22-2 53-24 26-15 25-3 31 3 41-8 19-14 10-13 14 24-5-5 16-19 9 0 16-18 10 15 6-13 19-34-10 5-15-16-5-34-10-19-11-18-12 0-24 23-5 14-12-32-3-24-5-17-10 20-17 16-9 8-19-14-13-21 7-21 7-3-25 19-5-2-12 26-8-14-21-31-4-3-14 1-13-14-11 26-3 21-6-26-10 4-16-17 8-3-17 19-2 11-9 4-16-4-14 18-5-2-19 18 11 8-15 18-10 16-1 21-4 11-14 16-12 26-2 19 24 8-15 6-22-12-15 7-22 9-10-6-22z";
const HEIGHTS =
  "M120 212q30-34 76-22t54 48 4 84-8 96-30 44-22-50-44-70-36-66 6-64zM268 70q12 0 10 40t-10 40-4-42 4-38z";
const PEAKS: Spot[] = [
  [132, 232, 1.1],
  [218, 216, 0.9],
  [150, 216, 1.3],
  [238, 262, 1],
  [140, 300, 1],
  [222, 296, 1.4],
  [200, 310, 1],
  [238, 344, 1.2],
  [226, 384, 1.1],
  [206, 400, 0.8],
  [273, 112, 0.6],
];
const TREES: Spot[] = [
  [196, 140, 1],
  [208, 134, 0.8],
  [278, 226, 1.1],
  [292, 238, 0.9],
  [270, 246, 0.9],
  [116, 340, 1],
  [128, 350, 0.8],
  [196, 448, 1],
  [184, 460, 0.9],
  [150, 478, 0.9],
  [104, 212, 0.9],
  [268, 368, 0.8],
];
const TOWERS: Spot[] = [
  [66, 380, 1],
  [95, 168, 1],
  [292, 100, 1],
  [118, 480, 1],
];
const WAVES: Spot[] = [
  [150, 86, 1],
  [196, 48, 1],
  [28, 196, 1],
  [322, 72, 1],
  [332, 160, 1],
  [24, 330, 1],
  [318, 392, 1],
  [40, 440, 1],
  [300, 536, 1],
  [128, 540, 1],
];

const at = ([x, y, size]: Spot) => ({ transform: `translate(${x} ${y}) scale(${size})` });

/** `road` holds each stretch between two villages, and `travelled` how many are behind. */
export function Island({ road, travelled }: { road: string[]; travelled: boolean[] }) {
  return (
    <svg class="island" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
      <path class="shallows" d={COAST} stroke-width="34" />
      <path class="shallows" d={COAST} stroke-width="18" />
      <path class="land" d={COAST} />
      <path class="heights" d={HEIGHTS} />
      {WAVES.map((spot) => (
        <path key={spot.join()} class="wave" {...at(spot)} d="M-12 0q4 5 8 0 4 5 8 0 4 5 8 0" />
      ))}
      {PEAKS.map((spot) => (
        <g key={spot.join()} {...at(spot)}>
          <path class="rock" d="M-17 0L0-25 17 0z" />
          <path class="snow" d="M-6.8-15L0-25l6.8 10-4.3-2L0-13l-2.5-4z" />
          <path class="shade" d="M0-25L17 0H4l-4-9 2-7z" />
        </g>
      ))}
      {TREES.map((spot) => (
        <g key={spot.join()} {...at(spot)}>
          <path class="trunk" d="M0 0v-6" />
          <path class="tree" d="M-4-4a4.5 4.5 0 0 1-1-8.5 5 5 0 0 1 10 0A4.5 4.5 0 0 1 4-4z" />
        </g>
      ))}
      {TOWERS.map((spot) => (
        <g key={spot.join()} {...at(spot)}>
          <path class="stone" d="M-6 0l2-8v-7l-2-2v-5h3v2h1.5v-2h3v2H3v-2h3v5l-2 2v7l2 8z" />
          <path class="window" d="M-1.3-13h2.6v4h-2.6z" />
        </g>
      ))}
      {road.map((d, stretch) => (
        <path key={d} class={`road${travelled[stretch] ? " travelled" : ""}`} d={d} />
      ))}
      <Boat spot={[52, 496, 1]} />
      <Boat spot={[326, 462, 0.7]} />
      <g transform="translate(70 76)">
        <circle class="wave" r="27" />
        <path class="rose" d="M-17-17L0-6l17-11L6 0l11 17L0 6l-17 11L-6 0z" />
        <path class="snow" d="M0-40L7-7 40 0 7 7 0 40-7 7-40 0-7-7z" />
        <path class="rose" d="M0-40L7-7 0 0zM40 0L7 7 0 0zM0 40L-7 7 0 0zM-40 0L-7-7 0 0z" />
      </g>
    </svg>
  );
}

function Boat({ spot }: { spot: Spot }) {
  return (
    <g {...at(spot)}>
      <path class="snow" d="M-16-6Q-2-22 12-38q2 18 2 32z" />
      <path class="rose" d="M-21-3h42l-7 9h-27z" />
      <path class="wave" d="M-24 7q4 5 8 0 4 5 8 0 4 5 8 0 4 5 8 0 4 5 8 0 4 5 8 0" />
    </g>
  );
}
