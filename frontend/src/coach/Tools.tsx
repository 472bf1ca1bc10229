import { useRef, useState } from "preact/hooks";
import { wordable } from "../api/http";
import type { HintInfo, StandingInfo } from "../api/wire";
import { sideNames } from "../board/names";
import type { ToolsProps } from "../extras";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Problem, refusal, useLoaded } from "../ui/requests";
import { say } from "../words/voice";
import { patiently } from "./ask";
import { Counting } from "./Counting";

const SLOW_MS = 400;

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
      const { move, reason } = await patiently(() => session.ask<HintInfo>("GET", "hint"), wanted);
      if (wanted()) advise({ move, words: wordable(reason) });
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
  const { value, problem } = useLoaded(
    () => session.ask<StandingInfo[]>("GET", "standing"),
    [state.seq],
  );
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
