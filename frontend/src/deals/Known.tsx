// What else the asker knows of a position: the piles, the score, and who took last.

import type { RulesInfo, SeatingInfo } from "../api/wire";
import { type CardPlace, WildChoice } from "../cards/CardPlaces";
import { pointName } from "../tables/sheet/ScoreSheet";
import { Choice, Stepper, Switch, Text } from "../ui/fields";
import { say } from "../words/voice";
import type { Cards } from "./typed";

type Seated = Cards & SeatingInfo;

const upTo = (count: number) => [...Array(count).keys()];

function sideNames({ players, teams }: SeatingInfo): string[] {
  const sides = teams || players;
  const rival = (number: number) => say(sides > 2 ? "editor.rival" : "web.side.them", { number });
  return upTo(sides).map((side) => (side ? rival(side) : say(teams ? "web.side.us" : "seat.you")));
}

export function otherPlaces(cards: Seated, { options }: RulesInfo): CardPlace[] {
  const piles = sideNames(cards).map((name, side) => ({
    id: `piles-${side}`,
    name,
    ask: say("editor.pile", { name }),
    cards: cards.piles?.[side] ?? [],
  }));
  const hands = upTo(options.declarations ? cards.players : 0).map((seat) => ({
    id: `shown-${seat}`,
    name: say("editor.shown", { number: seat + 1 }),
    ask: say("editor.shown", { number: seat + 1 }),
    cards: cards.shown?.[seat] ?? [],
  }));
  return [...piles, ...hands.slice(1)];
}

/** From the places back to a position's fields. */
export function placed(tapped: Record<string, string[]>): Partial<Cards> {
  const all = (kind: string) =>
    Object.keys(tapped).flatMap((id) => (id.startsWith(kind) ? [tapped[id]] : []));
  return {
    hand: tapped.hand,
    table: tapped.table,
    piles: all("piles"),
    shown: [[], ...all("shown")],
  };
}

interface Props {
  cards: Seated;
  rules: RulesInfo;
  change: (changes: Partial<Cards>) => void;
}

export function Known({ cards, rules, change }: Props) {
  const names = sideNames(cards);
  const figures = (field: "sweeps" | "declared" | "score", title: string) =>
    names.map((name, side) => (
      <Stepper
        key={`${field}${side}`}
        label={`${title} · ${name}`}
        value={cards[field]?.[side] ?? 0}
        low={0}
        high={999}
        onChange={(figure) =>
          change({
            [field]: names.map((_, at) => (at === side ? figure : (cards[field]?.[at] ?? 0))),
          })
        }
      />
    ));
  return (
    <>
      <Switch
        label={say("editor.whole")}
        about={say("editor.whole.about")}
        value={cards.whole_piles ?? false}
        onChange={(whole_piles) => change({ whole_piles })}
      />
      <Choice<number | null>
        label={say("editor.last")}
        value={cards.last_capturer ?? null}
        options={[[null, say("finder.unsure")], ...names.entries()]}
        onChange={(last_capturer) => change({ last_capturer })}
      />
      <Text
        numeric
        label={say("editor.stock")}
        placeholder="?"
        longest={2}
        value={`${cards.stock ?? ""}`}
        onChange={(text) =>
          change({ stock: /\d/.test(text) ? Math.min(40, +text.replace(/\D/g, "")) : null })
        }
      />
      <WildChoice
        rules={rules}
        value={cards.wild_rank}
        onChange={(wild_rank) => change({ wild_rank })}
      />
      {figures("sweeps", pointName("sweeps"))}
      {rules.options.declarations && figures("declared", pointName("declarations"))}
      {figures("score", say("editor.score"))}
    </>
  );
}
