// The view from the café's terrace. Its colours are the theme's, so night falls with the dark one.

type House = [x: number, top: number, width: number, wall: number];

/** From the back row to the front. */
const HOUSES: House[] = [
  [392, 226, 52, 1],
  [500, 228, 58, 0],
  [340, 258, 46, 2],
  [552, 258, 50, 2],
  [378, 276, 62, 0],
  [436, 270, 44, 3],
  [478, 284, 66, 1],
  [596, 296, 48, 0],
  [286, 296, 56, 1],
  [540, 312, 58, 3],
  [334, 320, 54, 3],
  [408, 328, 70, 2],
  [232, 332, 50, 0],
  [640, 334, 52, 1],
  [484, 344, 52, 0],
];
const CYPRESSES = [
  [214, 352, 62],
  [326, 300, 58],
  [616, 300, 52],
  [706, 384, 66],
  [724, 390, 48],
  [1268, 368, 84],
  [1294, 372, 62],
];
const BUSHES = [
  [40, 330, 54],
  [110, 356, 46],
  [176, 380, 40],
  [290, 400, 36],
  [388, 410, 32],
  [446, 418, 28],
  [572, 404, 34],
  [626, 414, 30],
  [1230, 400, 38],
  [1340, 380, 48],
  [1416, 352, 56],
];
const STARS =
  "M120 90h0M260 130h0M410 96h0M330 70h0M520 170h0M900 76h0M1040 110h0M1130 70h0M1240 150h0M1360 96h0M880 196h0";

export function Village() {
  return (
    <svg
      class="village"
      viewBox="0 0 1440 420"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      <path class="stars" d={STARS} />
      <circle class="halo" cx="990" cy="232" r="62" />
      <circle class="sun" cx="990" cy="232" r="36" />
      <path class="sea" d="M700 296h740v124H700z" />
      <path
        class="glitter"
        d="M950 308h80M968 320h52M940 333h44M998 333h30M972 347h40M1090 318h36M850 322h30"
      />
      <path
        class="far"
        d="M0 190l52-44 26 20 44-62 30 40 20-22 40 58 40-30 34 26 40-44 22 26 16-16 52 66 70-12 60 18 60-20 44 30 36-12 64 44 50 8 66 34H0zM1130 298l70-34 46 6 60-48 44 16 44-40 46 18v82z"
      />
      <path class="mid" d="M0 250q90-50 190-10t200-8 220 44q90 40 190 52 50 12 84 44l30 48H0z" />
      <path class="mid" d="M880 420l22-56 26-16 50 10 30 24 60 6q120-70 220-62t152-44v138z" />
      <g class="stone">
        <path d="M914 358l6-32v-24h28v24l6 36z" />
        <path d="M915 304v-16h7v5h5v-5h5v5h4v-5h5v5h5v-5h7v16z" />
        <path class="window" d="M931 314h6v11h-6z" />
      </g>
      <path class="near" d="M0 330q140-10 270-26t190-30q110 0 200 76 60 40 150 70H0z" />
      <g transform="translate(452 128)">
        <path class="wall-0" d="M0 52h38v130H0zM5 20h28v34H5z" />
        <path class="shade" d="M28 52h10v130H28zM26 20h7v32h-7z" />
        <path
          class="roof"
          d="M2 21Q6 4 19-4q13 8 17 25zM-3 50h44v5H-3zM-2 94h42v4H-2zM18-18h2v16h-2zM14-13h10v2H14z"
        />
        <path class="window" d="M13 46V33a5 5 0 0 1 10 0v13zM10 86V69a6 6 0 0 1 12 0v17z" />
        <circle class="clockface" cx="16" cy="114" r="7" />
      </g>
      {HOUSES.map((house) => (
        <Dwelling key={house.join()} house={house} />
      ))}
      {CYPRESSES.map(([x, y, tall]) => (
        <path
          key={x}
          class="tree"
          d={`M${x} ${y - tall}q20 ${tall * 0.7} 5 ${tall}h-10q-15 ${-tall * 0.3} 5 ${-tall}`}
        />
      ))}
      <path class="tree" d="M0 370q200 10 330 36t400-8q80 4 130 22H0zM1080 420q150-40 360-60v60z" />
      {BUSHES.map(([cx, cy, r]) => (
        <circle key={cx} class="tree" {...{ cx, cy, r }} />
      ))}
    </svg>
  );
}

function Dwelling({ house: [x, top, width, wall] }: { house: House }) {
  const panes = [0.2, 0.56].flatMap((across) => [13, 36].map((down) => [across * width, down]));
  return (
    <g transform={`translate(${x} ${top})`}>
      <path class={`wall-${wall}`} d={`M0 0h${width}v96H0z`} />
      <path class="shade" d={`M0 0h${width}v96h-10V5H0z`} />
      <path class="roof" d={`M-4 1l10-13h${width - 12}l10 13z`} />
      {panes.map(([left, down], at) => (
        <path
          key={at}
          class={(x + at) % 3 ? "window" : "shutter"}
          d={`M${left} ${down}h7v12h-7z`}
        />
      ))}
    </g>
  );
}
