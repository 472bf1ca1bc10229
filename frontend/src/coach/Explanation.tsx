// The one explanation that hints, reviews, retries and puzzles show.

import { useState } from "preact/hooks";
import { wordable } from "../api/failure";
import type { HintInfo, PointInfo, Verdict } from "../api/wire";
import { Chips } from "../cards/Card";
import { pointName } from "../tables/sheet/ScoreSheet";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { type Message, say } from "../words/voice";
import { Words } from "../words/Words";
import { signed } from "./numbers";
import { SolvedLine } from "./SolvedLine";

const SMALLEST_SHOWN = 0.05;

export type Explained = HintInfo | Verdict;

/** The cards that an explanation speaks of, for the board to mark. */
export const marksOf = (of?: Explained) => ({
  "at-risk": of?.risk?.cards ?? [],
  "kept-for": of?.kept ?? [],
});

/** What is at risk, beside the ranks that would take it. */
export function RiskLine({ of: { risk } }: { of: Explained }) {
  if (!risk) return null;
  const move = { key: "review.move", params: { move: [risk.move] } };
  return (
    <small class="risk">
      <Words message={{ key: "explain.risk.after", params: { move } }} />{" "}
      {risk.ranks.map((rank) => (
        <b key={rank} class="chip unseen-rank">
          {say(`letter.${rank}`)}
        </b>
      ))}{" "}
      {say(risk.sweep ? "explain.risk.sweeps" : "explain.risk.takes")} <Chips cards={risk.cards} />
    </small>
  );
}

/** The lead, with its idea. Whatever else there is to say lies behind "Why?". */
export function Lead({ of }: { of: Explained }) {
  return (
    <div class="advice lead">
      <Why of={of} />
      <p>
        <Words message={wordable(of.reason)} />
      </p>
      <RiskLine of={of} />
    </div>
  );
}

function Details({ of }: { of: Explained }) {
  const worse = "rival" in of ? of.rival : of.move;
  return (
    <div class="explanation">
      <div class="advice">
        {of.idea && <p class="heading">{say(`idea.${of.idea}`)}</p>}
        <p>
          <Words message={wordable(of.reason)} />
        </p>
        <RiskLine of={of} />
      </div>
      {of.details &&
        sentences(wordable(of.details)).map((words, at) => (
          <p key={at}>
            <Words message={words} />
          </p>
        ))}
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

/** A button beside a lead. It opens the figures, the chances and the solved line. */
export function Why({ of }: { of?: Explained }) {
  const [open, setOpen] = useState(false);
  if (!of || !(of.details || of.solution || shown(of.swings).length)) return null;
  return (
    <div class="why">
      <Button onClick={() => setOpen(true)}>{say("explain.title")}</Button>
      {open && (
        <Dialog title={say("explain.title")} onClose={() => setOpen(false)}>
          <Details of={of} />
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
        <Words message={{ key: "explain.lost", params: { move: [move] } }} />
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
