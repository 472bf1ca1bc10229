import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { wordable } from "../api/failure";
import type { ContestMatch, MessageInfo } from "../api/wire";
import { Button } from "../ui/Button";
import { Problem, useAction } from "../ui/requests";
import { say, tell } from "../words/voice";

interface Props {
  match: ContestMatch;
  bestOf: number;
  initial?: number[][];
  verb: string;
  /** Answers with a query, if the score ends no match. It is then sent again with a winner. */
  send: (games: number[][], winner?: string) => Promise<MessageInfo | null | undefined>;
  children?: ComponentChildren;
}

/** "11-7", typed or pasted in one box, fills both. */
const BOTH = /^\s*(\d+)\D+(\d*)\s*$/;

export function ScoreForm({ match, bestOf, initial = [], verb, send, children }: Props) {
  const games = Array.from({ length: bestOf }, (_, game) => game);
  const [typed, setTyped] = useState(() =>
    games.map((game) => [0, 1].map((side) => String(initial[game]?.[side] ?? ""))),
  );
  const [query, setQuery] = useState<MessageInfo | null>();
  const [unfinished, setUnfinished] = useState(false);
  const { run, busy, problem } = useAction();
  const boxes = useRef<HTMLFormElement>(null);

  function type(game: number, side: number, input: HTMLInputElement) {
    const both = BOTH.exec(input.value);
    const next = [...typed[game]];
    next[side] = input.value = both ? both[1] : input.value.replace(/\D/g, "");
    if (both) {
      const other = boxes.current?.elements.namedItem(`${game}/${1 - side}`) as HTMLInputElement;
      next[1 - side] = other.value = both[2];
      other.focus();
    }
    setTyped(typed.map((before, at) => (at === game ? next : before)));
    setQuery(undefined);
    setUnfinished(false);
  }

  function submit(winner?: string) {
    const played = typed.filter((game) => game.some(Boolean));
    if (!played.length || played.flat().includes("")) return setUnfinished(true);
    const numbers = played.map((game) => game.map(Number));
    run(async () => setQuery(await send(numbers, winner)));
  }

  return (
    <form
      ref={boxes}
      class="score-form"
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <div class="score-boxes" style={{ "--games": bestOf }}>
        {match.entrants.map((name) => (
          <bdi key={name}>{name}</bdi>
        ))}
        {games.flatMap((game) =>
          match.entrants.map((name, side) => (
            <input
              key={`${game}/${side}`}
              name={`${game}/${side}`}
              type="text"
              inputMode="numeric"
              autocomplete="off"
              maxLength={12}
              aria-label={say(bestOf > 1 ? "contests.points.game" : "contests.points.of", {
                name,
                number: game + 1,
              })}
              value={typed[game][side]}
              onFocus={(event) => event.currentTarget.select()}
              onInput={(event) => type(game, side, event.currentTarget)}
            />
          )),
        )}
      </div>
      <Problem message={unfinished ? { key: "contests.points.both" } : problem} />
      {query ? (
        <div class="advice contest-column" role="alert">
          <p>{tell(wordable(query))}</p>
          {match.entrants.map((name) => (
            <Button key={name} icon="cup" onClick={() => submit(name)}>
              {say("contests.winner.is", { name })}
            </Button>
          ))}
        </div>
      ) : (
        <div class="actions">
          {children}
          <Button kind="primary" icon="check" submit disabled={busy}>
            {verb}
          </Button>
        </div>
      )}
    </form>
  );
}
