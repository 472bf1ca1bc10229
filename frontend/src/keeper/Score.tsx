import { useState } from "preact/hooks";
import { backend } from "../api";
import type { KeptScore } from "../api/wire";
import { Figures } from "../coach/Figures";
import { go } from "../router";
import { RulesDialog, rulesName } from "../rules/RulesText";
import { MatchVerdict } from "../tables/sheet/ScoreSheet";
import { Button, Entry } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Page } from "../ui/Page";
import { Problem, useAction } from "../ui/requests";
import { and, say } from "../words/voice";
import { ChangeScore } from "./ChangeScore";
import { draftOf, forgetDrafts } from "./draft";
import { startScore } from "./NewScore";
import { originOf } from "./origins";
import { PointsPad } from "./PointsPad";

export const sideNames = (score: KeptScore): string[] => score.sides.map(and);

export const toScore = (id: string) => ({ href: `#/score/${id}`, label: say("keeper.to_score") });

/** The slate of a match with real cards. */
export function Score({ score, reload }: { score: KeptScore; reload: () => void }) {
  const { id, rules, deals, winner, dealer } = score;
  const [open, setOpen] = useState<"rules" | "change" | "discard">();
  const { run, problem } = useAction();
  const close = () => setOpen(undefined);
  const names = sideNames(score);
  const target = Number(rules.options.target);
  const number = deals.length + 1;
  const origin = originOf(id);
  const footer = winner !== null && (
    <>
      <Problem message={problem} />
      {origin ? (
        <Button kind="primary" href={`#/${origin.path}`}>
          {say("contests.report")}
        </Button>
      ) : (
        <Button
          kind="primary"
          onClick={() => run(() => startScore(rules, score.names, score.teams, dealer))}
        >
          {say("web.rematch")}
        </Button>
      )}
    </>
  );
  async function discard() {
    await backend.discardScore({ id });
    forgetDrafts(score);
    go("score", { replace: true });
  }
  return (
    <Page title={say("keeper.title")} footer={footer}>
      <section class="panel kept-score">
        {winner !== null && (
          <h2 class="winner">
            {say("match.won", { name: names[winner], count: score.sides[winner].length })}
          </h2>
        )}
        <Figures
          of={names.map((name, side) => [name, score.score[side]])}
          note={say("sheet.match", { target })}
        />
        <MatchVerdict verdict={score.verdict} />
        {winner === null && (
          <p class="dealing">{say("web.deal.theirs", { number, name: score.names[dealer] })}</p>
        )}
        {winner === null && draftOf(score, number) && (
          <p class="unsaved">{say("keeper.half_entered", { number })}</p>
        )}
      </section>
      {winner === null && (
        <PointsPad
          key={score.revision}
          {...{ score, number }}
          onWritten={reload}
          onQuestions={() => go(`score/${id}/${number}`)}
        />
      )}
      {deals.length > 0 && (
        <section class="panel kept-score">
          <Deals score={score} />
        </section>
      )}
      <div class="panel entries">
        <Entry icon="cards" title={say("ruling.title")} href={`#/ruling/${id}`} />
        <Entry icon="pencil" title={say("keeper.change")} onClick={() => setOpen("change")} />
        {origin && <Entry icon="cup" title={say("contests.back")} href={`#/${origin.path}`} />}
        <Entry
          icon="book"
          title={say("web.rules")}
          about={rulesName(rules)}
          onClick={() => setOpen("rules")}
        />
        <Entry icon="sheet" title={say("keeper.all")} href="#/score" />
        <Entry icon="trash" title={say("keeper.discard")} onClick={() => setOpen("discard")} />
      </div>
      {open === "rules" && <RulesDialog rules={rules} onClose={close} />}
      {open === "change" && (
        <ChangeScore
          score={score}
          onClose={() => {
            close();
            reload();
          }}
        />
      )}
      {open === "discard" && (
        <Erase title={say("keeper.discard")} onClose={close} action={discard} />
      )}
    </Page>
  );
}

function Deals({ score }: { score: KeptScore }) {
  return (
    <>
      <table class="ledger">
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">{say("keeper.deal")}</span>
            </th>
            {sideNames(score).map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {score.deals.map((deal, at) => (
            <tr key={at} class={deal.score ? "" : "void"}>
              <th scope="row">{at + 1}</th>
              {deal.totals.map((points, side) => (
                <td key={side}>{points}</td>
              ))}
              <td>
                <Button
                  kind="quiet"
                  icon="pencil"
                  label={say("keeper.correct", { number: at + 1 })}
                  href={`#/score/${score.id}/${at + 1}`}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {score.deals.map(
        (_, at) =>
          draftOf(score, at + 1) && (
            <p key={at} class="unsaved">
              {say("keeper.unsaved.deal", { number: at + 1 })}
            </p>
          ),
      )}
      {score.deals.some((deal) => !deal.score) && <small>{say("keeper.beyond")}</small>}
    </>
  );
}

export function Erase(props: {
  title: string;
  action: () => Promise<unknown>;
  onClose: () => void;
}) {
  return (
    <Confirm {...props} verb={say("keeper.erase")}>
      {say("keeper.for_good")}
    </Confirm>
  );
}
