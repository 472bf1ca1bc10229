import { wordable } from "../api/failure";
import type { BracketPlace, BracketRound, ContestMatch } from "../api/wire";
import { say, tell } from "../words/voice";
import { Name } from "./Name";

const ROUNDS_A_PAGE = 4;
const MATCHES_A_PAGE = 2 ** (ROUNDS_A_PAGE - 1);

/** Cut a bracket into parts that each fit a page. The last holds the final and its rounds. */
export function inPages(rounds: BracketRound[]): BracketRound[][] {
  if (rounds.length <= ROUNDS_A_PAGE) return [rounds];
  const early = rounds.slice(0, Math.min(rounds.length - 3, ROUNDS_A_PAGE));
  const count = early[0].places.length / MATCHES_A_PAGE;
  const pages = Array.from({ length: count }, (_, page) =>
    early.map(({ title, places }) => {
      const size = places.length / count;
      return { title, places: places.slice(page * size, (page + 1) * size) };
    }),
  );
  return [...pages, ...inPages(rounds.slice(early.length))];
}

interface Props {
  rounds: BracketRound[];
  matches: ContestMatch[];
  own?: string;
}

export function Bracket({ rounds, matches, own }: Props) {
  const byNumber = new Map(matches.map((match) => [match.number, match]));
  return (
    <div class="bracket" style={{ "--rounds": rounds.length }}>
      {rounds.map(({ title, places }) => (
        <div key={places[0].place} class="bracket-round">
          <h3>{tell(wordable(title))}</h3>
          <ol>
            {places.map((place) => (
              <li key={place.place}>
                <Place {...{ place, own }} match={byNumber.get(place.number ?? 0)} />
              </li>
            ))}
          </ol>
        </div>
      ))}
    </div>
  );
}

function Place({ place, match, own }: { place: BracketPlace; match?: ContestMatch; own?: string }) {
  function figure(side: number): string {
    if (match?.table) return side ? "" : say("contests.table.short", { number: match.table });
    if (!match?.winner) return "";
    if (match.games.length) return match.games.map((game) => game[side]).join(" ");
    return match.entrants[side] === match.winner ? "" : say("contests.forfeit.short");
  }
  return (
    <div class={match?.table ? "playing" : ""}>
      {place.entrants.map((name, side) => (
        <p
          key={side}
          class={[name && name === match?.winner && "won", name === own && "yours"]
            .filter(Boolean)
            .join(" ")}
        >
          {name ? <Name name={name} /> : <i>{place.bye ? say("contests.bye") : "\u00a0"}</i>}
          <b>{figure(side)}</b>
        </p>
      ))}
    </div>
  );
}
