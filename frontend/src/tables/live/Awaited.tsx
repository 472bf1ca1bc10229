import { backend, getMenu } from "../../api";
import type { Session } from "../../api/session";
import type { SeatInfo, TableState } from "../../api/wire";
import { Button } from "../../ui/Button";
import { Problem, useAction } from "../../ui/requests";
import { and, say } from "../../words/voice";
import { mayStandIn, StandInButton } from "./StandIn";

interface Props {
  session: Session;
  state: TableState;
}

/** People's names, which say who is away. */
export function withAbsence(seats: SeatInfo[]): string {
  const names = seats.map(({ name, away }) =>
    name === null ? say("friends.free_seat") : away ? say("friends.absent", { name }) : name,
  );
  return and([...new Set(names)]);
}

/** Who keeps the next deal waiting, and how to go on without them. */
export function Awaited({ session, state }: Props) {
  const { run, problem } = useAction();
  const { seats, awaited } = state;
  const absent = awaited.find((seat) => mayStandIn(session, state, seat));
  const free = awaited.find((seat) => seats[seat].name === null);
  async function seatBot(seat: number) {
    const player = (await getMenu()).default_bot;
    await backend.resetSeat({ ...session.asHost, seat, body: { player } });
  }
  return (
    <>
      <p class="awaiting" role="status">
        {say("web.sheet.waiting", { names: withAbsence(awaited.map((at) => seats[at])) || "…" })}
      </p>
      <Problem message={problem} />
      {absent !== undefined && <StandInButton key={absent} session={session} seat={absent} />}
      {free !== undefined && session.hosting.value && (
        <Button onClick={() => run(() => seatBot(free))}>{say("friends.seat_a_bot")}</Button>
      )}
    </>
  );
}

/** Who has asked for a rematch, and whether they are still there. */
export function Challengers({ session, state }: Props) {
  const others = state.seats.filter((seat, at) => !seat.bot && !session.seats.value.includes(at));
  const keen = others.filter((seat) => seat.ready);
  if (state.phase !== "over" || !keen.length) return null;
  return (
    <p class="challengers" role="status">
      {say("friends.rematch", { names: withAbsence(keen), count: keen.length })}
    </p>
  );
}
