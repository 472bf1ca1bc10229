import type { TableSummary } from "../api/wire";
import { Portrait } from "../art/Portrait";
import { sideNames } from "../board/names";
import type { Person } from "../board/scene";
import { rulesName } from "../rules/RulesText";
import { LastSeen } from "../servers/LastSeen";
import { timeLeft } from "../tables/live/Clock";
import { say } from "../words/voice";

export function peopleOf({ names, bots, teams }: TableSummary): Person[] {
  return names.map((name, seat) => ({
    name,
    bot: bots[seat],
    side: seat % (teams || names.length),
  }));
}

export const youIn = ({ seats }: TableSummary) => (seats.length === 1 ? seats[0] : null);

/** Whether people on other devices have seats at its table. */
export const amongFriends = ({ bots, seats }: TableSummary): boolean =>
  bots.some((bot, seat) => bot === null && !seats.includes(seat));

export function outcome(match: TableSummary): string {
  const [people, you, { winner, absentees }] = [peopleOf(match), youIn(match), match];
  if (winner === null) return say("web.matches.unfinished");
  if (absentees.length) return say("friends.by_bot");
  if (you !== null)
    return say(people[you].side === winner ? "web.matches.won" : "web.matches.lost");
  return say("web.matches.winner", { name: sideNames(people)[winner] });
}

/** A match in two lines, beside an opponent's face. */
export function MatchLine({ match, lead }: { match: TableSummary; lead: string }) {
  const people = peopleOf(match);
  const other = people.find((_, seat) => !match.seats.includes(seat)) ?? people[1];
  const score = sideNames(people, youIn(match)).map(
    (name, side) => `${name}\u00a0${match.score[side] ?? 0}`,
  );
  const marks = match.practice ? [say("take_back.practice")] : [];
  const left = match.due_at ? [timeLeft(match.due_at - Date.now() / 1000)] : [];
  return (
    <>
      <Portrait person={other} />
      <span class="who">
        {match.name && <bdi class="table-title">{match.name}</bdi>} <strong>{lead}</strong>{" "}
        <small>{[score.join(" – "), ...left, rulesName(match.rules), ...marks].join(" · ")}</small>{" "}
        <LastSeen table={match.id} />
      </span>
    </>
  );
}
