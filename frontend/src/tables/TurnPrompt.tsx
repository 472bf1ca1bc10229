import type { Session } from "../api/session";
import type { TableState } from "../api/wire";
import { seatName } from "../board/names";
import { Button } from "../ui/Button";
import { say } from "../words/voice";
import { Clock } from "./live/Clock";
import { mayStandIn, StandInButton } from "./live/StandIn";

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
  const stalled = !busy && away && !stand_in && !session.seats.value.includes(turn);
  const replaceable = stalled && mayStandIn(session, state, turn);
  const words = myTurn ? "web.turn.yours" : stalled ? "web.turn.away" : "web.turn.theirs";
  return (
    <>
      <p class={myTurn ? "yours" : ""}>
        {state.seat === null && `${say("web.watching")} · `}
        {say(words, { name })}
      </p>
      {replaceable && <StandInButton session={session} seat={turn} />}
      {!busy && !replaceable && state.clock_ms !== null && (
        <Clock until={session.deadline} slow={state.settings.slow} warn={myTurn} />
      )}
    </>
  );
}
