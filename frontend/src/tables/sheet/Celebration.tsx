import { Portrait } from "../../art/Portrait";
import type { Person } from "../../board/scene";
import { Suit, suitInk } from "../../cards/suits";

const CONFETTI = [..."DHSCHDCSDCHSDHCS"];
/** How far round the wreath each pair of leaves lies, in degrees from its foot. */
const LEAVES = [24, 44, 64, 84, 104, 124];

/** The winners in a wreath, under a shower of suits. */
export function Celebration({ players, winner }: { players: Person[]; winner: number }) {
  return (
    <div class="celebration" aria-hidden="true">
      {CONFETTI.map((suit, at) => (
        <span
          key={at}
          class={`confetto ${suitInk(suit)}`}
          style={{ "--nth": at, "--lag": (at * 7) % 5 }}
        >
          <Suit suit={suit} />
        </span>
      ))}
      {players.map(
        (person, seat) =>
          person.side === winner && (
            <span key={seat} class="laureate">
              <Wreath />
              <Portrait person={person} among={players} />
            </span>
          ),
      )}
    </div>
  );
}

function Wreath() {
  const branch = LEAVES.map((turn) => (
    <path
      key={turn}
      transform={`rotate(${turn})`}
      d="M4 41q-7-9-17-5 7 8 17 5q-8-1-15 8 10 3 15-8"
    />
  ));
  return (
    <svg class="wreath" viewBox="-52 -52 104 104" aria-hidden="true">
      <g>{branch}</g>
      <g transform="scale(-1 1)">{branch}</g>
    </svg>
  );
}
