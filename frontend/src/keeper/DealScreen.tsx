import { useState } from "preact/hooks";
import { backend } from "../api";
import type { KeptScore } from "../api/wire";
import { packOf } from "../coach/pack";
import { go } from "../router";
import { pointName } from "../tables/sheet/ScoreSheet";
import { Button } from "../ui/Button";
import { Stepper } from "../ui/fields";
import { Page } from "../ui/Page";
import { Problem, useAction } from "../ui/requests";
import { Valued } from "../words/Valued";
import { say } from "../words/voice";
import { Answers, OwnerRows } from "./Answers";
import { blank, forgetDraft, useDraft, withAt } from "./draft";
import { PointsPad } from "./PointsPad";
import { Asking, Question } from "./Questions";
import { Erase, sideNames, toScore } from "./Score";
import { WorkedSheet } from "./WorkedSheet";

const MOST_SWEEPS = 20;
const MOST_DECLARED = 60;
/** The order of the rows: sevens are asked about first. */
const BY_WORTH = "765432AKQJ";

/** Enters a deal, or corrects one: question by question, and then its score sheet. */
export function DealScreen({ score, number }: { score: KeptScore; number: number }) {
  const { id, revision, rules } = score;
  const { entry, working, settled, problem, change, undo } = useDraft(score, number);
  const [striking, setStriking] = useState(false);
  const saving = useAction();
  const alone = Boolean(entry.points);
  const { question, scored } = (!alone && working) || {};
  const names = sideNames(score);
  const empty = blank(score);
  const declared = entry.declared?.length ? entry.declared : empty.sweeps;
  const correcting = number <= score.deals.length;
  const held = packOf(rules)
    .filter((card) => entry.held.flat().includes(card))
    .sort((a, b) => BY_WORTH.indexOf(a[0]) - BY_WORTH.indexOf(b[0]));
  const leave = () => {
    forgetDraft(score, number);
    go(`score/${id}`, { replace: true });
  };
  const save = () => backend.enterDeal({ id, number, body: { revision, entry } }).then(leave);
  const footer = (
    <>
      <Problem message={saving.problem ?? problem} />
      {question && <Answers {...{ entry, names }} />}
      {correcting && undo && <p class="unsaved">{say("keeper.unsaved")}</p>}
      <div class="actions">
        <Button icon="back" onClick={undo ?? leave}>
          {say(undo ? "keeper.undo" : "web.cancel")}
        </Button>
        {correcting && (
          <Button icon="trash" label={say("keeper.strike")} onClick={() => setStriking(true)} />
        )}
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
      <Page title={say("sheet.deal", { number })} footer={footer} back={toScore(id)}>
        {alone && (
          <PointsPad
            {...{ score, number }}
            onWritten={leave}
            onQuestions={() => change({ points: null })}
          />
        )}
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
            {rules.options.declarations && (
              <section class="panel">
                <h2>{say("keeper.ask.declared")}</h2>
                {names.map((name, side) => (
                  <Stepper
                    key={side}
                    label={name}
                    value={declared[side]}
                    low={0}
                    high={MOST_DECLARED}
                    onChange={(points) => change({ declared: withAt(declared, side, points) })}
                  />
                ))}
              </section>
            )}
            <WorkedSheet {...{ scored, names }} />
            {held.length > 0 && (
              <section class="panel">
                <h2>{say("keeper.redo.held")}</h2>
                <OwnerRows cards={held} {...{ entry, names, change }} />
              </section>
            )}
            <section class="panel">
              <h2>{say("keeper.redo")}</h2>
              <div class="actions">
                <Button onClick={() => change({ cards: empty.cards })}>{pointName("cards")}</Button>
                <Button onClick={() => change({ coins: empty.coins })}>{pointName("coins")}</Button>
                <Button onClick={() => change({ held: empty.held, best: [] })}>
                  {say("keeper.redo.held")}
                </Button>
                <Button onClick={() => change(empty)}>{say("keeper.redo.all")}</Button>
              </div>
            </section>
          </>
        )}
        {striking && (
          <Erase
            title={say("keeper.strike")}
            onClose={() => setStriking(false)}
            action={() => backend.strikeDeal({ id, number, revision }).then(leave)}
          />
        )}
      </Page>
    </Valued>
  );
}
