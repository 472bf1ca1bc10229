import { useState } from "preact/hooks";
import type { Session } from "../api/session";
import type { TableState } from "../api/wire";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { refusal } from "../ui/requests";
import { type Message, say } from "../words/voice";

interface Props {
  session: Session;
  /** Shows a sentence until the game moves on from `seq`. */
  tell: (seq: number, words: Message, failed: boolean) => void;
  onTaken: () => void;
}

/** Takes the last move back. The first time in a match it asks, since practice is for good. */
export function TakeBack({ session, tell, onTaken }: Props) {
  const [asking, setAsking] = useState(false);
  const state = session.state.value as TableState;
  if (!state.may_take_back) return null;
  const seq = () => (session.state.peek() as TableState).seq;
  async function takeBack() {
    await session.takeBack();
    onTaken();
    tell(seq(), { key: "take_back.done" }, false);
  }
  const atOnce = () => takeBack().catch((error) => tell(seq(), refusal(error), true));
  return (
    <>
      <Button
        icon="undo"
        label={say("take_back")}
        disabled={state.view.turn !== state.seat}
        onClick={state.practice ? atOnce : () => setAsking(true)}
      />
      {asking && (
        <Confirm
          title={say("take_back")}
          verb={say("take_back.yes")}
          action={takeBack}
          onClose={() => setAsking(false)}
        >
          {say("take_back.about")}
        </Confirm>
      )}
    </>
  );
}
