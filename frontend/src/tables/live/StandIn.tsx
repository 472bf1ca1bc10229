import { useState } from "preact/hooks";
import { backend } from "../../api";
import type { Session } from "../../api/session";
import type { TableState } from "../../api/wire";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { say } from "../../words/voice";

export function mayStandIn(session: Session, state: TableState, seat: number): boolean {
  const { away, stand_in, is_host } = state.seats[seat];
  const agreed =
    !state.settings.slow || state.settings.slow_stand_ins || (state.host_is_gone && is_host);
  const mayAsk = state.seat !== null || session.hosting.value;
  return away && !stand_in && agreed && mayAsk && !session.seats.value.includes(seat);
}

export function StandInButton({ session, seat }: { session: Session; seat: number }) {
  const [asking, setAsking] = useState(false);
  const name = session.state.value?.seats[seat].name;
  return (
    <>
      <Button onClick={() => setAsking(true)}>{say("web.stand_in")}</Button>
      {asking && (
        <Confirm
          title={say("friends.stand_in.ask", { name })}
          verb={say("web.stand_in")}
          action={() => backend.standIn({ ...session.asHost, seat })}
          onClose={() => setAsking(false)}
        >
          {say("friends.stand_in.about", { name })}
        </Confirm>
      )}
    </>
  );
}
