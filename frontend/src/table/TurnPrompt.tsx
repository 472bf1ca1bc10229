import { useEffect, useState } from "preact/hooks";
import type { Session } from "../api/session";
import type { TableState } from "../api/wire";
import { seatName } from "../board/names";
import { StandInButton } from "../live/Seats";
import { announce } from "../ui/announcer";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { say } from "../words/voice";

const WARNING_SECONDS = 10;

interface Props {
  session: Session;
  state: TableState;
  /** Whose turn it is on the board, which may be behind the server. */
  turn: number | null;
  busy: boolean;
  myTurn: boolean;
  onSheet: () => void;
}

/** Whose turn it is, and what can be done about it. */
export function TurnPrompt({ session, state, turn, busy, myTurn, onSheet }: Props) {
  if (state.phase !== "playing") {
    return (
      <Button kind="primary" icon="sheet" onClick={onSheet}>
        {say("sheet.title")}
      </Button>
    );
  }
  if (turn === null || (busy && turn === state.seat)) return null;
  const name = seatName(state.seats, turn);
  const { away, stand_in } = state.seats[turn];
  const stalled = !busy && away && !stand_in && state.seat !== null && turn !== state.seat;
  const words = myTurn ? "web.turn.yours" : stalled ? "web.turn.away" : "web.turn.theirs";
  return (
    <>
      <p class={myTurn ? "yours" : ""}>
        {state.seat === null && `${say("web.watching")} · `}
        {say(words, { name })}
      </p>
      {stalled && <StandInButton session={session} seat={turn} />}
      {!busy && !stalled && state.clock_ms !== null && (
        <Clock until={session.deadline} warn={myTurn} />
      )}
    </>
  );
}

function Clock({ until, warn }: { until: number; warn: boolean }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 500);
    return () => clearInterval(timer);
  }, []);
  const count = Math.max(0, Math.ceil((until - Date.now()) / 1000));
  const urgent = count <= WARNING_SECONDS;
  useEffect(() => {
    if (warn && urgent) announce(say("web.clock.left", { count }));
  }, [urgent]);
  return (
    <span
      class={`clock${urgent ? " urgent" : ""}`}
      role="timer"
      aria-label={say("web.clock.left", { count })}
    >
      <Icon name="clock" />
      {count}
    </span>
  );
}
