import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { pack, settings } from "../settings";
import { capital, cardName, say } from "../words/voice";
import { French } from "./French";
import { Latin } from "./Latin";
import { isCourt, picture, RANKS, type Values } from "./pictures";
import { SETTEBELLO, Suit, suitInk, WILD_SEVEN } from "./suits";

/** What each rank counts for under the rules in force. A court shows its own. */
export const CardValues = createContext<Values>({});

/** The rank that the wild seven plays as, once it has been declared. */
export const WildRank = createContext<string | null>(null);

function useWildRank(): (card: string) => string | null {
  const rank = useContext(WildRank);
  return (card) => (card === WILD_SEVEN ? rank : null);
}

/** A card's face, as wide as its parent or `--card`. It is a picture: the caller names it. */
export function Face({ card, unnumbered }: { card: string; unnumbered?: boolean }) {
  const [rank, suit] = card;
  const values = useContext(CardValues);
  const worth = useCardValue();
  const wild = useWildRank()(card);
  const Printed = pack.value === "french" ? French : Latin;
  return (
    <span
      class={`face ${suitInk(suit)}${card === SETTEBELLO ? " settebello" : ""}`}
      aria-hidden="true"
    >
      <Printed
        card={card}
        figure={picture(pack.value, card, values)}
        letter={say(`letter.${rank}`)}
        value={settings.value.corners && !unnumbered ? worth(card) : undefined}
      />
      {wild && <b class="wild">={say(`letter.${wild}`)}</b>}
    </span>
  );
}

/** What a card counts for in a sum. */
export function useCardValue(): (card: string) => number {
  const values = useContext(CardValues);
  const wild = useWildRank();
  return (card) => {
    const rank = wild(card) ?? card[0];
    return values[rank] ?? RANKS.indexOf(rank) + 1;
  };
}

export function Back() {
  return <span class="face back" />;
}

/** A card's name for a screen reader, with its value where the name does not give it. */
export function useCardLabel(): (card: string) => string {
  const values = useContext(CardValues);
  const [wild, worth] = [useWildRank(), useCardValue()];
  return (card) =>
    (isCourt(card) && values[card[0]]) || wild(card)
      ? say("web.card.worth", { card, value: worth(card) })
      : capital(cardName(card));
}

/** A card as small as a word, for sentences and score sheets. */
export function Chip({ card, struck = false }: { card: string; struck?: boolean }) {
  const label = struck ? say("web.card.cancelled", { card }) : cardName(card);
  return (
    <span
      class={`chip ${suitInk(card[1])}${struck ? " struck" : ""}`}
      role="img"
      aria-label={label}
    >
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
