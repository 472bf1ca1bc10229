// The one explanation that hints, reviews, retries and puzzles show.

import { useState } from "preact/hooks";
import { wordable } from "../api/failure";
import type { HintInfo, PointInfo, Verdict } from "../api/wire";
import { parseMove } from "../board/scene";
import { pointName } from "../sheet/ScoreSheet";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { type Message, say } from "../words/voice";
import { Words } from "../words/Words";
import "./explanation.css";
import { signed } from "./numbers";
import { SolvedLine } from "./SolvedLine";

const SMALLEST_SHOWN = 0.05;

export type Explained = HintInfo | Verdict;

/** The reason, what the worse move loses on each kind of point, and the solved line. */
export function Explanation({ of }: { of: Explained }) {
  const worse = "rival" in of ? of.rival : of.move;
  return (
    <div class="explanation">
      {of.reason && (
        <p class="advice">
          {"fault" in of && of.fault && (
            <strong>
              <Words message={{ key: "review.better", params: { move: [of.best] } }} />{" "}
            </strong>
          )}
          <Words message={wordable(of.reason)} />
        </p>
      )}
      {worse && <Swings swings={of.swings} move={worse} />}
      {of.solution && <SolvedLine solution={of.solution} />}
    </div>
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
