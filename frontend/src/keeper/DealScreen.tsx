import { useState } from "preact/hooks";
import { backend } from "../api";
import { wordable } from "../api/failure";
import type { KeptScore, PointInfo, ScoredInfo } from "../api/wire";
import { Chips } from "../cards/Card";
import { Figures } from "../coach/Figures";
import { go } from "../router";
import { Point, pointName } from "../sheet/ScoreSheet";
import { Button } from "../ui/Button";
import { Stepper } from "../ui/fields";
import { Page } from "../ui/Page";
import { Problem, useAction } from "../ui/requests";
import { Valued } from "../words/Valued";
import { say, tell } from "../words/voice";
import { blank, forgetDraft, useDraft, withAt } from "./draft";
import { Asking, Question } from "./Questions";
import { Confirm, sideNames } from "./Score";

const MOST_SWEEPS = 20;

/** Enters a deal, or corrects one: question by question, and then its score sheet. */
export function DealScreen({ score, number }: { score: KeptScore; number: number }) {
  const { id, revision, rules } = score;
  const { entry, working, settled, problem, change, undo } = useDraft(score, number);
  const [striking, setStriking] = useState(false);
  const saving = useAction();
  const { question, scored } = working ?? {};
  const names = sideNames(score);
  const empty = blank(score);
  const leave = () => {
    forgetDraft();
    go(`score/${id}`, { replace: true });
  };
  const save = () => backend.enterDeal({ id, number, body: { revision, entry } }).then(leave);
  const footer = (
    <>
      <Problem message={saving.problem ?? problem} />
      <div class="actions">
        <Button icon="back" onClick={undo ?? leave}>
          {say(undo ? "keeper.undo" : "web.cancel")}
        </Button>
        {scored && (
          <Button
            kind="primary"
            icon="check"
            disabled={!settled || saving.busy}
            onClick={() => saving.run(save)}
          >
            {say("keeper.save")}
          </Button>
        )}
      </div>
    </>
  );
  return (
    <Valued values={rules.values}>
      <Page title={say("sheet.deal", { number })} footer={footer}>
        {question && <Question {...{ question, entry, names, rules, change }} />}
        {scored && (
          <>
            <Asking topic={pointName("sweeps")} words={say("keeper.ask.sweeps")}>
              {names.map((name, side) => (
                <Stepper
                  key={side}
                  label={name}
                  value={entry.sweeps[side]}
                  low={0}
                  high={MOST_SWEEPS}
                  onChange={(count) => change({ sweeps: withAt(entry.sweeps, side, count) })}
                />
              ))}
            </Asking>
            <Sheet {...{ scored, names }} />
            <section class="panel">
              <h2>{say("keeper.redo")}</h2>
              <div class="actions">
                <Button onClick={() => change({ cards: empty.cards })}>{pointName("cards")}</Button>
                <Button onClick={() => change({ coins: empty.coins })}>{pointName("coins")}</Button>
                <Button onClick={() => change({ held: empty.held, best: [] })}>
                  {say("keeper.redo.held")}
                </Button>
                <Button onClick={() => change(empty)}>{say("keeper.redo.all")}</Button>
                {number <= score.deals.length && (
                  <Button icon="trash" onClick={() => setStriking(true)}>
                    {say("keeper.strike")}
                  </Button>
                )}
              </div>
            </section>
          </>
        )}
        {striking && (
          <Confirm
            title={say("keeper.strike")}
            onClose={() => setStriking(false)}
            action={() => backend.strikeDeal({ id, number, revision }).then(leave)}
          />
        )}
      </Page>
    </Valued>
  );
}

function Sheet({ scored, names }: { scored: ScoredInfo; names: string[] }) {
  return (
    <section class="panel worked" aria-label={say("sheet.title")}>
      <div aria-live="polite">
        <Figures of={names.map((name, side) => [name, `+${scored.totals[side]}`])} />
      </div>
      <div class={`sheet sides-${names.length}`}>
        {scored.points.map((point) =>
          point.kind === "primiera" ? (
            <Primiera key={point.kind} {...{ point, scored, names }} />
          ) : (
            <Point key={point.kind} {...{ point, names }} />
          ),
        )}
      </div>
    </section>
  );
}

/** By points, a side whose total was not needed shows only what it could reach. */
function Primiera(props: { point: PointInfo; scored: ScoredInfo; names: string[] }) {
  const { point, scored, names } = props;
  const why = (
    <p class="advice">
      {tell(wordable(scored.why))} <small>{say("keeper.only_needed")}</small>
    </p>
  );
  const partial = scored.at_most.some((most) => most !== null);
  if (!partial) return [<Point key="point" {...{ point, names }} />, why];
  const { contenders } = point.steps[0];
  function total(side: number): string {
    const most = scored.at_most[side];
    if (most === null) return contenders.includes(side) ? "" : say("sheet.lacks_suit");
    const leads =
      contenders.includes(side) &&
      point.counts[side] === Math.max(...contenders.map((one) => point.counts[one]));
    return leads
      ? say("keeper.at_least", { points: point.counts[side] })
      : say("keeper.at_most", { points: most });
  }
  return (
    <>
      <div class="point" data-point="primiera">
        <div class="point-head">
          <h3>{pointName("primiera")}</h3>
          <span class="dots" />
          {point.awards.includes(1) ? (
            <span class="award">
              <bdi>{names[point.awards.indexOf(1)]}</bdi> <b>+1</b>
            </span>
          ) : (
            <i>{say("sheet.nobody")}</i>
          )}
        </div>
        <dl class="sides">
          {names.map((name, side) => (
            <div key={side} class={point.awards[side] ? "won" : ""}>
              <dt>{name}</dt>
              <dd>
                {scored.at_most[side] === null && <b>{point.counts[side]}</b>}
                <Chips cards={point.cards[side]} /> <i>{total(side)}</i>
              </dd>
            </div>
          ))}
        </dl>
      </div>
      {why}
    </>
  );
}
