import { useEffect, useState } from "preact/hooks";
import type { LineInfo, SolutionInfo } from "../api/wire";
import { playWords } from "../board/names";
import { Face, useCardLabel } from "../cards/Card";
import { Button } from "../ui/Button";
import { Choice } from "../ui/fields";
import { type Message, say } from "../words/voice";
import { Words } from "../words/Words";

const STEP_MS = 1900;

/** The last round with both hands face up, played out card by card on a small table. */
export function SolvedLine({ solution }: { solution: SolutionInfo }) {
  const { seat, best, worse } = solution;
  const [which, setWhich] = useState("best");
  const [step, setStep] = useState(0);
  const [running, setRunning] = useState(false);
  const line = which === "worse" && worse ? worse : best;
  const end = line.plays.length + 1;
  useEffect(() => {
    if (!running) return;
    if (step === end) return setRunning(false);
    const timer = setTimeout(() => setStep(step + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [running, step]);
  function go(to: number, run = false) {
    setStep(to);
    setRunning(run);
  }
  /** Two quick taps may come before one redraw. */
  function stepBy(steps: number) {
    setStep((now) => Math.max(0, Math.min(end, now + steps)));
    setRunning(false);
  }

  const { hands, table, caught } = position(solution, line, step);
  return (
    <section class="solved-line">
      {worse && (
        <Choice
          label={say("explain.play")}
          value={which}
          options={[
            ["best", say("explain.line.best")],
            ["worse", say("explain.line.worse")],
          ]}
          onChange={(chosen) => {
            setWhich(chosen);
            go(1, true);
          }}
        />
      )}
      <div class="small-table">
        <Row name={say("explain.other_hand")} cards={hands[1 - seat]} />
        <Row name={say("coach.table")} cards={table} caught={caught} />
        <Row name={say("web.hand")} cards={hands[seat]} />
      </div>
      <p role="status">{step > 0 && <Words message={stepWords(line, step, seat)} />}</p>
      <div class="steps">
        <Button
          repeats
          icon="back"
          label={say("web.replay.back")}
          disabled={!step}
          onClick={() => stepBy(-1)}
        />
        <Button
          kind="primary"
          icon={running ? "pause" : "play"}
          label={say(running ? "web.replay.pause" : "explain.play")}
          onClick={() => (running ? go(step) : go((step % end) + 1, true))}
        />
        <Button
          repeats
          icon="next"
          label={say("web.replay.next")}
          disabled={step === end}
          onClick={() => stepBy(1)}
        />
      </div>
    </section>
  );
}

/** Step n shows play n on the table, beside what it takes. The step after the last shows the rest. */
function position({ hands, table }: SolutionInfo, line: LineInfo, step: number) {
  const plays = line.plays.slice(0, step);
  const played = plays.map(({ card }) => card);
  const won = plays.map(({ card, taken }) => (taken.length ? [card, ...taken] : []));
  const gone = won.slice(0, step - 1).flat();
  return {
    hands: hands.map((hand) => hand.filter((card) => !played.includes(card))),
    table: [...table, ...played].filter((card) => !gone.includes(card)),
    caught: won[step - 1] ?? [],
  };
}

function stepWords(
  { plays, totals, last_capturer }: LineInfo,
  step: number,
  seat: number,
): Message {
  const people = [0, 1].map((side) => ({ name: say("explain.opponent"), bot: null, side }));
  if (step <= plays.length) return playWords(plays[step - 1], people, seat);
  const result = {
    key: "explain.result",
    params: { ours: totals[seat], theirs: totals[1 - seat] },
  };
  if (last_capturer === null) return result;
  const name = say(last_capturer === seat ? "seat.you" : "explain.opponent");
  return {
    key: "why.both",
    params: { first: { key: "web.leftovers", params: { name } }, second: result },
  };
}

function Row({ name, cards, caught = [] }: { name: string; cards: string[]; caught?: string[] }) {
  const label = useCardLabel();
  return (
    <div>
      <small>{name}</small>
      <div class="row">
        {cards.map((card) => (
          <span
            key={card}
            class={caught.includes(card) ? "caught" : ""}
            role="img"
            aria-label={label(card)}
          >
            <Face card={card} />
          </span>
        ))}
      </div>
    </div>
  );
}
