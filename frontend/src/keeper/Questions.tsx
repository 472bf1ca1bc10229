import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { BestCard, DealEntry, QuestionInfo, RulesInfo } from "../api/wire";
import { Face, useCardLabel } from "../cards/Card";
import { pointName } from "../tables/sheet/ScoreSheet";
import { Button } from "../ui/Button";
import { Choice } from "../ui/fields";
import { say } from "../words/voice";
import { OwnerRows } from "./Answers";
import { withAt } from "./draft";

interface Props {
  question: QuestionInfo;
  entry: DealEntry;
  /** By side. */
  names: string[];
  rules: RulesInfo;
  change: (changes: Partial<DealEntry>) => void;
}

export function Question(props: Props) {
  const { kind, point, sides, cards } = props.question;
  if (kind === "count") return <Count key={`${point}${sides}`} {...props} />;
  if (kind === "best") return <Best key={`${sides}${cards[0]}`} {...props} />;
  return <Owners key={point === "primiera" ? cards[0][0] : point} {...props} />;
}

/** Each new question takes the focus, so that a screen reader reads it. */
export function Asking(props: { topic: string; words: string; children: ComponentChildren }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <section class="panel question">
      <h2 ref={heading} tabIndex={-1}>
        <small>{props.topic}</small> {props.words}
      </h2>
      {props.children}
    </section>
  );
}

function Count({ question, entry, names, rules, change }: Props) {
  const { sides, numbers } = question;
  const point = question.point as "cards" | "coins";
  const [side, setSide] = useState(sides[0]);
  const mayBeVoid =
    rules.options.must_capture === "never" && entry.cards.every((count) => count === null);
  return (
    <Asking topic={pointName(point)} words={say(`keeper.ask.${point}`, { name: names[side] })}>
      <Choice
        label={say("keeper.ask.pile")}
        value={side}
        options={sides.map((one) => [one, names[one]])}
        onChange={setSide}
      />
      <div class="number-pad">
        {numbers.map((number) => (
          <Button
            key={number}
            onClick={() => change({ [point]: withAt(entry[point], side, number) })}
          >
            {String(number)}
          </Button>
        ))}
      </div>
      {mayBeVoid && (
        <Button onClick={() => change({ cards: names.map(() => 0) })}>
          {say("keeper.nobody_took")}
        </Button>
      )}
    </Asking>
  );
}

function Owners({ question, entry, names, change }: Props) {
  // Answered cards stay in their rows, so that nothing moves under a finger.
  const rows = useRef<string[]>([]);
  rows.current = [...new Set([...rows.current, ...question.cards])];
  return (
    <Asking
      topic={pointName(question.point)}
      words={say("keeper.ask.owners", { count: rows.current.length })}
    >
      <OwnerRows cards={rows.current} {...{ entry, names, change }} />
    </Asking>
  );
}

function Best({
  question: {
    sides: [side],
    cards,
  },
  entry,
  names,
  change,
}: Props) {
  const label = useCardLabel();
  const suit = cards[0][1] as BestCard["suit"];
  const others = entry.best.filter((best) => best.side !== side || best.suit !== suit);
  const answer = (card: string | null) => change({ best: [...others, { side, suit, card }] });
  return (
    <Asking
      topic={pointName("primiera")}
      words={say("keeper.ask.best", { name: names[side], suit: say(`suit.${suit}`) })}
    >
      <small>{say("keeper.ask.best.how")}</small>
      <div class="card-pad" data-side={side}>
        {cards.map((card) => (
          <button
            key={card}
            type="button"
            data-card={card}
            aria-label={label(card)}
            onClick={() => answer(card)}
          >
            <Face card={card} />
          </button>
        ))}
      </div>
      <Button onClick={() => answer(null)}>{say("keeper.ask.best.none")}</Button>
    </Asking>
  );
}
