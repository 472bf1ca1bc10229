import { useEffect, useState } from "preact/hooks";
import type { Session } from "../../api/session";
import type { PlayInfo, TableState } from "../../api/wire";
import { playWords } from "../../board/names";
import { say } from "../../words/voice";
import { Words } from "../../words/Words";

/** For someone who has just come back: the cards played since their own last one. */
export function useMeanwhile(session: Session, state: TableState, you: number | null) {
  const [backAt, setBackAt] = useState(state.seq);
  useEffect(() => {
    const back = () => document.hidden || setBackAt(session.state.peek()?.seq ?? 0);
    document.addEventListener("visibilitychange", back);
    return () => document.removeEventListener("visibilitychange", back);
  }, []);
  const { plays } = state.view;
  const ours = (play: PlayInfo) => session.seats.peek().includes(play.seat);
  const missed = plays.slice(plays.map((play) => ours(play) && !play.by).lastIndexOf(true) + 1);
  const worthTelling = state.settings.slow ? missed.length > 0 : missed.some(ours);
  if (state.seat === null || state.phase !== "playing" || state.seq !== backAt || !worthTelling) {
    return undefined;
  }
  const lines = missed.map((play) => (
    <p key={play.card}>
      <Words message={playWords(play, state.seats, you)} />
    </p>
  ));
  const earlier = lines.slice(0, -state.seats.length);
  return (
    <div class="meanwhile">
      <b>{say("friends.meanwhile")}</b>
      {earlier.length > 0 && (
        <details class="fold">
          <summary>{say("friends.meanwhile.all", { count: earlier.length })}</summary>
          {earlier}
        </details>
      )}
      {lines.slice(earlier.length)}
    </div>
  );
}
