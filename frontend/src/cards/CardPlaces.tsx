// Tapping real cards in: a few named places, and the pack from which each is filled.

import { useState } from "preact/hooks";
import type { RulesInfo } from "../api/wire";
import { packOf, toggled } from "../coach/pack";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Select } from "../ui/fields";
import { say } from "../words/voice";
import { Chip, Chips, Face, useCardLabel } from "./Card";

const MOST_FACES = 11;

interface PackProps {
  rules: RulesInfo;
  picked?: string[];
  /** Those that lie elsewhere, or that cannot be played. */
  used?: string[];
  gone?: string[];
  onTap: (card: string) => void;
}

export function Pack({ rules, picked = [], used = [], gone = [], onTap }: PackProps) {
  const pack = packOf(rules);
  return (
    <div class="pack" style={{ "--across": Math.ceil(pack.length / 8) }}>
      {pack.map((card, at) => (
        <button
          key={card}
          type="button"
          data-card={card}
          class={`${used.includes(card) ? "used" : ""} ${pack[at - 1]?.[1] !== card[1] ? "first" : ""}`}
          aria-pressed={picked.includes(card)}
          disabled={gone.includes(card)}
          onClick={() => onTap(card)}
        >
          <Chip card={card} />
        </button>
      ))}
    </div>
  );
}

export function CardRow({
  cards,
  marks = {},
}: {
  cards: string[];
  marks?: Record<string, string[]>;
}) {
  const label = useCardLabel();
  if (cards.length > MOST_FACES) return <Chips cards={cards} />;
  const marksOf = (card: string) => Object.keys(marks).filter((mark) => marks[mark].includes(card));
  return (
    <>
      {cards.map((card) => (
        <span key={card} class={marksOf(card).join(" ")} role="img" aria-label={label(card)}>
          <Face card={card} />
        </span>
      ))}
    </>
  );
}

export interface CardPlace {
  id: string;
  name: string;
  /** The title under which it is filled. */
  ask: string;
  cards: string[];
}

interface Props {
  rules: RulesInfo;
  /** Every place. A card that is tapped into one leaves the others. */
  places: CardPlace[];
  /** The ones to show here. */
  shows?: (id: string) => boolean;
  marks?: Record<string, string[]>;
  onChange: (cards: Record<string, string[]>) => void;
}

export function CardPlaces({ rules, places, shows = () => true, marks, onChange }: Props) {
  const [open, setOpen] = useState<string>();
  const place = places.find(({ id }) => id === open);
  function tap(card: string) {
    const after = ({ id, cards }: CardPlace) =>
      id === open ? toggled(cards, card) : cards.filter((other) => other !== card);
    onChange(Object.fromEntries(places.map((one) => [one.id, after(one)])));
  }
  const leadsToTable = open === "hand" && !places[1].cards.length;
  const footer = (
    <Button kind="primary" onClick={() => setOpen(leadsToTable ? "table" : undefined)}>
      {say("coach.done")}
    </Button>
  );
  return (
    <>
      {places
        .filter(({ id }) => shows(id))
        .map(({ id, name, ask, cards }, at) => (
          <div key={id} class={`laid-out ${id}-cards`}>
            <h2>{name}</h2>
            <div>
              <CardRow {...{ cards, marks }} />
            </div>
            <Button
              kind={cards.length || id !== places[at].id ? "plain" : "primary"}
              icon={cards.length ? "pencil" : "plus"}
              label={ask}
              onClick={() => setOpen(id)}
            />
          </div>
        ))}
      {place && (
        <Dialog key={open} title={place.ask} onClose={() => setOpen(undefined)} footer={footer}>
          <Pack
            rules={rules}
            picked={place.cards}
            used={places.flatMap(({ cards }) => cards)}
            onTap={tap}
          />
        </Dialog>
      )}
    </>
  );
}

export const handAndTable = (hand: string[], table: string[]): CardPlace[] =>
  Object.entries({ hand, table }).map(([id, cards]) => ({
    id,
    cards,
    name: say(`coach.${id}`),
    ask: say(`ruling.pick.${id}`),
  }));

/** What the wild seven was declared as, under rules that have one. */
export function WildChoice(props: {
  rules: RulesInfo;
  value?: string | null;
  onChange: (rank: string | null) => void;
}) {
  const { options, values } = props.rules;
  if (!options.wild_seven || !options.declarations) return null;
  const ranks = Object.keys(values).sort((a, b) => values[a] - values[b]);
  return (
    <Select
      label={say("editor.wild")}
      value={props.value ?? ""}
      options={[["", "–"], ...ranks.map((rank): [string, string] => [rank, say(`rank.${rank}`)])]}
      onChange={(rank) => props.onChange(rank || null)}
    />
  );
}
