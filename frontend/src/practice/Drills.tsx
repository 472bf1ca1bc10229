import { useEffect } from "preact/hooks";
import { backend } from "../api";
import { Portrait } from "../art/Portrait";
import { newSeed, patiently } from "../coach/ask";
import { MistakesEntry } from "../home/entries";
import { go, route } from "../router";
import { named } from "../rules/choice";
import { ownGame } from "../rules/own";
import { RulesLine } from "../rules/RulesLine";
import { LessonEntry } from "../tour/lesson";
import { Button, Entry } from "../ui/Button";
import { Page, Waiting } from "../ui/Page";
import { useLoaded } from "../ui/requests";
import { type Message, say } from "../words/voice";
import { openPractice } from "./attempt";
import { Practice } from "./Practice";

/** `#/coach` */
export function CoachScreen() {
  const { value: rules, problem, reload } = useLoaded(ownGame);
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
          <MistakesEntry />
          <Entry icon="eye" href="#/memory" {...words("drill")} />
          <Entry icon="cards" href="#/position" {...words("editor")} />
          <Entry icon="pencil" href="#/enter" {...words("entering")} />
          <Entry icon="link" href="#/sets" {...words("sets")} />
          <LessonEntry />
          <Entry icon="chart" href="#/portrait" {...words("portrait")} />
          <Entry icon="clock" href="#/matches" {...words("review")} />
        </nav>
        <RulesLine rules={rules} onChange={reload} />
      </div>
    </Page>
  );
}

const nextPuzzle = () => go(`puzzle/${newSeed() + 1}`, { replace: true });

/** `#/puzzle` leads to some `#/puzzle/{seed}`, which a reload keeps. */
export function PuzzleScreen({ path }: { path: string[] }) {
  const seed = Number(path[0]);
  useEffect(() => void (seed || nextPuzzle()), []);
  return seed ? <Puzzle seed={seed} /> : <Preparing />;
}

function Puzzle({ seed }: { seed: number }) {
  const { value, problem } = useLoaded(async () => {
    const body = { rules: named(await ownGame()).rules, seed };
    return openPractice(await patiently(() => backend.findPuzzle({ body })));
  });
  if (!value) return <Preparing problem={problem} />;
  return (
    <Practice
      {...value}
      title={say("puzzle.one")}
      task={{ key: value.first.players.length > 2 ? "puzzle.task.many" : "puzzle.task" }}
      onward={
        <Button kind="primary" onClick={nextPuzzle}>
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
  const { value, problem } = useLoaded(() => openPractice(start));
  if (!value) return <Preparing problem={problem} />;
  const back = () =>
    go(route.peek().query.get("from") ?? `review/${table}/${match}/${seat}/${deal}`);
  return (
    <Practice
      {...value}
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

export function Preparing({ title, problem }: { title?: string; problem?: Message }) {
  if (problem) return <Waiting problem={problem} />;
  return (
    <Page title={title ?? say("coach.title")}>
      <p class="panel" role="status">
        {say("coach.thinking")}
      </p>
    </Page>
  );
}
