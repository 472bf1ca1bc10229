import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { wordable } from "../api/failure";
import type { Practice as Position, Verdict } from "../api/wire";
import { Board } from "../board/Board";
import { sideNames } from "../board/names";
import { usePicking } from "../board/picking";
import { useStage } from "../board/stage";
import { Counting } from "../coach/Counting";
import { type Explained, marksOf, RiskLine, Why } from "../coach/Explanation";
import { Figures } from "../coach/Figures";
import { ScoreSheet } from "../tables/sheet/ScoreSheet";
import { announce } from "../ui/announcer";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { useTitle } from "../ui/Page";
import { useAction } from "../ui/requests";
import { Valued } from "../words/Valued";
import { type Message, say, speak } from "../words/voice";
import { Words } from "../words/Words";
import { type Attempt, keepAttempt, type Opened, practise } from "./attempt";
import { Gone } from "./Gone";

interface Props extends Opened {
  title: string;
  /** What the player is asked to find. */
  task: Message;
  /** The way on, offered once the best move is found and on the score sheet. */
  onward: ComponentChildren;
  onClose: () => void;
}

interface Note {
  words: Message;
  /** A move to mark. */
  move?: string;
  explained?: Explained;
}

/** A position to solve, and then to play on against the coach. */
export function Practice(props: Props) {
  return (
    <Valued values={props.first.rules.values}>
      <Solving {...props} />
    </Valued>
  );
}

function Solving({ title, start, first, resumed, task, onward, onClose, ...props }: Props) {
  const { players: people, seat, rules } = first;
  const [now, setNow] = useState(resumed ?? first);
  const [note, setNote] = useState<Note>(resumed ? verdictNote(resumed) : { words: task });
  const [attempt, setAttempt] = useState(props.attempt);
  const [open, setOpen] = useState<"count" | "gone" | "sheet">();
  const { run, busy, problem } = useAction();
  const stage = useStage(now.view, people, seat);
  const names = sideNames(people, seat);
  const { view, hint, result } = now;
  const { solved, hinted } = attempt;

  function remember(changed: Attempt) {
    setAttempt(changed);
    keepAttempt(start, changed);
  }
  async function play(move: string) {
    const next = await practise({ start, line: now.line, move, hinted });
    const last = { line: now.line, move };
    remember({ last, hinted, solved: now === first ? !next.verdict?.fault : solved });
    setNote(verdictNote(next));
    await stage.advance(view, next.view);
    setNow(next);
    if (next.result) setOpen("sheet");
  }
  function restart() {
    setNow(first);
    setNote({ words: task });
    remember({ hinted });
    setOpen(undefined);
    stage.jump(first.view);
  }
  const picking = usePicking(busy ? null : view, (move) => run(() => play(move)));
  const words = problem ?? note.words;
  useTitle(title);
  useEffect(() => () => keepAttempt(start), []);
  useEffect(() => announce(speak(words)), [words]);

  const again = (
    <Button kind={solved ? "plain" : "primary"} disabled={busy} onClick={restart}>
      {say("practice.again")}
    </Button>
  );
  return (
    <Board
      {...{ title, people, picking }}
      scene={stage.scene}
      caption={stage.caption}
      viewer={seat}
      suggested={note.move}
      marks={marksOf(note.move ? note.explained : undefined)}
      fifteens={rules.options.capture !== "sum"}
      bar={
        <>
          <Button icon="close" label={say("web.close")} onClick={onClose} />
          <p class="plaque">{title}</p>
          <Button icon="cards" label={say("aid.title")} onClick={() => setOpen("count")} />
        </>
      }
      note={
        <>
          <Why of={note.explained} />
          <p class={problem ? "failed" : ""}>
            <Words message={words} />
          </p>
          {note.move && note.explained && <RiskLine of={note.explained} />}
        </>
      }
      prompt={
        now === first
          ? !busy && <Button onClick={() => setOpen("gone")}>{say("gone.title")}</Button>
          : solved
            ? onward
            : again
      }
      tools={
        hint ? (
          <Button
            icon="bulb"
            label={say("coach.hint")}
            disabled={busy}
            onClick={() => {
              remember({ ...attempt, hinted: true });
              if ("mistake" in start && now === first) run(() => practise({ start, hinted: true }));
              setNote({ words: wordable(hint.reason), move: hint.move, explained: hint });
            }}
          />
        ) : (
          <Button icon="sheet" label={say("sheet.title")} onClick={() => setOpen("sheet")} />
        )
      }
    >
      {open === "count" && (
        <Dialog title={say("aid.title")} class="aid" onClose={() => setOpen(undefined)}>
          <Counting {...{ view, rules, names }} standing={result ? undefined : now.standing} />
        </Dialog>
      )}
      {open === "gone" && (
        <Dialog title={say("gone.title")} class="aid" onClose={() => setOpen(undefined)}>
          <Gone {...{ view, rules, people, seat }} />
        </Dialog>
      )}
      {open === "sheet" && result && (
        <Dialog
          class="bill"
          title={say("sheet.title")}
          onClose={() => setOpen(undefined)}
          footer={[again, onward]}
        >
          {now.line.length <= people.length && (
            <div class="advice">
              <Why of={note.explained} />
              <Words message={note.words} />
            </div>
          )}
          <Figures
            of={names.map((name, side) => [name, result.totals[side]])}
            note={
              now.original
                ? say("practice.original", { score: now.original.join(" – ") })
                : undefined
            }
          />
          <ScoreSheet {...{ result, names }} />
        </Dialog>
      )}
    </Board>
  );
}

function verdictNote(after: Position): Note {
  const explained = after.verdict as Verdict;
  const { forced, fault, move, best } = explained;
  const reason = wordable(explained.reason);
  if (forced) return { words: reason };
  const key = fault ? "practice.wrong" : move === best ? "practice.best" : "practice.good";
  const words = { key, params: { reason } };
  const count = after.returns_in;
  if (typeof count !== "number") return { words, explained };
  const returns = { key: count ? "mistakes.returns" : "mistakes.is_learnt", params: { count } };
  return { words: { key: "why.both", params: { first: words, second: returns } }, explained };
}
