// The one explanation that hints, reviews, retries and puzzles show.

import { useState } from "preact/hooks";
import { wordable } from "../api/failure";
import type { HintInfo, PointInfo, Verdict } from "../api/wire";
import { parseMove } from "../board/scene";
import { pointName } from "../tables/sheet/ScoreSheet";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { type Message, say } from "../words/voice";
import { Words } from "../words/Words";
import { signed } from "./numbers";
import { SolvedLine } from "./SolvedLine";

const SMALLEST_SHOWN = 0.05;
const HEADINGS = ["explain.hint", "why.at_stake"];

export type Explained = HintInfo | Verdict;

/** A hint's words for the note: the move first, since its reason may start from another. */
export function hintWords({ move, reason }: HintInfo): Message {
  return { key: "why.both", params: { first: bestWords(move), second: wordable(reason) } };
}

const bestWords = (move: string) => ({ key: "explain.hint", params: { move: [move] } });

/** The reason, what the worse move loses on each kind of point, and the solved line. */
export function Explanation({ of }: { of: Explained }) {
  const isHint = "rival" in of;
  const worse = isHint ? of.rival : of.move;
  const best = isHint ? of.move : of.fault && of.best;
  return (
    <div class="explanation">
      {of.reason && (
        <div class="advice">
          {best && <Sentence words={bestWords(best)} />}
          {sentences(wordable(of.reason)).map((words, at) => (
            <Sentence key={at} words={words} />
          ))}
        </div>
      )}
      {worse && <Swings swings={of.swings} move={worse} />}
      {of.solution && <SolvedLine solution={of.solution} />}
    </div>
  );
}

function sentences(words: Message): Message[] {
  if (words.key !== "why.both") return [words];
  const { first, second } = words.params as { first: Message; second: Message };
  return [...sentences(first), second];
}

function Sentence({ words }: { words: Message }) {
  return (
    <p class={HEADINGS.includes(words.key) ? "heading" : ""}>
      <Words message={words} />
    </p>
  );
}

/** A button for the note above the hand. It opens what the note has no room for. */
export function Why({ of }: { of?: Explained }) {
  const [open, setOpen] = useState(false);
  if (!of || !(of.solution || shown(of.swings).length)) return null;
  return (
    <div class="why">
      <Button
        icon={of.solution ? "play" : "chart"}
        label={say("explain.title")}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title={say("explain.title")} onClose={() => setOpen(false)}>
          <Explanation of={of} />
        </Dialog>
      )}
    </div>
  );
}

const shown = (swings: Explained["swings"]) =>
  Object.entries(swings)
    .filter(([, swing]) => Math.abs(swing) >= SMALLEST_SHOWN)
    .sort(([, a], [, b]) => b - a);

function Swings({ swings, move }: { swings: Explained["swings"]; move: string }) {
  const rows = shown(swings);
  if (!rows.length) return null;
  const widest = Math.max(...rows.map(([, swing]) => Math.abs(swing)));
  return (
    <figure class="swings">
      <figcaption>
        <Words message={{ key: "explain.lost", params: { move: playing(move) } }} />
      </figcaption>
      <dl>
        {rows.map(([kind, swing]) => (
          <div key={kind} class={swing > 0 ? "lost" : "gained"}>
            <dt>{pointName(kind as PointInfo["kind"])}</dt>
            <dd>
              <span style={{ width: `${(70 * Math.abs(swing)) / widest}%` }} />
              <b>{signed(-swing)}</b>
            </dd>
          </div>
        ))}
      </dl>
    </figure>
  );
}

function playing(move: string): Message {
  const { card, taken } = parseMove(move);
  return { key: taken.length ? "why.you_take" : "why.you_lay", params: { card, cards: taken } };
}
