import { Chip } from "../cards/Card";
import { type Message, SUIT_SYMBOLS, say, tell } from "./voice";

/** A message, with each card in it drawn as a small card. */
export function Words({ message }: { message: Message }) {
  const cards = new Map<string, string>();
  for (const rank of "A234567JQK") {
    const letter = say(`letter.${rank}`);
    for (const [suit, symbol] of Object.entries(SUIT_SYMBOLS)) {
      cards.set(letter + symbol, rank + suit);
    }
  }
  const parts = tell(message).split(/(.[♦♥♠♣])/);
  return (
    <span>
      {parts.map((part) => (cards.has(part) ? <Chip card={cards.get(part) as string} /> : part))}
    </span>
  );
}
