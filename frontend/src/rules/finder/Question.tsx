import { useState } from "preact/hooks";
import type { FinderQuestion, FoundRules, Menu, OptionInfo, PictureRow } from "../../api/wire";
import { Chips, Face } from "../../cards/Card";
import { isCourt } from "../../cards/pictures";
import { go } from "../../router";
import { Button } from "../../ui/Button";
import { Stepper } from "../../ui/fields";
import { Page } from "../../ui/Page";
import { cardName, knows, say } from "../../words/voice";
import { optionSentence, type Value } from "../RulesText";
import { type Answers, finderPath, previous, type Stage } from "./trail";

interface Props {
  menu: Menu;
  found: FoundRules;
  question: FinderQuestion;
  stage: Stage;
  answers: Answers;
  telling: number;
}

export function Question({ menu, found, question, stage, answers, telling }: Props) {
  const { option: name, picture, choices } = question;
  const option = menu.options.find((one) => one.name === name) as OptionInfo;
  const answer = (value: Value | null) =>
    go(finderPath(stage, { ...answers, [name]: value }, telling));
  const detail = stage === "details";
  const usual = say("finder.usual", { game: say(`preset.${found.rules.base}`) });
  return (
    <Page title={say("finder.title")} back={previous(stage, answers, telling)}>
      <section class="panel finder" data-option={name}>
        <small>{say("finder.number", { number: Object.keys(answers).length + 1 })}</small>
        <h2>{say(knows(`finder.ask.${name}`) ? `finder.ask.${name}` : `option.${name}`)}</h2>
        {picture.length > 0 && <Picture rows={picture} />}
        <div class="replies">
          {choices.map(({ value, takes }) => (
            <Button key={`${value}`} onClick={() => answer(value)}>
              {answerWords(option, value)}
              {takes.length > 0 && <Chips cards={takes} />}
              {detail && value === found.rules.options[name] && <small>{usual}</small>}
            </Button>
          ))}
        </div>
        {option.kind === "number" && (
          <OtherNumber {...{ option, answer }} from={+found.rules.options[name]} />
        )}
        <div class="actions">
          <Button kind="quiet" onClick={() => answer(null)}>
            {say("finder.unsure")}
          </Button>
          {detail && (
            <Button kind="quiet" href={`#/${finderPath("result", answers, telling)}`}>
              {say("finder.enough")}
            </Button>
          )}
        </div>
      </section>
    </Page>
  );
}

function answerWords({ name, kind }: OptionInfo, value: Value): string {
  const own = `finder.ask.${name}.${value}`;
  if (knows(own)) return say(own);
  if (kind === "switch") return say(value ? "finder.yes" : "finder.no");
  if (kind === "ranks") {
    return say("finder.by_count", {
      ranks: `${value}`.split("-").map((rank) => say(`ranks.${rank}`)),
    });
  }
  return typeof value === "number" ? `${value}` : optionSentence(name, value);
}

function Picture({ rows }: { rows: PictureRow[] }) {
  return (
    <div class="picture">
      {rows.map(({ place, cards }) => (
        <figure key={place}>
          {place !== "cards" && <figcaption>{say(`finder.row.${place}`)}</figcaption>}
          <div>
            {cards.map((card) => (
              <span key={card} role="img" aria-label={cardName(card)}>
                {/* Cards shown for themselves must not give away what they are worth. */}
                <Face card={card} unnumbered={place === "cards" && cards.every(isCourt)} />
              </span>
            ))}
          </div>
        </figure>
      ))}
    </div>
  );
}

function OtherNumber(props: { option: OptionInfo; from: number; answer: (value: number) => void }) {
  const [number, setNumber] = useState(props.from);
  const [low, high] = props.option.values.map(Number);
  return (
    <details class="fold">
      <summary>{say("finder.other")}</summary>
      <Stepper
        label={say(`option.${props.option.name}`)}
        {...{ low, high }}
        value={number}
        onChange={setNumber}
      />
      <Button onClick={() => props.answer(number)}>{say("finder.confirm", { number })}</Button>
    </details>
  );
}
