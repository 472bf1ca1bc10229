// What goes on paper. The screen shows it as it will print.

import type { ContestInfo, ContestMatch } from "../api/wire";
import { RulesText, rulesName } from "../rules/RulesText";
import { Button } from "../ui/Button";
import { useTitle } from "../ui/Page";
import { say } from "../words/voice";
import { Bracket, inPages } from "./Bracket";
import { formatName } from "./form";
import { Poster } from "./Invitation";
import { matchLine } from "./Matches";
import { Name } from "./Name";
import { poolName, StandingsTable, Winners } from "./Standings";

const SLIPS_A_PAGE = 8;

interface Props {
  contest: ContestInfo;
}

const SHEETS = {
  rules: Rules,
  pools: Pools,
  rounds: Rounds,
  slips: Slips,
  bracket: Brackets,
  ranking: Ranking,
  poster: Poster,
};
type Sheet = keyof typeof SHEETS;

export const isSheet = (name: string): name is Sheet => Object.keys(SHEETS).includes(name);

export function sheetsOf({ format, brackets }: ContestInfo): Sheet[] {
  const draw: Sheet[] = format === "pools" ? ["pools"] : format === "knockout" ? [] : ["rounds"];
  return ["rules", ...draw, "slips", ...(brackets.length ? (["bracket"] as const) : []), "ranking"];
}

export function Printed({ contest, sheet }: Props & { sheet: Sheet }) {
  const Content = SHEETS[sheet];
  const name = say(`contests.sheet.${sheet}`);
  useTitle(`${contest.title} · ${name}`);
  return (
    <main class={`printed ${sheet}-sheet`}>
      <nav class="actions">
        <Button icon="back" href={`#/contests/${contest.id}`}>
          {say("contests.back")}
        </Button>
        <Button kind="primary" icon="sheet" onClick={() => print()}>
          {say("contests.print")}
        </Button>
      </nav>
      <h1>
        {contest.title} <small>{name}</small>
      </h1>
      <Content contest={contest} />
    </main>
  );
}

function Rules({ contest }: Props) {
  const { format, rules, rounds, best_of, final_target, consolation } = contest;
  const hasBracket = format === "pools" || format === "knockout";
  const said = [
    `about.${format}`,
    consolation && `rule.consolation.${format}`,
    `rule.best_of.${best_of}`,
    final_target && "rule.final_target",
    format !== "knockout" && (format === "swiss" ? "rule.ranking.swiss" : "rule.ranking.pool"),
    rules.options.misere && "rule.misere",
    hasBracket && "rule.ranking.bracket",
    format !== "round-robin" && "rule.bye",
    "rule.forfeit",
    "rule.result",
  ].filter(Boolean);
  return (
    <>
      <h2>{say(`contests.format.${formatName(contest)}`, { count: rounds })}</h2>
      <ul>
        {said.map((key) => (
          <li key={String(key)}>
            {say(`contests.${key}`, { target: rules.options.target, final_target })}
          </li>
        ))}
      </ul>
      <h2>{rulesName(rules)}</h2>
      <RulesText rules={rules} />
    </>
  );
}

function Schedule({ matches }: { matches: ContestMatch[] }) {
  return (
    <table class="schedule">
      <tbody>
        {matches.map(({ number, entrants, games, winner }) => (
          <tr key={number}>
            <th scope="row">{number}</th>
            {entrants.map((name, side) => [
              <td key={name} class={name === winner ? "won" : ""}>
                <bdi>{name}</bdi>
              </td>,
              <td key={side} class="box">
                {games.map((game) => game[side]).join(" ") ||
                  (winner && name !== winner && say("contests.forfeit.short"))}
              </td>,
            ])}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Pools({ contest: { pools, matches } }: Props) {
  return (
    <>
      {pools.map((rows, at) => (
        <section key={at}>
          <StandingsTable rows={rows} caption={poolName(at)} through={2} />
          <Schedule matches={matches.filter(({ pool }) => pool === at + 1)} />
        </section>
      ))}
    </>
  );
}

function Rounds({ contest: { matches } }: Props) {
  const rounds = [...new Set(matches.map(({ round }) => round))];
  return (
    <>
      {rounds.map((number) => (
        <div key={number}>
          <h2>{say("contests.round", { number })}</h2>
          <Schedule matches={matches.filter(({ round }) => round === number)} />
        </div>
      ))}
    </>
  );
}

/** One for each match still to play, and blank ones to fill the page. */
function Slips({ contest: { matches, best_of, title } }: Props) {
  const open = matches.filter(({ winner }) => !winner);
  const blanks = Array.from({ length: SLIPS_A_PAGE - (open.length % SLIPS_A_PAGE) }, () => null);
  return (
    <div class="slips">
      {[...open, ...blanks].map((match, at) => (
        <section key={at}>
          <header>
            <small>
              {title}
              <br />
              {match ? matchLine(match) : say("contests.match", { number: "……" })}
            </small>
            <b>{say("contests.table", { number: match?.table ?? "……" })}</b>
          </header>
          {[0, 1].map((side) => (
            <p key={side}>
              <Name name={match?.entrants[side] ?? ""} />
              {Array.from({ length: best_of }, (_, game) => (
                <span key={game} class="box" />
              ))}
            </p>
          ))}
          <small>
            {match && say("sheet.match", { target: match.target })} {match && "·"}{" "}
            {say("contests.slip.signatures")}
          </small>
        </section>
      ))}
    </div>
  );
}

function Brackets({ contest: { brackets, matches } }: Props) {
  return (
    <>
      {brackets.flatMap(({ stage, rounds }) =>
        inPages(rounds).map((page, at, all) => (
          <section key={`${stage}${at}`}>
            <h2>
              {say(`contests.stage.${stage}`)} {all.length > 1 && `${at + 1}/${all.length}`}
            </h2>
            <Bracket rounds={page} matches={matches} />
          </section>
        )),
      )}
    </>
  );
}

function Ranking({ contest }: Props) {
  return (
    <>
      <Winners contest={contest} />
      <StandingsTable
        rows={contest.standings}
        caption={contest.is_over ? "" : say("contests.provisional")}
        swiss={contest.format === "swiss"}
      />
    </>
  );
}
