import { useRef, useState } from "preact/hooks";
import { backend } from "../api";
import { wordable } from "../api/failure";
import type { ContestMatch, MatchResult } from "../api/wire";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Text } from "../ui/fields";
import { Problem, useAction } from "../ui/requests";
import { say, tell } from "../words/voice";
import type { AtDesk } from "./changes";
import { due, fits, points } from "./following";
import { ScoreForm } from "./ScoreForm";

const MOST_LISTED = 40;

type Result = Omit<MatchResult, "entrants">;

function enter({ contest, change }: AtDesk, match: ContestMatch, result: Result) {
  const { number, entrants } = match;
  const body = { ...result, entrants, correcting: match.winner !== null };
  return change((confirm) =>
    backend.enterContestResult({ id: contest.id, number, body: { ...body, confirm } }),
  );
}

/** The matches at their tables, each with its boxes; then those to come, and those played. */
export function Matches(desk: AtDesk) {
  const { matches } = desk.contest;
  const [sought, setSought] = useState("");
  const [opened, setOpened] = useState<ContestMatch>();
  const area = useRef<HTMLDivElement>(null);
  const number = /^\d+$/.test(sought.trim()) ? Number(sought) : undefined;
  const found = (match: ContestMatch) =>
    number === undefined
      ? match.entrants.some((name) => fits(name, sought))
      : (match.table ?? match.number) === number || match.entrants.includes(sought.trim());
  const focus = (selector: string) => area.current?.querySelector<HTMLElement>(selector)?.focus();
  function onEntered() {
    if (sought) focus("search input");
    setSought("");
  }
  const others = matches.filter((match) => !match.table && found(match));
  const lists = {
    waiting: others.filter(({ winner }) => !winner),
    played: others.filter(({ winner }) => winner).reverse(),
  };
  return (
    <div ref={area} class="contest-column">
      <search class="panel">
        <form
          onSubmit={(event) => {
            event.preventDefault();
            focus(".due input");
          }}
        >
          <Text
            bare
            label={say("contests.find")}
            placeholder={say("contests.find")}
            value={sought}
            onChange={setSought}
          />
        </form>
      </search>
      <div class="contest-grid">
        {due(desk.contest)
          .filter(found)
          .map((match) => (
            <Due
              key={`${match.number}/${match.entrants}`}
              {...{ desk, match, onEntered }}
              onForfeit={() => setOpened(match)}
            />
          ))}
      </div>
      {Object.entries(lists).map(
        ([kind, listed]) =>
          listed.length > 0 && (
            <details key={kind} class={`panel fold ${kind}`} open={kind === "played" || !!sought}>
              <summary>{say(`contests.${kind}.count`, { count: listed.length })}</summary>
              {listed.slice(0, MOST_LISTED).map((match) => (
                <MatchRow key={match.number} match={match} onClick={() => setOpened(match)} />
              ))}
              {listed.length > MOST_LISTED && <small>{say("contests.find.more")}</small>}
            </details>
          ),
      )}
      {opened && <MatchDialog {...{ desk }} match={opened} onClose={() => setOpened(undefined)} />}
    </div>
  );
}

export const matchLine = ({ number, title }: ContestMatch) =>
  `${tell(wordable(title))} · ${say("contests.match", { number })}`;

function Due(props: {
  desk: AtDesk;
  match: ContestMatch;
  onEntered: () => void;
  onForfeit: () => void;
}) {
  const { desk, match, onEntered, onForfeit } = props;
  const [taken, setTaken] = useState<number[][]>();
  const { run, problem } = useAction();
  const claims = desk.contest.claims.filter(({ number }) => number === match.number);
  async function send(games: number[][], winner?: string) {
    const reply = await enter(desk, match, { games, winner });
    if (!reply?.query) onEntered();
    return reply?.query;
  }
  return (
    <section class="panel due" data-match={match.number}>
      <header>
        <h2>{say("contests.table", { number: match.table })}</h2>
        <small>{matchLine(match)}</small>
      </header>
      {claims.length > 0 && (
        <div class="advice contest-column claims" role="status">
          {new Set(claims.map(points)).size > 1 && <b>{say("contests.claims.differ")}</b>}
          {claims.map((claim, at) => (
            <Button
              key={at}
              icon="phone"
              onClick={() => run(async () => (await send(claim.games)) && setTaken(claim.games))}
            >
              {say(claim.by ? "contests.claims.confirm" : "contests.claims.online", {
                name: claim.by,
                score: points(claim),
              })}
            </Button>
          ))}
          {taken && <p>{say("contests.claims.queried")}</p>}
          <Problem message={problem} />
        </div>
      )}
      <ScoreForm
        key={String(taken)}
        bestOf={desk.contest.best_of}
        initial={taken}
        verb={say("contests.enter")}
        {...{ match, send }}
      >
        <Button kind="quiet" onClick={onForfeit}>
          {say("contests.forfeit")}
        </Button>
      </ScoreForm>
    </section>
  );
}

function MatchRow({ match, onClick }: { match: ContestMatch; onClick: () => void }) {
  return (
    <button type="button" class="match-row" data-match={match.number} onClick={onClick}>
      <small>{matchLine(match)}</small>
      {match.entrants.map((name) => (
        <bdi key={name} class={name === match.winner ? "won" : ""}>
          {name}
        </bdi>
      ))}
      <b>{match.winner ? points(match) || say("contests.forfeit") : "–"}</b>
      <span class="mark">{say(match.winner ? "contests.correct" : "contests.enter")}</span>
    </button>
  );
}

function MatchDialog(props: { desk: AtDesk; match: ContestMatch; onClose: () => void }) {
  const { desk, match, onClose } = props;
  const { run, problem } = useAction();
  async function send(result: Result) {
    const reply = await enter(desk, match, result);
    if (reply && !reply.query) onClose();
    return reply?.query;
  }
  return (
    <Dialog title={matchLine(match)} onClose={onClose}>
      {!match.table && (
        <ScoreForm
          match={match}
          bestOf={desk.contest.best_of}
          initial={match.games}
          verb={say(match.winner ? "contests.correct" : "contests.enter")}
          send={(games, winner) => send({ games, winner })}
        />
      )}
      <div class="contest-column">
        <p>{say("contests.forfeit.about")}</p>
        {match.entrants.map((absent) => (
          <Button key={absent} onClick={() => run(() => send({ absent }))}>
            {say("contests.forfeit.by", { name: absent })}
          </Button>
        ))}
        <Problem message={problem} />
      </div>
    </Dialog>
  );
}
