import type { ComponentChildren } from "preact";
import { Portrait } from "../art/Portrait";
import { Back, Chips, Face, useCardLabel } from "../cards/Card";
import { Icon } from "../ui/Icon";
import { say } from "../words/voice";
import { seatName, sideNames } from "./names";
import { type Person, type Scene, sideCount } from "./scene";

const MOST_MARKS = 4;

interface Props {
  seat: number;
  scene: Scene;
  people: Person[];
  /** Whether its side's pile lies here. */
  keepsPile: boolean;
  /** Whether it plays on the viewer's side. */
  partner: boolean;
  bubble?: ComponentChildren;
}

/** Another player: face, name, cards and pile. */
export function Seat({ seat, scene, people, keepsPile, partner, bubble }: Props) {
  const person = people[seat];
  const held = scene.handSizes[seat] ?? 0;
  const shown = scene.declared.flatMap((one) => (one.seat === seat ? one.cards : []));
  const status = person.stand_in ? "web.seat.stand_in" : person.away && "web.seat.away";
  const team = sideCount(people) < people.length ? ` team-${person.side}` : "";
  const marks = `${team}${partner ? " partner" : ""}${scene.turn === seat ? " to-play" : ""}`;
  return (
    <div class={`seat${marks}`} data-seat={seat}>
      <div class="seat-face" data-anchor={`seat-${seat}`}>
        <Portrait person={person} among={people} />
        {scene.dealer === seat && (
          <span class="dealer" role="img" aria-label={say("web.dealer")} title={say("web.dealer")}>
            <Icon name="cards" />
          </span>
        )}
        {status && <span class="status">{say(status)}</span>}
      </div>
      <div class="seat-name">
        <bdi>{seatName(people, seat)}</bdi>
        {partner && <small>{say("pack.partner")}</small>}
        {team && <span class="unseen">{say("web.team", { number: person.side + 1 })}</span>}
      </div>
      {scene.openHands ? (
        <OpenHand cards={scene.openHands[seat]} long={scene.openHands.some(isLong)} />
      ) : shown.length ? (
        <OpenHand cards={shown} long={false} />
      ) : (
        <div class="backs" role="img" aria-label={say("web.seat.holds", { count: held })}>
          {Array.from({ length: held }, (_, at) => (
            <Back key={at} />
          ))}
        </div>
      )}
      {keepsPile && <Pile side={person.side} scene={scene} people={people} />}
      {bubble && <div class="bubble">{bubble}</div>}
    </div>
  );
}

const isLong = (hand: string[]) => hand.length > 3;

/** Another player's cards, face up. A long hand is written out, since it would not fit. */
function OpenHand({ cards, long }: { cards: string[]; long: boolean }) {
  const label = useCardLabel();
  if (long) return <Chips cards={cards} />;
  return (
    <div class="open-hand">
      {cards.map((card) => (
        <span key={card} role="img" aria-label={label(card)}>
          <Face card={card} />
        </span>
      ))}
    </div>
  );
}

/** A side's takings, face down, with one card face up across them for each sweep. */
export function Pile({ side, scene, people }: { side: number; scene: Scene; people: Person[] }) {
  const count = scene.pileSizes[side] ?? 0;
  const marks = scene.sweepMarks[side] ?? [];
  const label = say("web.pile", {
    name: sideNames(people)[side],
    cards: say("web.cards", { count }),
    sweeps: say("web.sweeps", { count: marks.length }),
  });
  return (
    <div class="pile" data-anchor={`pile-${side}`} role="img" aria-label={label}>
      {marks.slice(-MOST_MARKS).map((card, at) => (
        <span key={card} class="sweep-mark" style={{ "--nth": at }}>
          <Face card={card} />
        </span>
      ))}
      {count > 0 && <Back />}
      {count > 0 && <b class="count">{count}</b>}
      {marks.length > 1 && <b class="count sweeps">×{marks.length}</b>}
    </div>
  );
}
