import { Back } from "../cards/Card";
import { arrange, type Box } from "./arrange";
import { useDrag } from "./drag";
import type { Picking } from "./picking";
import { Spot } from "./Spot";

const WIDEST = 150;
const WANTED = 72;

interface Props {
  cards: string[];
  /** How many cards to show face down instead. */
  hidden: number;
  box: Box;
  picking?: Picking;
  marksOf: (card: string) => Record<string, boolean>;
}

export function HandCards({ cards, hidden, box, picking, marksOf }: Props) {
  const places = arrange(hidden || cards.length, box, WIDEST, WANTED);
  const handlers = useDrag(picking);
  const takers = picking?.picked.length && !picking.raised && !picking.counting;
  return (
    <>
      {places.map((place, at) => {
        const card = cards[at];
        if (hidden) {
          const { left, top, width } = place;
          const style = { left: `${left}px`, top: `${top}px`, "--card": `${width}px` };
          return (
            <div key={at} class="spot" style={style}>
              <Back />
            </div>
          );
        }
        const playable = picking?.playable.has(card);
        return (
          <Spot
            key={card}
            card={card}
            place={place}
            from="stock"
            marks={{
              playable,
              taker: takers && playable,
              raised: picking?.raised === card,
              blocked: picking?.due && !playable,
              ...marksOf(card),
            }}
            pressed={picking?.raised === card || undefined}
            disabled={!picking?.due}
            handlers={picking && handlers(card)}
          />
        );
      })}
    </>
  );
}
