import { useRef, useState } from "preact/hooks";
import { backend } from "../api";
import { wordable } from "../api/failure";
import type { Session } from "../api/session";
import type { HintInfo, TableState } from "../api/wire";
import { sideNames } from "../board/names";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Problem, refusal, useLoaded } from "../ui/requests";
import { type Message, say } from "../words/voice";
import { patiently } from "./ask";
import { Counting } from "./Counting";

const SLOW_MS = 400;

/** A move to mark on the board and a sentence to show. It lapses once the game moves on. */
export interface Advice {
  move: string | null;
  words: Message;
  hint?: HintInfo;
}

interface ToolsProps {
  session: Session;
  /** The state that is on screen. */
  state: TableState;
  /** The viewer may play now: no card is in the air, and no curtain hangs. */
  myTurn: boolean;
  advise: (advice: Advice | null) => void;
}

/** The hint and the counting aid, beside the hand. */
export function Tools({ session, state, myTurn, advise }: ToolsProps) {
  const [counting, setCounting] = useState(false);
  const asking = useRef<number | null>(null);
  if (!state.hints_allowed || state.phase !== "playing") return null;

  async function hint() {
    const { seq } = state;
    const wanted = () => session.state.peek()?.seq === seq;
    if (asking.current === seq) return;
    asking.current = seq;
    const slow = setTimeout(
      () => advise({ move: null, words: { key: "coach.thinking" } }),
      SLOW_MS,
    );
    try {
      const hint = await patiently(() => backend.hint(session.asSeat), wanted);
      if (wanted()) advise({ move: hint.move, words: wordable(hint.reason), hint });
    } catch (error) {
      if (wanted()) advise({ move: null, words: refusal(error) });
    } finally {
      clearTimeout(slow);
      asking.current = null;
    }
  }
  // On a shared device, what is unseen would give away the hand behind the curtain.
  const veiled = session.seats.value.length > 1 && !myTurn;
  return (
    <>
      <Button
        icon="cards"
        label={say("aid.title")}
        disabled={veiled}
        onClick={() => setCounting(true)}
      />
      <Button icon="bulb" label={say("coach.hint")} disabled={!myTurn} onClick={hint} />
      {counting && !veiled && <Aid {...{ session, state }} onClose={() => setCounting(false)} />}
    </>
  );
}

function Aid(props: Pick<ToolsProps, "session" | "state"> & { onClose: () => void }) {
  const { session, state, onClose } = props;
  const { value, problem } = useLoaded(() => backend.standing(session.asSeat), [state.seq]);
  return (
    <Dialog title={say("aid.title")} class="aid" onClose={onClose}>
      <Counting
        view={state.view}
        rules={state.rules}
        standing={value}
        names={sideNames(state.seats, state.seat)}
      />
      <Problem message={problem} />
    </Dialog>
  );
}
