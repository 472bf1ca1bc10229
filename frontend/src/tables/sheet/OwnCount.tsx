import { useEffect, useState } from "preact/hooks";
import type { PointInfo, RulesInfo, Sheet } from "../../api/wire";
import { Face, useCardLabel } from "../../cards/Card";
import { CARDS } from "../../cards/pictures";
import { optionSentence } from "../../rules/RulesText";
import { announce } from "../../ui/announcer";
import { Button } from "../../ui/Button";
import { sound } from "../../ui/sound";
import { say } from "../../words/voice";
import { toBeCounted } from "./counting";
import { Point } from "./ScoreSheet";

const NOBODY = -1;

interface Props {
  sheet: Sheet;
  names: string[];
  rules: RulesInfo;
  onDone: () => void;
}

/** "I count myself": the piles lie open, and the player says who wins each of the four points. */
export function OwnCount({ sheet, names, rules, onDone }: Props) {
  const [step, setStep] = useState(0);
  const points = toBeCounted(sheet);
  const next = step + 1 < points.length ? () => setStep(step + 1) : onDone;
  const place = `${step + 1}/${points.length}`;
  return <Question key={step} point={points[step]} {...{ sheet, names, rules, place, next }} />;
}

type QuestionProps = Omit<Props, "onDone"> & { point: PointInfo; place: string; next: () => void };

function Question({ sheet, names, rules, point, place, next }: QuestionProps) {
  const [answer, setAnswer] = useState<number>();
  const winner = point.awards.findIndex(Boolean);
  const question = say(`count.ask.${point.kind}`);
  const verdict = say(answer === winner ? "count.right" : "count.see");
  useEffect(() => {
    announce(answer === undefined ? question : verdict);
    if (answer === winner) sound("turn");
  }, [answer]);
  return (
    <section class="own-count">
      <h3>
        <small>{place}</small> {question}
      </h3>
      {answer === undefined ? (
        <>
          <div class="actions">
            {names.map((name, side) => (
              <Button key={side} kind="primary" onClick={() => setAnswer(side)}>
                <bdi>{name}</bdi>
              </Button>
            ))}
            <Button onClick={() => setAnswer(NOBODY)}>{say("count.nobody")}</Button>
          </div>
          {point.kind === "primiera" && <p>{optionSentence("primiera", rules.options.primiera)}</p>}
          {names.map((name, side) => (
            <div key={side} class="open-pile">
              <b>
                <bdi>{name}</bdi>
              </b>{" "}
              <OpenPile cards={sheet.result.piles[side]} />
            </div>
          ))}
        </>
      ) : (
        <>
          <p class={answer === winner ? "well-counted" : "advice"}>{verdict}</p>
          <Point {...{ point, names }} />
          <Button kind="primary" icon="next" onClick={next}>
            {say("count.next")}
          </Button>
        </>
      )}
    </section>
  );
}

function OpenPile({ cards }: { cards: string[] }) {
  const label = useCardLabel();
  return (
    <div class="cards">
      {CARDS.filter((card) => cards.includes(card)).map((card) => (
        <span key={card} role="img" aria-label={label(card)}>
          <Face card={card} />
        </span>
      ))}
    </div>
  );
}
