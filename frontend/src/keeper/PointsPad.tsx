import { useEffect, useRef, useState } from "preact/hooks";
import { backend } from "../api";
import type { KeptScore } from "../api/wire";
import { Button } from "../ui/Button";
import { Problem, useAction } from "../ui/requests";
import { and, say } from "../words/voice";
import { blank, forgetDraft, withAt } from "./draft";

const ON_THE_PAD = [0, 1, 2, 3, 4, 5, 6];

interface Props {
  score: KeptScore;
  number: number;
  onWritten: () => void;
  /** Leads to the questions, which work the points out. */
  onQuestions: () => void;
}

/** A deal's points as the table has counted them: a tap for each side, and one to write them. */
export function PointsPad({ score, number, onWritten, onQuestions }: Props) {
  const { id, revision, sides } = score;
  const [points, setPoints] = useState<(number | null)[]>(
    score.deals[number - 1]?.totals ?? sides.map(() => null),
  );
  const [typing, setTyping] = useState<number>();
  const { run, busy, problem } = useAction();
  const actions = useRef<HTMLDivElement>(null);
  const isComplete = !points.includes(null);
  useEffect(() => {
    // On a small phone the buttons lie below the screen's edge.
    if (isComplete) actions.current?.scrollIntoView({ block: "nearest" });
  }, [isComplete]);
  async function write() {
    const entry = { ...blank(score), points: points as number[] };
    await backend.enterDeal({ id, number, body: { revision, entry } });
    forgetDraft(score, number);
    onWritten();
  }
  return (
    <section class="panel points-pad">
      <h2>{say("keeper.points", { number })}</h2>
      {sides.map(and).map((name, side) => {
        const isTyped = typing === side || !ON_THE_PAD.includes(points[side] ?? 0);
        return (
          <fieldset key={name}>
            <legend>{name}</legend>
            {ON_THE_PAD.map((figure) => (
              <button
                key={figure}
                type="button"
                class="button"
                aria-pressed={points[side] === figure}
                onClick={() => {
                  setTyping(undefined);
                  setPoints(withAt(points, side, figure));
                }}
              >
                {figure}
              </button>
            ))}
            <input
              type="text"
              inputMode="numeric"
              maxLength={3}
              placeholder="7+"
              aria-label={say("contests.points.of", { name })}
              value={isTyped ? (points[side] ?? "") : ""}
              onInput={({ currentTarget: { value } }) => {
                setTyping(side);
                setPoints(
                  withAt(points, side, /\d/.test(value) ? +value.replace(/\D/g, "") : null),
                );
              }}
            />
          </fieldset>
        );
      })}
      <Problem message={problem} />
      <div class="actions" ref={actions}>
        <Button onClick={onQuestions}>{say("keeper.work_out")}</Button>
        <Button
          kind="primary"
          icon="check"
          disabled={busy || !isComplete}
          onClick={() => run(write)}
        >
          {say("keeper.save")}
        </Button>
      </div>
    </section>
  );
}
