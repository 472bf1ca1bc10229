import type { Session } from "../../api/session";
import type { TableState } from "../../api/wire";
import { seatName } from "../../board/names";
import { type Message, say, tell } from "../../words/voice";
import { Clock } from "./Clock";
import { hasCompany, isLasting } from "./company";
import { Phrase } from "./reactions";

/** Why this device has no seat any more. */
export function departure({ keys }: Session): Message | undefined {
  const how = keys.value.departure;
  return how ? { key: `friends.departure.${how}` } : undefined;
}

/** What has changed for this device: its seat has gone, or it has the host's powers. */
export function Role({ session, state }: { session: Session; state: TableState }) {
  const deputy = session.hosting.value && session.keys.value.host_token === null;
  const powers = { key: isLasting(state) ? "friends.deputy.lasting" : "friends.deputy" };
  const words = deputy ? powers : departure(session);
  return words ? <p class="advice">{tell(words)}</p> : null;
}

/** What a dialog hides of the table: what people say, whose turn it is, and the clock. */
export function BehindDialog({ session }: { session: Session }) {
  const state = session.state.value as TableState;
  const { seats, view, settings, clock_ms } = state;
  const yours = view.turn !== null && session.seats.value.includes(view.turn);
  const called = yours && hasCompany(session);
  const turn = view.turn === null ? "" : say("web.turn.theirs", { name: seats[view.turn].name });
  return (
    <div class="behind">
      {session.said.value.map(({ seat, reaction }, at) => (
        <p key={at} aria-hidden="true">
          <b>{seatName(seats, seat)}</b> <Phrase reaction={reaction} />
        </p>
      ))}
      {(called || clock_ms !== null) && (
        <p>
          <b>{yours ? say("web.turn.yours") : turn}</b>
          {clock_ms !== null && <Clock until={session.deadline} slow={settings.slow} />}
        </p>
      )}
      {session.idle.value && <p>{say("friends.idle")}</p>}
    </div>
  );
}
