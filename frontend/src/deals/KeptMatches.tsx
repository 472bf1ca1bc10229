import { useState } from "preact/hooks";
import { backend } from "../api";
import { ReviewButton } from "../coach/Review";
import { RecordButton } from "../results/RecordButton";
import { rulesName } from "../rules/RulesText";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { useLoaded } from "../ui/requests";
import { Day } from "../words/Day";
import { say } from "../words/voice";
import { SendButton } from "./SendButton";

/** The matches that came from a file, a link or real cards. They count for nobody. */
export function KeptMatches() {
  const { value: kept = [], reload } = useLoaded(() => backend.listKeptMatches());
  const [doomed, setDoomed] = useState<string>();
  if (!kept.length) return null;
  return (
    <details class="panel fold kept-matches" open>
      <summary>{say("deals.kept")}</summary>
      {kept.map(({ id, rules, names, score, code, updated_at }) => (
        <article key={id}>
          <p>
            <strong>
              {rulesName(rules)} · {score.join("–")}
            </strong>{" "}
            <small>
              {names.filter(Boolean).join(", ")} <Day seconds={updated_at} />
            </small>
          </p>
          <div class="actions">
            <Button icon="eye" href={`#/replay/${id}/1/0`}>
              {say("web.replay")}
            </Button>
            <ReviewButton table={id} match={1} seats={[...names.keys()]} />
            {code ? <SendButton code={code} /> : <RecordButton table={id} match={1} round />}
            <Button icon="trash" label={say("keeper.erase")} onClick={() => setDoomed(id)} />
          </div>
        </article>
      ))}
      {doomed && (
        <Confirm
          title={say("keeper.erase")}
          verb={say("keeper.erase")}
          action={() => backend.discardKeptMatch({ id: doomed }).then(reload)}
          onClose={() => setDoomed(undefined)}
        >
          {say("keeper.for_good")}
        </Confirm>
      )}
    </details>
  );
}
