import { useEffect, useRef } from "preact/hooks";
import { serverOf } from "../../api/addresses";
import type { Session } from "../../api/session";
import type { TableState } from "../../api/wire";
import { noteTurn } from "../../home/turns";
import { lastSeenWords } from "../../servers/LastSeen";
import { seenAt } from "../../servers/seen";
import { announce } from "../../ui/announcer";
import { say } from "../../words/voice";
import { hasCompany, waitsForUs } from "./company";
import { useIdle } from "./idle";

/** A tunnel that has ended never comes back at the same address. */
const lostWords = ({ id }: Session) =>
  (serverOf(id) ?? location.origin).endsWith(".trycloudflare.com") ? "tunnel.lost" : "web.offline";

/** Shows a lost connection for as long as it lasts, and says who leaves and who comes back. */
export function Connection({ session }: { session: Session }) {
  const state = session.state.value as TableState;
  const { seats } = state;
  const waited = hasCompany(session) && waitsForUs(session, state);
  const seen = seenAt.value;
  const lost = seen !== null || session.line.status.value === "lost";
  useIdle(session, state);
  useEffect(() => noteTurn(session.id, waited), [waited]);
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
      {lost && <p class="offline">{seen ? lastSeenWords(seen) : say(lostWords(session))}</p>}
      {!lost && session.idle.value && <p class="idle">{say("friends.idle")}</p>}
    </div>
  );
}
