import { useState } from "preact/hooks";
import { backend } from "../api";
import type { DealAddress } from "../api/wire";
import { Portrait } from "../art/Portrait";
import { Figures } from "../coach/Figures";
import { Progress, useReviews } from "../coach/reviewing";
import { dayWords, localDay, useToday } from "../daily/today";
import { toCoach } from "../home/entries";
import { go } from "../router";
import { Button } from "../ui/Button";
import { Page, Waiting } from "../ui/Page";
import { Problem, useLoaded } from "../ui/requests";
import { say } from "../words/voice";
import { openPractice } from "./attempt";
import { Preparing } from "./Drills";
import { Practice } from "./Practice";

const MOST_REVIEWED = 5;

/** `#/mistakes` says what is due, and `#/mistakes/{id}` is one of them. */
export function MistakesScreen({ path: [id] }: { path: string[] }) {
  return id ? <OwnPuzzle id={id} /> : <Overview />;
}

function Overview() {
  const { value, problem } = useLoaded(async () =>
    (await backend.portrait()).pending.slice(0, MOST_REVIEWED),
  );
  return value ? <Due pending={value} /> : <Waiting problem={problem} />;
}

/** A mistake is kept when its deal is reviewed, so the latest deals are reviewed meanwhile. */
function Due({ pending }: { pending: DealAddress[] }) {
  const reviewing = useReviews(pending);
  const today = useToday();
  const reviewed = reviewing.reviews.length;
  const { value, problem } = useLoaded(() => backend.listMistakes({ today }), [today, reviewed]);
  return (
    <Page title={say("mistakes.title")} back={toCoach()}>
      <div class="panel">
        <Problem message={problem} />
        {value && (
          <>
            <Figures
              of={[
                [say("mistakes.due"), value.due.length],
                [say("mistakes.later"), value.later],
                [say("mistakes.learnt"), value.learnt],
              ]}
              note={
                value.next_day ? say("mistakes.next", { day: dayWords(value.next_day) }) : undefined
              }
            />
            {value.due.length > 0 ? (
              <Button kind="primary" icon="play" href={`#/mistakes/${value.due[0]}`}>
                {say("drill.start")}
              </Button>
            ) : (
              reviewed === pending.length && (
                <>
                  <p>{say("mistakes.none")}</p>
                  <Button href="#/record">{say("web.play")}</Button>
                </>
              )
            )}
          </>
        )}
      </div>
      <Progress {...reviewing} />
      <div class="panel motto">
        <Portrait person={{ name: "Caccaru", bot: "champion", side: 1 }} />
        <p>{say("mistakes.about")}</p>
      </div>
    </Page>
  );
}

function OwnPuzzle({ id }: { id: string }) {
  const [today] = useState(localDay);
  const { value, problem } = useLoaded(() => openPractice({ mistake: id, today }));
  if (!value) return <Preparing problem={problem} />;
  async function onward() {
    const listed = await backend.listMistakes({ today }).catch(() => undefined);
    go(`mistakes/${listed?.due.find((other) => other !== id) ?? ""}`, { replace: true });
  }
  return (
    <Practice
      {...value}
      title={say("mistakes.one")}
      task={{ key: "mistakes.task" }}
      onward={
        <Button kind="primary" onClick={onward}>
          {say("puzzle.next")}
        </Button>
      }
      onClose={() => go("mistakes", { replace: true })}
    />
  );
}
