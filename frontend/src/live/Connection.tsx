import { useEffect, useRef } from "preact/hooks";
import type { Session } from "../api/session";
import { announce } from "../ui/announcer";
import { say } from "../words/voice";

/** Shows a lost connection for as long as it lasts, and says who leaves and who comes back. */
export function Connection({ session }: { session: Session }) {
  const seats = session.state.value?.seats ?? [];
  const before = useRef(seats);
  useEffect(() => {
    for (const [at, { name, away }] of seats.entries()) {
      const was = before.current[at];
      if (session.seats.peek().includes(at) || !name) continue;
      if (was.name !== name) announce(say("web.seat.sat", { name }));
      else if (was.away !== away) announce(say(away ? "web.turn.away" : "web.seat.back", { name }));
    }
    before.current = seats;
  }, [seats]);
  return (
    <div role="status">
      {session.line.status.value === "lost" && <p class="offline">{say("web.offline")}</p>}
    </div>
  );
}
