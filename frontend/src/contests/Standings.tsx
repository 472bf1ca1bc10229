import type { ContestInfo, ContestStanding } from "../api/wire";
import { say } from "../words/voice";
import { Bracket } from "./Bracket";
import { Name } from "./Name";

const signed = (number: number) => (number > 0 ? `+${number}` : `${number}`.replace("-", "−"));

interface TableProps {
  rows: ContestStanding[];
  caption: string;
  /** A Swiss also shows the opponents' wins. */
  swiss?: boolean;
  own?: string;
  /** How many go through. */
  through?: number;
}

export function StandingsTable({ rows, caption, swiss, own, through = 0 }: TableProps) {
  const columns = ["played", "wins", ...(swiss ? ["opponents"] : []), "difference"];
  const qualified = rows.filter((row) => !row.withdrawn).slice(0, through);
  return (
    <table class="standings">
      <caption>{caption}</caption>
      <thead>
        <tr>
          <td />
          <td />
          {columns.map((column) => (
            <th key={column} scope="col">
              {say(`contests.short.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr
            key={row.entrant}
            class={[
              row.entrant === own && "yours",
              row.played && qualified.includes(row) && "through",
            ]
              .filter(Boolean)
              .join(" ")}
          >
            <td>{row.place}</td>
            <th scope="row">
              <Name name={row.entrant} class={row.withdrawn ? "gone" : ""} />
              <Remark row={row} />
            </th>
            <td>{row.played}</td>
            <td>
              <b>{row.wins}</b>
            </td>
            {swiss && <td>{row.opponents_wins}</td>}
            <td>{signed(row.scored - row.conceded)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Remark({ row }: { row: ContestStanding }) {
  const tied = row.played > 0 && row.decided_by !== "wins" && row.decided_by !== "round";
  const remarks = [
    row.withdrawn && say("contests.withdrawn"),
    row.byes > 0 && say("contests.byes", { count: row.byes }),
    tied && say("contests.decided_by", { step: say(`contests.by.${row.decided_by}`) }),
  ].filter(Boolean);
  return remarks.length ? <small>{remarks.join(" · ")}</small> : null;
}

export const poolName = (at: number) => say("contests.pool", { number: at + 1 });

export function Winners({ contest }: { contest: ContestInfo }) {
  const { winner, consolation_winner } = contest;
  if (!winner && !consolation_winner) return null;
  return (
    <section class="contest-winners">
      {winner && (
        <h2>
          <small>{say("contests.column.winner")}</small> <bdi>{winner}</bdi>
        </h2>
      )}
      {consolation_winner && (
        <h3>
          <small>{say("contests.winner.consolation")}</small> <bdi>{consolation_winner}</bdi>
        </h3>
      )}
    </section>
  );
}

/** The brackets, the pools and the ranking, latest stage first. */
export function Standings({ contest, own }: { contest: ContestInfo; own?: string }) {
  const { brackets, pools, standings, matches } = contest;
  return (
    <>
      {brackets.map(({ stage, rounds }) => (
        <section key={stage} class="panel">
          <h2>{say(`contests.stage.${stage}`)}</h2>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
          <div class="bracket-scroll" tabIndex={0}>
            <Bracket {...{ rounds, matches, own }} />
          </div>
        </section>
      ))}
      {pools.length > 0 && (
        <div class="contest-grid">
          {pools.map((rows, at) => (
            <div key={at} class="panel">
              <StandingsTable {...{ rows, own }} caption={poolName(at)} through={2} />
            </div>
          ))}
        </div>
      )}
      {(!pools.length || brackets.length > 0) && (
        <div class="panel ranking">
          <StandingsTable
            rows={standings}
            own={own}
            caption={say("contests.ranking")}
            swiss={contest.format === "swiss"}
          />
        </div>
      )}
    </>
  );
}
