import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { backend } from "../api";
import { wordable } from "../api/failure";
import type { MessageInfo, Practice as Position, PracticeRequest, Verdict } from "../api/wire";
import { Board } from "../board/Board";
import { sideNames } from "../board/names";
import { usePicking } from "../board/picking";
import { ScoreSheet } from "../sheet/ScoreSheet";
import { announce } from "../ui/announcer";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { useTitle } from "../ui/Page";
import { useAction } from "../ui/requests";
import { Valued } from "../words/Valued";
import { type Message, say, speak } from "../words/voice";
import { Words } from "../words/Words";
import { patiently } from "./ask";
import { Counting } from "./Counting";
import { type Explained, Why } from "./Explanation";
import { Figures } from "./Figures";
import { decimal } from "./numbers";
import { useStage } from "./stage";

export const practise = (body: PracticeRequest) => patiently(() => backend.practise({ body }));

interface Props {
  title: string;
  start: PracticeRequest["start"];
  first: Position;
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
      <Attempt {...props} />
    </Valued>
  );
}

function Attempt({ title, start, first, task, onward, onClose }: Props) {
  const { players: people, seat, rules } = first;
  const [now, setNow] = useState(first);
  const [note, setNote] = useState<Note>({ words: task });
  const [solved, setSolved] = useState(false);
  const [open, setOpen] = useState<"count" | "sheet">();
  const { run, busy, problem } = useAction();
  const stage = useStage(first.view, people, seat);
  const names = sideNames(people, seat);
  const { view, hint, result } = now;

  async function play(move: string) {
    const next = await practise({ start, line: now.line, move });
    const verdict = next.verdict as Verdict;
    if (now === first) setSolved(!verdict.fault);
    setNote(verdictNote(verdict, now));
    await stage.advance(view, next.view);
    setNow(next);
    if (next.result) setOpen("sheet");
  }
  function restart() {
    setNow(first);
    setNote({ words: task });
    setSolved(false);
    setOpen(undefined);
    stage.jump(first.view);
  }
  const picking = usePicking(busy ? [] : view.moves, view.blocked, (move) => run(() => play(move)));
  const words = problem ?? note.words;
  useTitle(title);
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
      suggested={busy ? null : note.move}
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
        </>
      }
      prompt={
        now === first
          ? !busy && <p class="yours">{say("web.turn.yours")}</p>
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
            onClick={() =>
              setNote({ words: wordable(hint.reason), move: hint.move, explained: hint })
            }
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

function verdictNote(verdict: Verdict, { hint }: Position): Note {
  const { forced, fault, move, best, loss, remark } = verdict;
  const explained = move === best && hint && !remark ? hint : verdict;
  const reason = wordable(explained.reason as MessageInfo);
  if (forced) return { words: reason };
  const key = fault ? "practice.wrong" : move === best ? "practice.best" : "practice.good";
  return { words: { key, params: { reason, points: decimal(loss) } }, explained };
}
