import type { Print } from "./pictures";
import { suitPath } from "./suits";

/** In the field beside the index, from -1 to 1 each way. */
type Spot = [x: number, y: number];
const CORNERS: Spot[] = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];
const SIX: Spot[] = [...CORNERS, [-1, 0], [1, 0]];
const column = (...rows: number[]): Spot[] => rows.map((y) => [0, y]);

/** The fewer the pips, the larger each. */
const PIPS: Record<string, { size: number; spots: Spot[] }> = {
  2: { size: 2.3, spots: column(-0.66, 0.66) },
  3: { size: 1.85, spots: column(-0.92, 0, 0.92) },
  4: { size: 1.42, spots: CORNERS.map(([x, y]) => [x, y * 0.8]) },
  5: { size: 1.42, spots: [...CORNERS.map(([x, y]): Spot => [x, y * 0.88]), [0, 0]] },
  6: { size: 1.42, spots: SIX.map(([x, y]) => [x, y * 0.94]) },
  7: { size: 1.34, spots: [...SIX, [0, -0.5]] },
};
const PETALS = Array.from({ length: 20 }, (_, at) => at * 18);

/** A French card: its index, and pips or a double-headed figure. */
export function French({ card: [rank, suit], figure, letter, value }: Print) {
  const pips = PIPS[rank];
  return (
    <>
      {figure && <img src={figure} alt="" draggable={false} />}
      <svg viewBox="0 0 100 145" aria-hidden="true">
        {figure && <path class="paper" d="M3 8h29v36l-2 17-8 6H3z" />}
        <path
          class="rule"
          d="M34 3h57.5a5.5 5.5 0 0 1 5.5 5.5v128a5.5 5.5 0 0 1-5.5 5.5h-83A5.5 5.5 0 0 1 3 136.5V68"
        />
        <path d={suitPath(suit)} transform={`translate(17 52) scale(${figure ? 1.05 : 0.9})`} />
        {rank === "A" && <Ace suit={suit} />}
        {pips?.spots.map(([x, y]) => (
          <Pip
            key={`${x} ${y}`}
            suit={suit}
            at={`translate(${62.5 + x * 16.5} ${72.5 + y * 49}) scale(${pips.size * (y > 0 ? -1 : 1)})`}
          />
        ))}
      </svg>
      <span class="index" data-print={letter} />
      {figure && value && <span class="badge" data-print={value} />}
    </>
  );
}

/** A pip with a fine line engraved inside its edge. */
function Pip({ suit, at }: { suit: string; at: string }) {
  return (
    <g transform={at}>
      <path d={suitPath(suit)} />
      <path class="engraved" d={suitPath(suit)} transform="scale(.62)" />
    </g>
  );
}

function Ace({ suit }: { suit: string }) {
  return (
    <g transform="translate(56 94)">
      {PETALS.map((turn) => (
        <path key={turn} class="petal" transform={`rotate(${turn})`} d="M0-30q-6-4 0-9 6 5 0 9" />
      ))}
      <circle class="petal" r="30.5" />
      <circle class="paper" r="29" />
      <Pip suit={suit} at="scale(2.3)" />
    </g>
  );
}
