import type { DealEntry } from "../api/wire";
import { Chips, Face, useCardLabel } from "../cards/Card";
import { pointName } from "../tables/sheet/ScoreSheet";
import { say } from "../words/voice";

interface Props {
  entry: DealEntry;
  /** By side. */
  names: string[];
}

/** What has been said of each pile so far. */
export function Answers({ entry, names }: Props) {
  const lines = names.flatMap((name, side) => {
    const counts = (["cards", "coins"] as const).filter((point) => entry[point][side] !== null);
    const best = entry.best.flatMap((one) => (one.side === side && one.card ? [one.card] : []));
    const cards = [...new Set([...entry.held[side], ...best])];
    if (!counts.length && !cards.length) return [];
    return (
      <li key={side}>
        <bdi>{name}</bdi>{" "}
        {counts.map((point) => (
          <span key={point}>
            {pointName(point)} <b>{entry[point][side]}</b>{" "}
          </span>
        ))}
        <Chips cards={cards} />
      </li>
    );
  });
  if (!lines.length) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <ul class="answers" aria-label={say("keeper.so_far")} tabIndex={0}>
      {lines}
    </ul>
  );
}

/** Who has each of these cards. One tap gives it to another side. */
export function OwnerRows(
  props: Props & { cards: string[]; change: (changes: Partial<DealEntry>) => void },
) {
  const { cards, entry, names, change } = props;
  const label = useCardLabel();
  function give(card: string, owner: number) {
    if (entry.held[owner].includes(card)) return;
    const moved = entry.held.some((held) => held.includes(card));
    change({
      held: entry.held.map((held, side) =>
        side === owner ? [...held, card] : held.filter((other) => other !== card),
      ),
      // The best cards of its suit were named among those that were left.
      best: entry.best.filter(({ suit }) => !moved || suit !== card[1]),
    });
  }
  return (
    <>
      {cards.map((card) => (
        <fieldset key={card} class="owner" data-card={card} aria-label={label(card)}>
          <Face card={card} />
          <div>
            {names.map((name, side) => (
              <button
                key={side}
                type="button"
                class="button"
                aria-pressed={entry.held[side].includes(card)}
                onClick={() => give(card, side)}
              >
                <span>{name}</span>
              </button>
            ))}
          </div>
        </fieldset>
      ))}
    </>
  );
}
