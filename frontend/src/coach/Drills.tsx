import { useState } from "preact/hooks";
import { backend } from "../api";
import { Portrait } from "../art/Portrait";
import { go, route } from "../router";
import { named } from "../setup/choice";
import { Button, Entry } from "../ui/Button";
import { Page, Waiting } from "../ui/Page";
import { useLoaded } from "../ui/requests";
import { say } from "../words/voice";
import { newSeed, patiently } from "./ask";
import { ownRules, RulesLine } from "./OwnRules";
import { Practice, practise } from "./Practice";

/** `#/coach` */
export function CoachScreen() {
  const { value: rules, problem, reload } = useLoaded(ownRules);
  if (!rules) return <Waiting problem={problem} />;
  const words = (key: string) => ({ title: say(`${key}.title`), about: say(`${key}.line`) });
  return (
    <Page title={say("coach.title")}>
      <div class="panel motto">
        <Portrait person={{ name: "Caccaru", bot: "champion", side: 1 }} />
        <p>{say("coach.motto")}</p>
      </div>
      <div class="panel">
        <nav class="entries" aria-label={say("coach.title")}>
          <Entry icon="bulb" href="#/puzzle" {...words("puzzle")} />
          <Entry icon="eye" href="#/memory" {...words("drill")} />
          <Entry icon="chart" href="#/portrait" {...words("portrait")} />
          <Entry icon="clock" href="#/matches" {...words("review")} />
        </nav>
        <RulesLine rules={rules} onChange={reload} />
      </div>
    </Page>
  );
}

/** `#/puzzle`, or `#/puzzle/{seed}` to start from a given one. */
export function PuzzleScreen({ path }: { path: string[] }) {
  const [seed, setSeed] = useState(() => Number(path[0]) || newSeed());
  const { value, problem } = useLoaded(async () => {
    const body = { rules: named(await ownRules()).rules, seed };
    const start = await patiently(() => backend.findPuzzle({ body }));
    return { start, first: await practise({ start }) };
  }, [seed]);
  if (!value || problem) return <Preparing problem={problem} />;
  return (
    <Practice
      key={value.start.seed}
      {...value}
      title={say("puzzle.one")}
      task={{ key: "puzzle.task" }}
      onward={
        <Button kind="primary" onClick={() => setSeed(newSeed())}>
          {say("puzzle.next")}
        </Button>
      }
      onClose={() => go("coach")}
    />
  );
}

/** `#/retry/{table}/{match}/{seat}/{deal}/{play}` */
export function RetryScreen({ path: [table, ...numbers] }: { path: string[] }) {
  const [match, seat, deal, play] = numbers.map(Number);
  const start = { table, match, seat, deal, play };
  const { value: first, problem } = useLoaded(() => practise({ start }));
  if (!first) return <Preparing problem={problem} />;
  const back = () =>
    go(route.peek().query.get("from") ?? `review/${table}/${match}/${seat}/${deal}`);
  return (
    <Practice
      {...{ start, first }}
      title={say("practice.title", { deal, number: play + 1 })}
      task={{ key: "practice.task" }}
      onward={
        <Button kind="primary" onClick={back}>
          {say("practice.back")}
        </Button>
      }
      onClose={back}
    />
  );
}

function Preparing({ problem }: Parameters<typeof Waiting>[0]) {
  if (problem) return <Waiting problem={problem} />;
  return (
    <Page title={say("coach.title")}>
      <p class="panel" role="status">
        {say("coach.thinking")}
      </p>
    </Page>
  );
}
