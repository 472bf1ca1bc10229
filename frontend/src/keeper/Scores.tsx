import { backend } from "../api";
import { rulesName } from "../rules/RulesText";
import { Button, Entry } from "../ui/Button";
import { Page, Waiting } from "../ui/Page";
import { useLoaded } from "../ui/requests";
import { useWakeLock } from "../ui/wakeLock";
import { say } from "../words/voice";
import { DealScreen } from "./DealScreen";
import { NewScore } from "./NewScore";
import { Score, sideNames } from "./Score";

/** `#/score`, `#/score/new`, `#/score/{id}`, and `#/score/{id}/{deal}` to enter or correct one. */
export function KeeperScreen({ path: [id, deal] }: { path: string[] }) {
  if (!id) return <Scores />;
  return id === "new" ? <NewScore /> : <Kept {...{ id, deal }} />;
}

function Kept({ id, deal }: { id: string; deal?: string }) {
  const { value: score, problem, reload } = useLoaded(() => backend.showScore({ id }));
  useWakeLock();
  if (!score) return <Waiting problem={problem} />;
  return score.deals[Number(deal) - 1] || Number(deal) === score.deals.length + 1 ? (
    <DealScreen score={score} number={Number(deal)} />
  ) : (
    <Score {...{ score, reload }} />
  );
}

function Scores() {
  const { value: scores, problem } = useLoaded(() => backend.listScores());
  if (!scores) return <Waiting problem={problem} />;
  if (!scores.length) return <NewScore />;
  return (
    <Page title={say("keeper.title")}>
      <div class="panel">
        <Button kind="primary" icon="plus" href="#/score/new">
          {say("keeper.new")}
        </Button>
        <div class="entries">
          {scores.map((score) => (
            <Entry
              key={score.id}
              icon={score.winner === null ? "pencil" : "check"}
              href={`#/score/${score.id}`}
              title={sideNames(score)
                .map((name, side) => `${name} ${score.score[side]}`)
                .join(" · ")}
              about={`${rulesName(score.rules)} · ${say("keeper.deals", { count: score.deals.length })}`}
            />
          ))}
        </div>
      </div>
    </Page>
  );
}
