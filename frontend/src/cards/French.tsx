import type { Print } from "./pictures";
import { suitPath } from "./suits";

type Spot = [x: number, y: number];
const CORNERS: Spot[] = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];
const SIX: Spot[] = [...CORNERS, [-1, 0], [1, 0]];
const column = (...rows: number[]): Spot[] => rows.map((y) => [0, y]);
const PIPS: Record<string, Spot[]> = {
  A: column(0),
  2: column(-1, 1),
  3: column(-1, 0, 1),
  4: CORNERS,
  5: [...CORNERS, [0, 0]],
  6: SIX,
  7: [...SIX, [0, -0.5]],
};

/** A French card: its index, and pips or a double-headed figure. */
export function French({ card: [rank, suit], figure, letter, value }: Print) {
  const index = `translate(18.5 51) scale(${figure ? 1.05 : 0.85})`;
  return (
    <>
      {figure && <img src={figure} alt="" draggable={false} />}
      <svg viewBox="0 0 100 145" aria-hidden="true">
        {figure && <path class="paper" d="M3 8h29v36l-2 17-8 6H3z" />}
        {!figure && rank !== "A" && (
          <rect class="frame" x="34" y="9" width="58" height="127" rx="4" />
        )}
        <path d={suitPath(suit)} transform={index} />
        {PIPS[rank]?.map(([x, y]) => (
          <path key={`${x} ${y}`} d={suitPath(suit)} transform={pip(rank, x, y)} />
        ))}
      </svg>
      <span class="index" data-print={letter} />
      {figure && value && <span class="badge" data-print={value} />}
    </>
  );
}

function pip(rank: string, x: number, y: number): string {
  if (rank === "A") return "translate(56 88) scale(2.7)";
  return `translate(${63 + x * 14} ${72.5 + y * 45}) scale(1.15 ${y > 0 ? -1.15 : 1.15})`;
}
