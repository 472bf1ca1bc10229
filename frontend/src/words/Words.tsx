import { Chip } from "../cards/Card";
import { MARK, type Message, marked } from "./voice";

/** A card, with the article, quotation marks and stops that touch it. */
const CARD_IN_WORDS = new RegExp(`([^ ${MARK}]{0,3}${MARK}\\w\\w${MARK}[^ ${MARK}]{0,4})`);

/** A message, with each card in it drawn as a small card. */
export function Words({ message }: { message: Message }) {
  const parts = marked(message).split(CARD_IN_WORDS);
  return <span>{parts.map((part, at) => (at % 2 ? <Unbroken words={part} /> : part))}</span>;
}

/** A browser would break the line beside a drawn card, even at a no-break space. */
function Unbroken({ words }: { words: string }) {
  const [before, card, after] = words.split(MARK);
  return (
    <span class="unbroken">
      {before}
      <Chip card={card} />
      {after}
    </span>
  );
}
