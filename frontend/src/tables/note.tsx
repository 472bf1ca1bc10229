// The note above the hand: a hint, a refusal, the lesson, or news of the table.

import { useEffect, useState } from "preact/hooks";
import type { Session } from "../api/session";
import type { TableState } from "../api/wire";
import { RiskLine, Why } from "../coach/Explanation";
import type { Advice } from "../coach/Tools";
import { useNoticeOffer } from "../notices/CallMeBack";
import { announce } from "../ui/announcer";
import { type Message, speak } from "../words/voice";
import { Words } from "../words/Words";
import { playsSlowly, waitsForUs } from "./live/company";
import { useMeanwhile } from "./live/Meanwhile";
import { departure } from "./live/Notices";
import { addressee } from "./turn";

/** Words about one turn. They lapse once the game moves on from `seq`. */
type Aside = Advice & { seq: number; failed?: boolean };

export function useAside(session: Session, { seq }: TableState, busy: boolean) {
  const [aside, setAside] = useState<Aside>();
  const connected = session.line.status.value === "open";
  useEffect(() => {
    if (connected && aside?.words.key === "web.unreachable") setAside(undefined);
  }, [connected]);
  return {
    aside: !busy && aside?.seq === seq ? aside : undefined,
    advise: (advice: Advice | null) => setAside(advice ? { ...advice, seq } : undefined),
    tell: (seq: number, words: Message, failed: boolean) =>
      setAside({ seq, move: null, words, failed }),
  };
}

/** What lasts is told at the start, and stays among the seats; what will pass, while it is so. */
function botNote({ seats, view, deal_number }: TableState): Message | undefined {
  const beginning = deal_number === 1 && view.plays.length < seats.length;
  const worthTelling = (note: Message) =>
    beginning || ["bot.warming_up", "bot.failing"].includes(note.key);
  return seats.find(({ note }) => note && worthTelling(note))?.note ?? undefined;
}

/** The one thing most worth saying now. `covered` is true while something is open over the board. */
export function useNote(session: Session, state: TableState, covered: boolean, aside?: Aside) {
  const { lesson, match_number, deal_number } = state;
  const words = aside?.words ?? lesson?.say ?? botNote(state) ?? departure(session);
  useEffect(() => {
    if (words) announce(speak(words));
  }, [aside, words?.key, lesson?.step]);
  const meanwhile = useMeanwhile(session, state, addressee(session));
  // The last guest never sees the lobby, so the first waits offer notices too.
  const firstWait = match_number === 1 && deal_number === 1 && !waitsForUs(session, state);
  const offer = useNoticeOffer(playsSlowly(state) && firstWait && !covered);
  if (!words) return meanwhile ?? offer;
  return (
    <>
      <Why of={aside?.hint} />
      <p class={aside?.failed ? "failed" : ""}>
        {lesson && !aside && (
          <b class="step">{`${Math.min(lesson.step, lesson.steps)}/${lesson.steps}`}</b>
        )}
        <Words message={words} />
      </p>
      {aside?.hint && <RiskLine of={aside.hint} />}
    </>
  );
}
