import { useState } from "preact/hooks";
import { backend } from "../api";
import { wordable } from "../api/failure";
import type { ContestInfo } from "../api/wire";
import { go } from "../router";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Page } from "../ui/Page";
import { Problem, useAction } from "../ui/requests";
import { useWakeLock } from "../ui/wakeLock";
import { type Message, say, tell } from "../words/voice";
import { type AtDesk, useChange } from "./changes";
import { Entrants } from "./Entrants";
import { reopen } from "./form";
import { Matches } from "./Matches";
import { Outputs } from "./Outputs";
import { Standings, Winners } from "./Standings";

const TABS = { matches: Matches, standings: Standings, entrants: Entrants, outputs: Outputs };

/** Coming back from a printed page finds the tab that was left. */
let lastTab = { id: "", tab: "matches" as keyof typeof TABS };

interface Props {
  contest: ContestInfo;
  problem?: Message;
  show: (contest: ContestInfo) => void;
}

/** The organiser's screen. */
export function Desk({ contest, problem, show }: Props) {
  const { id } = contest;
  const [tab, setTab] = useState(lastTab.id === id ? lastTab.tab : "matches");
  const { change, question } = useChange(show);
  useWakeLock();
  lastTab = { id, tab };
  const Tab = TABS[tab];
  const footer = (
    <>
      <Problem message={problem} />
      <LastStep {...{ contest, change }} />
    </>
  );
  return (
    <div class="desk">
      <Page
        title={contest.title}
        footer={footer}
        back={{ href: "#/contests", label: say("contests.title") }}
      >
        <nav class="actions tabs" aria-label={say("contests.title")}>
          {(Object.keys(TABS) as (typeof tab)[]).map((each) => (
            <button
              key={each}
              type="button"
              class="button"
              aria-pressed={each === tab}
              onClick={() => setTab(each)}
            >
              {say(`contests.tab.${each}`)}
            </button>
          ))}
        </nav>
        <Winners contest={contest} />
        {contest.at_impasse && <Impasse {...{ contest, change }} />}
        <Tab {...{ contest, change }} />
        {question}
      </Page>
    </div>
  );
}

function Impasse({ contest: { id }, change }: AtDesk) {
  const { run, problem } = useAction();
  const settle = (rematch: boolean) =>
    run(() => change(() => backend.settleContestImpasse({ id, body: { rematch } })));
  return (
    <section class="panel advice" role="alert">
      <p>{say("contests.impasse")}</p>
      <div class="actions">
        <Button onClick={() => settle(true)}>{say("contests.impasse.rematch")}</Button>
        <Button onClick={() => settle(false)}>{say("contests.impasse.end")}</Button>
      </div>
      <Problem message={problem} />
    </section>
  );
}

function LastStep({ contest, change }: AtDesk) {
  const { id, steps, entrants } = contest;
  const [undrawing, setUndrawing] = useState(false);
  const { run, busy, problem } = useAction();
  const undo = () => run(() => change(() => backend.undoContestStep({ id, number: steps })));
  async function undraw() {
    const { text } = await backend.undoContestDraw({ id });
    reopen(contest, text);
    go("contests/new", { replace: true });
  }
  return (
    <>
      <Problem message={problem} />
      <div class="last-step">
        <p role="status">{tell(wordable(contest.last_step))}</p>
        <Button icon="undo" disabled={busy} onClick={steps > 1 ? undo : () => setUndrawing(true)}>
          {say("contests.undo")}
        </Button>
      </div>
      {undrawing && (
        <Confirm
          title={say("contests.undraw")}
          verb={say("contests.undraw")}
          action={undraw}
          onClose={() => setUndrawing(false)}
        >
          {say("contests.undraw.about", { entrants: entrants.length })}
        </Confirm>
      )}
    </>
  );
}
