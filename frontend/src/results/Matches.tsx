import { useState } from "preact/hooks";
import { backend } from "../api";
import { serverOf } from "../api/addresses";
import type { TableSummary } from "../api/wire";
import { ReviewButton } from "../coach/Review";
import { KeptMatches } from "../deals/KeptMatches";
import { openRecord } from "../rules/files";
import { PAGE, useMatches } from "../servers/matches";
import { Button, FileButton } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Page } from "../ui/Page";
import { Problem, useAction } from "../ui/requests";
import { Day } from "../words/Day";
import { say } from "../words/voice";
import { amongFriends, MatchLine, outcome } from "./MatchLine";
import { RecordButton } from "./RecordButton";

/** This device's matches, and records opened from a file. */
export function Matches() {
  const matches = useMatches();
  const [pages, setPages] = useState<TableSummary[][]>([]);
  const first = matches.value && matches.known;
  const last = (pages.at(-1) ?? first?.filter(({ id }) => !serverOf(id)) ?? [])
    .slice(PAGE - 1)
    .at(-1);
  const older = async (before: string) =>
    setPages([...pages, await backend.listMatches({ before, limit: PAGE })]);
  const hide = async ({ id }: TableSummary) => {
    await backend.hideTable({ id });
    setPages([]);
    matches.reload();
  };
  const [doomed, setDoomed] = useState<TableSummary>();
  const { run, problem } = useAction();
  return (
    <Page title={say("web.matches")}>
      <div class="panel">
        {matches.value?.length === 0 && <p>{say("web.matches.none")}</p>}
        <FileButton onFile={(file) => run(() => openRecord(file))}>
          {say("web.record.open")}
        </FileButton>
        <Problem message={problem ?? matches.problem} />
      </div>
      <KeptMatches />
      {[...(first ?? []), ...pages.flat()].map((match) => (
        <Match
          key={`${match.id}/${match.match_number}`}
          match={match}
          onForget={() => setDoomed(match)}
        />
      ))}
      {last && (
        <Button onClick={() => run(() => older(last.cursor))}>{say("friends.older")}</Button>
      )}
      {doomed && (
        <Confirm
          title={say("web.matches.forget")}
          verb={say("web.matches.forget.yes")}
          action={() => hide(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          {say("web.matches.forget.about")}
        </Confirm>
      )}
    </Page>
  );
}

function Match({ match, onForget }: { match: TableSummary; onForget: () => void }) {
  const { id, match_number: number, seats } = match;
  return (
    <article class="panel match">
      <div class="match-line">
        <MatchLine match={match} lead={outcome(match)} />
        <div class="match-end">
          <Day seconds={match.updated_at} />
          <Button kind="quiet" icon="trash" label={say("web.matches.forget")} onClick={onForget} />
        </div>
      </div>
      <div class="actions">
        {match.phase !== "over" && !match.copy && (
          <Button kind="primary" href={`#/t/${id}`}>
            {say("web.resume")}
          </Button>
        )}
        {match.phase === "over" && !match.copy && (amongFriends(match) || match.permanent) && (
          <Button href={`#/t/${id}`}>{say("web.sheet.back")}</Button>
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
