import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { capital, cardName, say } from "../words/voice";
import { SETTEBELLO, SUIT_PATHS } from "./suits";

/** What each rank counts for under the rules in force. A court shows its own. */
export const CardValues = createContext<Record<string, number>>({});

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

/** A card's face, as wide as its parent or `--card`. It is a picture: the caller names it. */
export function Face({ card }: { card: string }) {
  const [rank, suit] = card;
  const value = useContext(CardValues)[rank];
  const figure = ASSETS.courts[card];
  const index = `translate(18.5 51) scale(${figure ? 1.05 : 0.85})`;
  return (
    <span class={`face suit-${suit}${card === SETTEBELLO ? " settebello" : ""}`} aria-hidden="true">
      {figure && <img src={figure} alt="" draggable={false} />}
      <svg viewBox="0 0 100 145" aria-hidden="true">
        {figure && <path class="paper" d="M3 8h29v36l-2 17-8 6H3z" />}
        {!figure && rank !== "A" && (
          <rect class="frame" x="34" y="9" width="58" height="127" rx="4" />
        )}
        <path d={SUIT_PATHS[suit]} transform={index} />
        {PIPS[rank]?.map(([x, y]) => (
          <path key={`${x} ${y}`} d={SUIT_PATHS[suit]} transform={pip(rank, x, y)} />
        ))}
      </svg>
      <span class="index" data-print={say(`letter.${rank}`)} />
      {figure && value && <span class="value" data-print={value} />}
    </span>
  );
}

function pip(rank: string, x: number, y: number): string {
  if (rank === "A") return "translate(56 88) scale(2.7)";
  return `translate(${63 + x * 14} ${72.5 + y * 45}) scale(1.15 ${y > 0 ? -1.15 : 1.15})`;
}

export function Back() {
  return <span class="face back" />;
}

/** A card's name for a screen reader, with its value where the name does not give it. */
export function useCardLabel(): (card: string) => string {
  const values = useContext(CardValues);
  return (card) =>
    ASSETS.courts[card] && values[card[0]]
      ? say("web.card.worth", { card, value: values[card[0]] })
      : capital(cardName(card));
}

export function Suit({ suit }: { suit: string }) {
  return (
    <svg class="suit" viewBox="-11 -11 22 22" aria-hidden="true">
      <path d={SUIT_PATHS[suit]} />
    </svg>
  );
}

/** A card as small as a word, for sentences and score sheets. */
export function Chip({ card, struck = false }: { card: string; struck?: boolean }) {
  const label = struck ? say("web.card.cancelled", { card }) : cardName(card);
  return (
    <span class={`chip suit-${card[1]}${struck ? " struck" : ""}`} role="img" aria-label={label}>
      {say(`letter.${card[0]}`)}
      <Suit suit={card[1]} />
    </span>
  );
}

export function Chips({ cards, struck = [] }: { cards: string[]; struck?: string[] }) {
  return (
    <span class="chips">
      {[...cards, ...struck].map((card) => (
        <Chip key={card} card={card} struck={struck.includes(card)} />
      ))}
    </span>
  );
}

/** Fetch the court figures before a deal needs them. */
export function preloadCourts(): void {
  for (const address of Object.values(ASSETS.courts)) new Image().src = address;
}
