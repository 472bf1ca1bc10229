import { useEffect } from "preact/hooks";
import { backend } from "../../api";
import type { Sheet, TableState } from "../../api/wire";
import { useReviews } from "../../coach/reviewing";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { useLoaded } from "../../ui/requests";
import { say } from "../../words/voice";
import { takeaways } from "./takeaways";

/** A phone needs minutes to review a match of Scopone. It speaks from what it has by then. */
const PATIENCE_MS = 6000;

interface Props {
  state: TableState;
  sheet: Sheet;
  /** Null where people share the device. */
  you: number | null;
}

/** What a finished match taught, and where to go from it. */
export function MatchEnd({ state, sheet, you }: Props) {
  if (you === null) return <Onward erred={false} />;
  return (
    <Taught table={state.id} match={sheet.match_number} deals={sheet.deal_number} seat={you} />
  );
}

function Taught(props: { table: string; match: number; deals: number; seat: number }) {
  const { table, match, deals, seat } = props;
  const replay = useLoaded(() => backend.replay({ id: table, number: match })).value;
  const latestFirst = Array.from({ length: deals }, (_, at) => deals - at);
  const { reviews, running, setRunning } = useReviews(
    latestFirst.map((deal) => ({ table, match, seat, deal })),
  );
  useEffect(() => {
    const timer = setTimeout(() => setRunning(false), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  const found =
    replay && (!running || reviews.length === deals) && takeaways(replay, seat, reviews);
  return (
    <>
      <div class="takeaways" aria-live="polite">
        {found ? (
          <>
            <p class="well">
              <Icon name="check" /> <strong>{say("ending.well")}</strong> {found.well}
            </p>
            <p class="work">
              <Icon name="bulb" /> <strong>{say("ending.work")}</strong> {found.work}
            </p>
          </>
        ) : (
          <p class="looking">{say("ending.looking")}</p>
        )}
      </div>
      <Onward erred={found ? found.erred : false} />
    </>
  );
}

function Onward({ erred }: { erred: boolean }) {
  return (
    <div class="actions onward">
      <Button icon={erred ? "undo" : "sun"} href={erred ? "#/mistakes" : "#/daily"}>
        {say(erred ? "ending.retry" : "daily.title")}
      </Button>
      <Button icon="cup" href="#/record">
        {say("ending.figures")}
      </Button>
    </div>
  );
}
