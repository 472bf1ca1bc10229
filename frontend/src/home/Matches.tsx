import { useState } from "preact/hooks";
import { backend } from "../api";
import type { MatchReplay, TableSummary } from "../api/wire";
import { sideNames } from "../board/names";
import { ReviewButton } from "../coach/Review";
import { RecordButton } from "../replay/RecordButton";
import { Replayer } from "../replay/Replayer";
import { settings } from "../settings";
import { Button, FileButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Page } from "../ui/Page";
import { Problem, useAction, useLoaded } from "../ui/requests";
import { say } from "../words/voice";
import { MatchLine, peopleOf, youIn } from "./MatchLine";

/** This device's matches, and records opened from a file. */
export function Matches() {
  const matches = useLoaded(() => backend.listMatches());
  const [record, setRecord] = useState<MatchReplay>();
  const [doomed, setDoomed] = useState<TableSummary>();
  const { run, problem } = useAction();
  if (record) {
    return <Replayer match={record} deal={1} viewer={0} onClose={() => setRecord(undefined)} />;
  }
  const open = (file: File) =>
    run(async () => setRecord(await backend.openRecord({ name: file.name, body: file })));
  function forget({ id }: TableSummary) {
    setDoomed(undefined);
    run(() => backend.hideTable({ id }).then(matches.reload));
  }
  return (
    <Page title={say("web.matches")}>
      <div class="panel">
        {matches.value?.length === 0 && <p>{say("web.matches.none")}</p>}
        <FileButton onFile={open}>{say("web.record.open")}</FileButton>
        <Problem message={problem ?? matches.problem} />
      </div>
      {matches.value?.map((match) => (
        <Match
          key={`${match.id}/${match.match_number}`}
          match={match}
          onForget={() => setDoomed(match)}
        />
      ))}
      {doomed && (
        <Dialog
          title={say("web.matches.forget")}
          onClose={() => setDoomed(undefined)}
          footer={
            <>
              <Button onClick={() => setDoomed(undefined)}>{say("web.cancel")}</Button>
              <Button kind="primary" onClick={() => forget(doomed)}>
                {say("web.matches.forget.yes")}
              </Button>
            </>
          }
        >
          <p>{say("web.matches.forget.about")}</p>
        </Dialog>
      )}
    </Page>
  );
}

function Match({ match, onForget }: { match: TableSummary; onForget: () => void }) {
  const { id, match_number: number, seats } = match;
  const when = new Date(match.updated_at * 1000);
  // Browsers know no Corsican dates, and Corsicans write theirs as in French.
  const locale = [settings.value.language, "fr"];
  return (
    <article class="panel match">
      <div class="match-line">
        <MatchLine match={match} lead={outcome(match)} />
        <div class="match-end">
          <time dateTime={when.toISOString()}>
            {when.toLocaleDateString(locale, {
              dateStyle: locale[0] === "co" ? "short" : "medium",
            })}
          </time>
          <Button kind="quiet" icon="trash" label={say("web.matches.forget")} onClick={onForget} />
        </div>
      </div>
      <div class="actions">
        {match.phase !== "over" && (
          <Button kind="primary" href={`#/t/${id}`}>
            {say("web.resume")}
          </Button>
        )}
        {match.finished_deals > 0 && (
          <>
            <Button icon="eye" href={`#/replay/${id}/${number}/${seats[0] ?? 0}`}>
              {say("web.replay")}
            </Button>
            {seats.length > 0 && <ReviewButton table={id} match={number} seats={seats} />}
            <RecordButton table={id} match={number} round />
          </>
        )}
      </div>
    </article>
  );
}

function outcome(match: TableSummary): string {
  const [people, you, { winner }] = [peopleOf(match), youIn(match), match];
  if (winner === null) return say("web.matches.unfinished");
  if (you !== null)
    return say(people[you].side === winner ? "web.matches.won" : "web.matches.lost");
  return say("web.matches.winner", { name: sideNames(people)[winner] });
}
