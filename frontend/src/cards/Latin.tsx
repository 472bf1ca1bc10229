import { pack } from "../settings";
import { isCourt, type Print } from "./pictures";
import { Suit } from "./suits";

/** A Spanish frame tells its suit by its breaks: none for coins, then one, two and three. */
const BREAKS: Record<string, number[]> = { D: [], H: [50], S: [42, 58], C: [37, 50, 63] };

/**
 * A card of our own pack. Its corner gives its value, and a court's badge the letter that sentences
 * use. With no values shown, a Spanish card still has its own number in the corner.
 */
export function Latin({ card, figure, letter, value }: Print) {
  const suit = card[1];
  const spanish = pack.value === "spanish";
  const index = value ?? (spanish && letter);
  return (
    <>
      <img class={index && !isCourt(card) ? "aside" : ""} src={figure} alt="" draggable={false} />
      <svg viewBox="0 0 100 145" aria-hidden="true">
        <rect class="rule" x="3" y="3" width="94" height="139" rx="5.5" />
        {spanish &&
          BREAKS[suit].map((x) => (
            <path key={x} class="paper" d={`M${x - 3} 1h6v4h-6zm0 139h6v4h-6z`} />
          ))}
      </svg>
      {index && (
        <span class={`index${String(index)[1] ? " long" : ""}`} data-print={index}>
          <Suit suit={suit} />
        </span>
      )}
      {isCourt(card) && value && <span class="badge" data-print={letter} />}
    </>
  );
}
