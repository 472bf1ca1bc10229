import { backend } from "../api";
import { ownName } from "../api/tables";
import type { ContestInfo, ContestMatch } from "../api/wire";
import { startScore } from "../keeper/NewScore";
import { noteOrigin, scoresFor } from "../keeper/origins";
import { go } from "../router";
import { settings } from "../settings";
import { contribute } from "../tables/shuffle/notes";
import { Button, Entry } from "../ui/Button";
import { Problem, useAction, useLoaded } from "../ui/requests";
import { say } from "../words/voice";
import { points } from "./following";
import { matchLine } from "./Matches";
import { ScoreForm } from "./ScoreForm";

const LONGEST_NAME = 40;

interface Props {
  contest: ContestInfo;
  match: ContestMatch;
  name: string;
  show: (contest: ContestInfo) => void;
}

/** Keeps the end too, which is where namesakes differ. */
function shortened(name: string): string {
  const letters = [...name];
  if (letters.length <= LONGEST_NAME) return name;
  return `${letters.slice(0, LONGEST_NAME - 10).join("")}…${letters.slice(-9).join("")}`;
}

/** An entrant's three ways to settle a match: tell its score, keep it, or play it here. */
export function OwnMatch({ contest, match, name, show }: Props) {
  const { id, rules } = contest;
  const { number, entrants } = match;
  const origin = { path: `contest/${id}`, match: `${number}/${entrants}` };
  const { run, problem } = useAction();
  const kept = useLoaded(async () => {
    const found = scoresFor(origin).map((id) => backend.showScore({ id }).catch(() => null));
    return (await Promise.all(found)).filter((score) => score !== null);
  }).value;
  const games = kept?.filter(({ winner }) => winner !== null).map(({ score }) => score) ?? [];
  const claims = contest.claims.filter((claim) => claim.number === number);
  const table = contest.online.includes(number);

  async function keep() {
    const unfinished = kept?.find(({ winner }) => winner === null);
    if (unfinished) return go(`score/${unfinished.id}`);
    const played = { ...rules, options: { ...rules.options, target: match.target } };
    noteOrigin(await startScore(played, entrants.map(shortened), 0, 0), origin);
  }
  async function play(slow: boolean) {
    const body = { entrants, entrant: name, slow };
    const { table, seat, commitment } = await backend.playContestMatch({ id, number, body });
    if (seat !== null) {
      const alone = contest.team_size === 1 || !settings.peek().name;
      const entropy = contribute(table, [1, 1], commitment);
      const sitting = { name: alone ? shortened(name) : ownName(), seat, entropy };
      await backend.sitDown({ id: table, body: sitting });
    }
    go(`t/${table}`);
  }
  async function send(games: number[][]) {
    const body = { entrants, entrant: name, games };
    show(await backend.reportContestScore({ id, number, body }));
    return undefined;
  }

  return (
    <section class="panel own-match">
      <h2>{matchLine(match)}</h2>
      {claims.length > 0 && (
        <div class="advice" role="status">
          {claims.map((claim, at) => (
            <p key={at}>
              <b>{points(claim)}</b> {claim.by && say("contests.claims.by", { name: claim.by })}
            </p>
          ))}
          <p>
            {say(
              new Set(claims.map(points)).size > 1
                ? "contests.claims.see_organiser"
                : "contests.claims.awaited",
            )}
          </p>
        </div>
      )}
      <ScoreForm
        key={String(games)}
        bestOf={contest.best_of}
        initial={games.slice(-contest.best_of)}
        verb={say("contests.report")}
        {...{ match, send }}
      />
      <div class="entries">
        <Entry icon="pencil" title={say("keeper.start")} onClick={() => run(keep)} />
        {!table &&
          [false, true].map((slow) => (
            <Entry
              key={String(slow)}
              icon={slow ? "clock" : "cards"}
              title={say(slow ? "contests.online.slow" : "contests.online.live")}
              about={say(slow ? "contests.online.slow.about" : "contests.online.live.about")}
              onClick={() => run(() => play(slow))}
            />
          ))}
      </div>
      {table && (
        <Button kind="primary" icon="cards" onClick={() => run(() => play(false))}>
          {say("contests.online.go")}
        </Button>
      )}
      <Problem message={problem} />
    </section>
  );
}
