import { useRef, useState } from "preact/hooks";
import { backend } from "../api";
import type { PastMatch, PlayerInfo, TableState } from "../api/wire";
import { sideNames } from "../board/names";
import { rulesName, rulesSummary } from "../rules/RulesText";
import { Button } from "../ui/Button";
import { Problem, useLoaded } from "../ui/requests";
import { Day } from "../words/Day";
import { and, say } from "../words/voice";

const PAGE = 20;

/** Matches won at this table, by all who have played there. */
export function RunningCount({ state, you }: { state: TableState; you: number | null }) {
  const sides = sideNames(state.seats, you);
  const parts = state.count.map(
    ({ names, wins, side }) => `${side === null ? and(names) : sides[side]}\u00a0${wins}`,
  );
  return (
    <p class="tally">
      {say("web.tally")} <b>{parts.join(" · ")}</b>
    </p>
  );
}

export const absentNames = (players: PlayerInfo[]): string =>
  and(players.filter(({ absent }) => absent).map(({ name }) => name));

/** Says why a finished match is not in the count, if it is not. */
export function Uncounted({ players }: { players: PlayerInfo[] }) {
  const names = absentNames(players);
  return names ? <p class="advice">{say("friends.uncounted", { names })}</p> : null;
}

/** A table's rules, its running count and its matches, the latest first. */
export function History({ state }: { state: TableState }) {
  const { id, rules, winner, match_number } = state;
  const [before, setBefore] = useState<number>();
  const { value, problem } = useLoaded(
    () => backend.pastMatches({ id, before, limit: PAGE }),
    [match_number, winner, before],
  );
  const seen = useRef(new Map<number, PastMatch>()).current;
  for (const match of value ?? []) seen.set(match.number, match);
  const matches = [...seen.values()].sort((a, b) => b.number - a.number);
  return (
    <>
      <p>
        <b>{rulesName(rules)}</b>
        <br />
        {rulesSummary(rules)}
      </p>
      <RunningCount state={state} you={null} />
      <Problem message={problem} />
      <ol class="past-matches">
        {matches.map((match) => (
          <Line key={match.number} match={match} viewer={state.seat ?? 0} />
        ))}
      </ol>
      {value?.length === PAGE && (
        <Button onClick={() => setBefore(value[PAGE - 1].number)}>{say("friends.older")}</Button>
      )}
    </>
  );
}

function Line({ match, viewer }: { match: PastMatch; viewer: number }) {
  const { table: id, number, players, score, winner, played_at } = match;
  const names = sideNames(players);
  const outcome =
    winner === null
      ? say("web.matches.unfinished")
      : absentNames(players)
        ? say("friends.by_bot")
        : say("web.matches.winner", { name: names[winner] });
  return (
    <li>
      <span class="who">
        <strong>{`${say("friends.match", { number })} · ${outcome}`}</strong>{" "}
        <small>
          {names.map((name, side) => `${name}\u00a0${score[side]}`).join(" – ")}{" "}
          {played_at !== null && <Day seconds={played_at} />}
        </small>
      </span>
      {match.finished_deals > 0 && (
        <Button icon="eye" label={say("web.replay")} href={`#/replay/${id}/${number}/${viewer}`} />
      )}
    </li>
  );
}
