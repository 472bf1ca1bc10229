// What the QR code opens: an entrant's next table, their place, and a way to report.

import { useState } from "preact/hooks";
import type { ContestInfo } from "../api/wire";
import { RulesDialog, rulesName } from "../rules/RulesText";
import { stored } from "../stored";
import { Button, Entry } from "../ui/Button";
import { Text } from "../ui/fields";
import { Page, Waiting } from "../ui/Page";
import { Problem } from "../ui/requests";
import { say } from "../words/voice";
import { fits, points, useContest } from "./following";
import { matchLine } from "./Matches";
import { OwnMatch } from "./OwnMatch";
import { poolName, Standings, Winners } from "./Standings";

/** By contest, the entrant that this phone belongs to. */
const own = stored<Record<string, number | undefined>>("contest-entrants", {});

/** `#/contest/{id}` */
export function PhoneScreen({ path: [id] }: { path: string[] }) {
  const { contest, problem, show } = useContest(id, "entrant");
  const [reading, setReading] = useState(false);
  if (!contest) return <Waiting problem={problem} />;
  const name = contest.entrants[own.value[id] ?? -1];
  const choose = (entrant?: number) => {
    own.value = { ...own.value, [id]: entrant };
    scrollTo(0, 0);
  };
  const match = contest.matches.find(({ table, entrants }) => table && entrants.includes(name));
  return (
    <Page title={contest.title}>
      <Problem message={problem} />
      <Winners contest={contest} />
      {name ? <Own {...{ contest, name }} /> : <Who {...{ contest, choose }} />}
      {match && <OwnMatch key={match.number} {...{ contest, match, name, show }} />}
      {name && <History {...{ contest, name }} />}
      <Standings contest={contest} own={name} />
      <div class="panel entries">
        <Entry
          icon="book"
          title={say("web.rules")}
          about={rulesName(contest.rules)}
          onClick={() => setReading(true)}
        />
        {name && <Entry icon="people" title={say("contests.not_me")} onClick={() => choose()} />}
      </div>
      {reading && <RulesDialog rules={contest.rules} onClose={() => setReading(false)} />}
    </Page>
  );
}

function Who({ contest, choose }: { contest: ContestInfo; choose: (entrant: number) => void }) {
  const [sought, setSought] = useState("");
  const listed = [...contest.entrants.entries()]
    .filter(([, name]) => fits(name, sought))
    .sort(([, a], [, b]) => a.localeCompare(b));
  return (
    <section class="panel">
      <Text label={say("contests.who")} value={sought} onChange={setSought} />
      {listed.map(([entrant, name]) => (
        <Button key={entrant} onClick={() => choose(entrant)}>
          {name}
        </Button>
      ))}
    </section>
  );
}

interface OwnProps {
  contest: ContestInfo;
  name: string;
}

function Own({ contest, name }: OwnProps) {
  const pool = contest.brackets.length
    ? -1
    : contest.pools.findIndex((rows) => rows.some(({ entrant }) => entrant === name));
  const rows = contest.pools[pool] ?? contest.standings;
  const row = rows.find(({ entrant }) => entrant === name);
  const open = contest.matches.filter(({ winner, entrants }) => !winner && entrants.includes(name));
  const match = open.find(({ table }) => table);
  const state = row?.withdrawn
    ? "withdrawn"
    : open.length
      ? "waiting"
      : contest.still_in.includes(name)
        ? "between"
        : "done";
  return (
    <section class="panel own-place" aria-live="polite">
      <h2>{name}</h2>
      {match ? (
        <p class="plaque">
          <b>{say("contests.table", { number: match.table })}</b>{" "}
          {say("contests.against", { name: match.entrants.find((other) => other !== name) })}
        </p>
      ) : (
        <p class="advice">{say(`contests.own.${state}`)}</p>
      )}
      <p>
        {pool >= 0 && `${poolName(pool)} · `}
        {say("contests.own.place", { place: row?.place, entrants: rows.length })}
      </p>
    </section>
  );
}

function History({ contest, name }: OwnProps) {
  const played = contest.matches.filter(
    ({ winner, entrants }) => winner && entrants.includes(name),
  );
  if (!played.length) return null;
  return (
    <section class="panel">
      <h2>{say("contests.played.count", { count: played.length })}</h2>
      {played.map((match) => (
        <div key={match.number} class="match-row">
          <small>{matchLine(match)}</small>
          {match.entrants.map((each) => (
            <bdi key={each} class={each === match.winner ? "won" : ""}>
              {each}
            </bdi>
          ))}
          <b>{points(match) || say("contests.forfeit")}</b>
        </div>
      ))}
    </section>
  );
}
