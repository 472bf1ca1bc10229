import { backend } from "../api";
import { Button, Entry } from "../ui/Button";
import { Page, Waiting } from "../ui/Page";
import { useLoaded } from "../ui/requests";
import { say } from "../words/voice";
import { Desk } from "./Desk";
import { useContest } from "./following";
import { HallBoard } from "./HallBoard";
import { NewContest } from "./NewContest";
import { isSheet, Printed } from "./Printed";

/** `#/contests`, `#/contests/new`, `#/contests/{id}`, and under it `board` and `print/{sheet}`. */
export function ContestsScreen({ path: [id, view, sheet] }: { path: string[] }) {
  if (!id) return <Contests />;
  return id === "new" ? <NewContest /> : <Held {...{ id, view, sheet }} />;
}

function Held({ id, view, sheet }: { id: string; view?: string; sheet: string }) {
  const { contest, problem, show } = useContest(id, "organiser");
  if (!contest) return <Waiting problem={problem} />;
  if (view === "board") return <HallBoard {...{ contest, problem }} />;
  if (view === "print" && isSheet(sheet)) return <Printed {...{ contest, sheet }} />;
  return <Desk {...{ contest, problem, show }} />;
}

function Contests() {
  const { value: contests, problem } = useLoaded(() => backend.listContests());
  if (!contests) return <Waiting problem={problem} />;
  if (!contests.length) return <NewContest />;
  return (
    <Page title={say("contests.title")}>
      <div class="panel">
        <Button kind="primary" icon="plus" href="#/contests/new">
          {say("contests.new")}
        </Button>
        <div class="entries">
          {contests.map(({ id, title, entrants, played, winner }) => (
            <Entry
              key={id}
              icon={winner ? "cup" : "people"}
              href={`#/contests/${id}`}
              title={title}
              about={`${say("contests.entrants.count", { count: entrants })} · ${
                winner
                  ? say("contests.winner.is", { name: winner })
                  : say("contests.played.count", { count: played })
              }`}
            />
          ))}
        </div>
      </div>
    </Page>
  );
}
