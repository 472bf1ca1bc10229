import type { DeclarationInfo } from "../api/wire";
import { say } from "../words/voice";
import { arrange, type Box, lineUp, type Place } from "./arrange";
import type { Picking } from "./picking";
import { Spot } from "./Spot";
import type { Person, Scene } from "./scene";

const WIDEST = 124;
const WANTED = 48;

interface Props {
  scene: Scene;
  people: Person[];
  box: Box;
  picking?: Picking;
  marksOf: (card: string) => Record<string, boolean>;
}

const caughtIn = ({ capture, last }: Scene) => (capture && last ? [last.card, ...last.taken] : []);

/** Where each card lies on the cloth, the one that has just been played included. */
export function tablePlaces(scene: Scene, box: Box): Map<string, Place> {
  const { table, capture } = scene;
  const widest = Math.min(WIDEST, Math.max(76, box.width / 5.5));
  const caught = caughtIn(scene);
  const lying = capture === "beside" ? [...table, caught[0]] : table;
  const resting = arrange(lying.length, box, widest, WANTED);
  const places = new Map(lying.map((card, at) => [card, resting[at]]));
  if (capture === "shown") {
    const shown = lineUp(caught.length, box, widest * 1.1);
    for (const [at, card] of caught.entries()) places.set(card, shown[at]);
  } else if (capture === "landed") {
    places.set(caught[0], astride(places.get(caught[1]) as Place, box));
  }
  return places;
}

/** The cards on the table, and a capture as it happens. */
export function TableCards({ scene, people, box, picking, marksOf }: Props) {
  const { last, capture, clearing } = scene;
  const places = tablePlaces(scene, box);
  const caught = caughtIn(scene);
  const taker = clearing ?? (last && people[last.seat].side);
  return (
    <>
      {!places.size && <span class="unseen">{say("web.table.empty")}</span>}
      {capture === "shown" && <div class="veil" />}
      {[...places].map(([card, place]) => {
        const takeable = picking?.takeable.has(card);
        const picked = picking?.picked.includes(card);
        const idle = picking?.raised ? !takeable : !picking?.due;
        const leaving = caught.includes(card) || clearing !== undefined;
        return (
          <Spot
            key={card}
            card={card}
            place={place}
            from={card === last?.card ? `seat-${last.seat}` : "stock"}
            to={leaving ? `pile-${taker}` : undefined}
            marks={{
              takeable,
              picked,
              dim: picking?.raised && picking.takeable.size && !takeable,
              caught: leaving,
              played: card === last?.card,
              ...marksOf(card),
            }}
            pressed={picked}
            disabled={idle}
            handlers={picking && { onClick: () => picking.tapTable(card), tabIndex: idle ? -1 : 0 }}
          />
        );
      })}
    </>
  );
}

/** Where a played card lands: half on the first card that it takes. */
function astride({ left, top, width }: Place, box: Box): Place {
  return { left: Math.min(left + width * 0.4, box.width - width), top: top + width * 0.3, width };
}

export function SweepCheer() {
  return (
    <div class="cheer" aria-hidden="true">
      <svg viewBox="0 0 120 120" aria-hidden="true">
        <path d="M104 6 58 62" stroke="#6b3f1d" stroke-width="7" stroke-linecap="round" />
        <path
          d="M52 52 70 66C66 86 58 104 46 116 28 110 12 98 4 80 20 76 38 66 52 52z"
          fill="#e9b339"
        />
        <path d="M52 66 16 92M56 70 26 101M60 74 38 109" stroke="#a8741a" stroke-width="2.5" />
        <path d="M46 57 68 74" stroke="#a63a22" stroke-width="6" stroke-linecap="round" />
      </svg>
      <strong>{say("play.sweep")}</strong>
    </div>
  );
}

/** A declaration's moment: its name and its points, over the cloth. */
export function Knock({ of: { kind, points } }: { of: DeclarationInfo }) {
  return (
    <div class="cheer knock" aria-hidden="true">
      <strong>
        {say(`declaration.${kind}`)} +{points}
      </strong>
    </div>
  );
}
