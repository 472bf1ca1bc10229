import { backend } from "../api";
import type { DailyInfo, DayResult } from "../api/wire";
import { Portrait } from "../art/Portrait";
import { Figures } from "../coach/Figures";
import { ReviewButton } from "../coach/Review";
import { useDay } from "../home/entries";
import { go } from "../router";
import { named } from "../rules/choice";
import { ownGame, useOwnGame } from "../rules/own";
import { rulesName } from "../rules/RulesText";
import { Button } from "../ui/Button";
import { Page, Waiting } from "../ui/Page";
import { Problem, useAction, useLoaded } from "../ui/requests";
import { ShareText } from "../ui/Share";
import { say } from "../words/voice";
import { outcomeOf, SingleDeal } from "./SingleDeal";
import { dayWords, localDay } from "./today";

const WEEK = [6, 5, 4, 3, 2, 1, 0];

/** `#/daily` is today's page, `#/daily/{date}` a deal, and `#/daily/{date}/result` its result. */
export function DailyScreen({ path: [day, result] }: { path: string[] }) {
  if (day && result) return <PastDay day={day} />;
  if (![localDay(), localDay(1)].includes(day)) return <Today />;
  const goOn = async () =>
    backend.goOnWithDay({ day, body: { rules: named(await ownGame()).rules } });
  return (
    <SingleDeal
      title={say("daily.title")}
      goOn={goOn}
      move={(body) => backend.moveInDay({ day, body })}
      onward={say("daily.to_result")}
      leave={() => go(day === localDay() ? "daily" : `daily/${day}/result`, { replace: true })}
    />
  );
}

function PastDay({ day }: { day: string }) {
  const { value: info, problem } = useLoaded(() => backend.lookAtDay({ day }));
  if (!info) return <Waiting problem={problem} />;
  if (!info.result) return <Today />;
  return (
    <Page title={dayWords(day)} back={{ href: "#/daily", label: say("daily.title") }}>
      <Result info={info} result={info.result} />
    </Page>
  );
}

function Today() {
  const { day, value: info, problem } = useDay();
  const own = useOwnGame().value;
  if (!info || !own) return <Waiting problem={problem} />;
  const game = rulesName(info.result || info.begun ? info.rules : own);
  const champion = info.players[1];
  return (
    <Page title={say("daily.title")}>
      <div class="panel motto">
        <Portrait person={champion} />
        <p>
          <strong>{dayWords(day)}</strong>
          <br />
          {say("daily.about", { name: champion.name, game })}
        </p>
      </div>
      {info.result ? (
        <Result info={info} result={info.result} />
      ) : (
        <div class="panel">
          <Button kind="primary" icon="play" href={`#/daily/${day}`}>
            {say(info.begun ? "daily.resume" : "daily.play")}
          </Button>
          <small>{say("daily.terms")}</small>
        </div>
      )}
      <section class="panel">
        <Figures
          of={[
            [say("daily.streak"), info.streak],
            [say("daily.best_streak"), info.best_streak],
          ]}
        />
        <h2>{say("daily.week")}</h2>
        <Week recent={info.recent} />
        <small>{say("daily.streak.about")}</small>
        {info.unfinished && (
          <Button href={`#/daily/${info.unfinished}`}>{say("daily.yesterday")}</Button>
        )}
      </section>
    </Page>
  );
}

function Result({ info, result }: { info: DailyInfo; result: DayResult }) {
  const { run, problem } = useAction();
  const { day, totals, table } = result;
  const name = info.players[1].name;
  async function again() {
    if (!info.begun) await backend.tryDayAgain({ day });
    go(`daily/${day}`);
  }
  return (
    <section class="panel daily-result">
      <h2>{say(`daily.${outcomeOf(totals, result.rules)}`, { name })}</h2>
      <Figures
        of={[
          [say("seat.you"), totals[0]],
          [name, totals[1]],
        ]}
        note={day === localDay() ? say("daily.tomorrow") : rulesName(result.rules)}
      />
      <ShareText text={shared(result, name)} label={say("daily.share")} />
      <div class="actions">
        <ReviewButton table={table} match={1} deal={1} seats={[0]} />
        {day === localDay() && (
          <Button icon="undo" onClick={() => run(again)}>
            {say("daily.again")}
          </Button>
        )}
      </div>
      <Problem message={problem} />
    </section>
  );
}

/** It gives the totals alone: which points were won would tell where the cards lie. */
function shared({ day, rules, totals: [ours, theirs], streak }: DayResult, name: string): string {
  const squares = "🟩".repeat(ours) + "🟥".repeat(theirs);
  return [
    `A Scopa · ${say("daily.title")} · ${dayWords(day)} · ${rulesName(rules)}`,
    `${say("daily.share.score", { score: `${ours}–${theirs}`, name })} ${squares}`,
    say("daily.streak.days", { count: streak }),
    `${location.origin}${location.pathname}#/daily`,
  ].join("\n");
}

function Week({ recent }: { recent: DayResult[] }) {
  return (
    <ol class="week">
      {WEEK.map((back) => localDay(back)).map((day) => {
        const result = recent.find((one) => one.day === day);
        const date = <time dateTime={day}>{Number(day.slice(-2))}</time>;
        return (
          <li key={day} class={result && outcomeOf(result.totals, result.rules)}>
            {result ? (
              <a href={`#/daily/${day}/result`}>
                {date} <b>{result.totals.join("–")}</b>
              </a>
            ) : (
              <>
                {date} <b>·</b>
              </>
            )}
          </li>
        );
      })}
    </ol>
  );
}
