// The big screen. It turns its own pages, and every second one says who plays where.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { wordable } from "../api/failure";
import type { ContestInfo, ContestMatch } from "../api/wire";
import { Button } from "../ui/Button";
import { useTitle } from "../ui/Page";
import { useWakeLock } from "../ui/wakeLock";
import { type Message, say, tell } from "../words/voice";
import { Bracket, inPages } from "./Bracket";
import { due, inChunks } from "./following";
import { Name } from "./Name";
import { poolName, StandingsTable, Winners } from "./Standings";

const PAGE_MS = 10_000;
const MOST = { matches: 12, pools: 4, rows: 20 };

interface Slide {
  title: string;
  content: VNode;
}

export function HallBoard({ contest, problem }: { contest: ContestInfo; problem?: Message }) {
  const [turn, setTurn] = useState(0);
  const [paused, setPaused] = useState(false);
  useTitle(contest.title);
  useWakeLock();
  useEffect(() => {
    const timer = paused ? undefined : setTimeout(setTurn, PAGE_MS, turn + 1);
    return () => clearTimeout(timer);
  }, [turn, paused]);
  const [first, second] = [whereToPlay(contest), howThingsStand(contest)];
  const slides = turn % 2 === 0 && first.length ? first : second;
  const at = Math.floor(turn / (first.length ? 2 : 1)) % slides.length;
  const latest = contest.matches.filter(({ number }) => contest.just_called.includes(number));
  return (
    <main class="hall">
      <header>
        <h1>{contest.title}</h1>
        <h2>
          {slides[at].title} {slides.length > 1 && <span>{`${at + 1}/${slides.length}`}</span>}
        </h2>
        <Button
          kind="quiet"
          icon={paused ? "play" : "pause"}
          label={say(paused ? "contests.board.turn" : "contests.board.hold")}
          onClick={() => setPaused(!paused)}
        />
        <Button
          kind="quiet"
          icon="next"
          label={say("contests.board.next")}
          repeats
          onClick={() => setTurn(turn + 1)}
        />
      </header>
      {slides[at].content}
      <footer aria-live="polite">
        {problem
          ? tell(problem)
          : latest.length === 1
            ? say("contests.board.called", {
                number: latest[0].table,
                first: latest[0].entrants[0],
                second: latest[0].entrants[1],
              })
            : latest.length > 1 && say("contests.board.many_called", { count: latest.length })}
      </footer>
    </main>
  );
}

function whereToPlay(contest: ContestInfo): Slide[] {
  const playing = due(contest);
  if (!playing.length && contest.winner) {
    return [{ title: say("contests.board.over"), content: <Winners contest={contest} /> }];
  }
  return inChunks(playing, MOST.matches).map((matches) => ({
    title: say("contests.board.tables"),
    content: <Tables matches={matches} />,
  }));
}

function Tables({ matches }: { matches: ContestMatch[] }) {
  const columns = matches.length > 4 ? 2 : 1;
  const rows = Math.max(3, Math.ceil(matches.length / columns));
  return (
    <ol class="hall-tables" style={{ "--columns": columns, "--rows": rows }}>
      {matches.map(({ number, table, entrants, title }) => (
        <li key={number}>
          <b>{table}</b>
          <div>
            {entrants.map((name) => (
              <Name key={name} name={name} />
            ))}
            <small>{tell(wordable(title))}</small>
          </div>
        </li>
      ))}
    </ol>
  );
}

function howThingsStand(contest: ContestInfo): Slide[] {
  const { brackets, pools, standings, matches, format } = contest;
  const trees = brackets.flatMap(({ stage, rounds }) => {
    // Rounds that are over leave the board, down to the last four.
    const open = rounds.findIndex(({ places }) => places.some(({ winner }) => !winner));
    const from = Math.max(0, Math.min(open < 0 ? rounds.length : open, rounds.length - 4));
    return inPages(rounds.slice(from))
      .filter((page) => page[0].places.some(({ entrants }) => entrants.some(Boolean)))
      .map((rounds) => ({
        title: say(`contests.stage.${stage}`),
        content: <Bracket {...{ rounds, matches }} />,
      }));
  });
  if (trees.length && !contest.is_over) return trees;
  if (pools.length && !contest.is_over) {
    return inChunks([...pools.entries()], MOST.pools).map((some) => ({
      title: say("contests.stage.pools"),
      content: (
        <div class="hall-standings pools">
          {some.map(([at, rows]) => (
            <StandingsTable key={at} rows={rows} caption={poolName(at)} through={2} />
          ))}
        </div>
      ),
    }));
  }
  const ranking = inChunks(standings, MOST.rows).map((rows) => ({
    title: say("contests.ranking"),
    content: (
      <div class="hall-standings">
        {inChunks(rows, MOST.rows / 2).map((half) => (
          <StandingsTable key={half[0].place} rows={half} caption="" swiss={format === "swiss"} />
        ))}
      </div>
    ),
  }));
  return [...ranking, ...trees];
}
