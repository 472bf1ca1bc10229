import { backend } from "../api";
import type { Forecast, RulesInfo } from "../api/wire";
import { go } from "../router";
import { named } from "../rules/choice";
import { useOwnGame } from "../rules/own";
import { RulesLine } from "../rules/RulesLine";
import { Button } from "../ui/Button";
import { Choice, Stepper, Text } from "../ui/fields";
import { Page, Waiting } from "../ui/Page";
import { Problem, useAction, useLoaded } from "../ui/requests";
import { say } from "../words/voice";
import { Formats, StartTime } from "./Formats";
import { BLANK, fill, form, formatName } from "./form";
import { Registration } from "./Registration";

const LONGEST_TITLE = 80;
const MOST_TABLES = 256;

export function NewContest() {
  const { value: own, problem } = useOwnGame();
  return own ? <Setup rules={form.value.rules ?? own} /> : <Waiting problem={problem} />;
}

function Setup({ rules }: { rules: RulesInfo }) {
  const typed = form.value;
  const { list, team_size, hours, best_of, pool_size, minutes_a_match } = typed;
  const read = useLoaded(
    () => backend.readContestList({ body: { text: list, team_size } }),
    [list, team_size],
  );
  const entrants = read.problem ? 0 : (read.value?.names.length ?? 0);
  const tables = typed.tables ?? Math.min(MOST_TABLES, Math.max(1, Math.floor(entrants / 2)));
  const hall = { entrants, tables, best_of, pool_size, minutes_a_match, rounds: typed.rounds };
  const outlook = useLoaded(
    () =>
      backend.forecastContest({
        body: { ...hall, minutes: hours * 60, rules: named(rules).rules },
      }),
    [JSON.stringify([hall, hours, rules.options])],
  );
  const forecasts = outlook.value?.forecasts ?? [];
  const chosen = forecasts.find((each) => formatName(each) === typed.format) ?? forecasts[0];
  const { run, busy, problem } = useAction();

  async function draw({ format, consolation, rounds }: Forecast) {
    const hasFinal = format === "pools" || format === "knockout";
    const body = {
      title: typed.title.trim() || say("contests.untitled"),
      // The list is read again, since its last letters may be newer than the count on screen.
      names: (await backend.readContestList({ body: { text: list, team_size } })).names,
      rules: named(rules).rules,
      rules_name: rules.name,
      final_target: hasFinal ? typed.final_target : null,
      tables: typed.tables,
      ...{ format, consolation, rounds, team_size, pool_size, best_of },
    };
    const { id } = await backend.startContest({ body });
    go(`contests/${id}`, { replace: true });
    form.value = BLANK;
  }

  const footer = (
    <>
      <Problem message={problem} />
      <Button
        kind="primary"
        icon="cup"
        disabled={busy || !chosen}
        onClick={() => run(() => draw(chosen))}
      >
        {say("contests.draw")}
      </Button>
    </>
  );
  return (
    <Page title={say("contests.new")} footer={footer} wide>
      <Registration read={read.value} problem={read.problem} />
      <div class="contest-column">
        <section class="panel">
          <Text
            label={say("contests.name")}
            placeholder={say("contests.untitled")}
            longest={LONGEST_TITLE}
            value={typed.title}
            onChange={(title) => fill({ title })}
          />
          <RulesLine once rules={rules} onChange={(rules) => fill({ rules })} />
          <Stepper
            label={say("contests.tables.count")}
            value={tables}
            low={1}
            high={MOST_TABLES}
            onChange={(tables) => fill({ tables })}
          />
          <Stepper
            label={say("contests.hours")}
            value={hours}
            low={1}
            high={99}
            onChange={(hours) => fill({ hours })}
          />
          <StartTime />
        </section>
        <Problem message={outlook.problem} />
        {chosen && outlook.value && (
          <section class="panel">
            <Formats {...{ forecasts, chosen }} />
            <Details {...{ chosen, rules, entrants }} minutes={outlook.value.minutes_a_match} />
          </section>
        )}
      </div>
    </Page>
  );
}

function Details(props: { chosen: Forecast; rules: RulesInfo; entrants: number; minutes: number }) {
  const { chosen, rules, entrants, minutes } = props;
  const { pool_size, best_of, final_target } = form.value;
  const target = Number(rules.options.target);
  return (
    <details class="fold contest-details">
      <summary>{say("contests.details")}</summary>
      {chosen.rounds !== null && (
        <Stepper
          label={say("contests.rounds.count")}
          value={chosen.rounds}
          low={1}
          high={entrants - 1 + (entrants % 2)}
          onChange={(rounds) => fill({ rounds, format: formatName(chosen) })}
        />
      )}
      {chosen.format === "pools" && (
        <Choice
          label={say("contests.pool_size.label")}
          value={pool_size}
          options={[3, 4, 5].map((size) => [size, size])}
          onChange={(pool_size) => fill({ pool_size, format: formatName(chosen) })}
        />
      )}
      <Choice
        label={say("contests.best_of.label")}
        value={best_of}
        options={[1, 3].map((games) => [games, say(`contests.best_of.${games}`)])}
        onChange={(best_of) => fill({ best_of, minutes_a_match: null })}
      />
      {(chosen.format === "pools" || chosen.format === "knockout") && (
        <Stepper
          label={say("contests.final_target")}
          value={final_target ?? target}
          low={1}
          high={999}
          onChange={(points) => fill({ final_target: points === target ? null : points })}
        />
      )}
      <Stepper
        label={say("contests.minutes_a_match")}
        about={say("contests.minutes_a_match.about")}
        value={minutes}
        low={1}
        high={999}
        onChange={(minutes_a_match) => fill({ minutes_a_match })}
      />
    </details>
  );
}
