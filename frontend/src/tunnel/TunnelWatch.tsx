import { useEffect, useState } from "preact/hooks";
import type { Failure } from "../api/failure";
import type { Session } from "../api/session";
import { site } from "../device/site";
import { Dialog } from "../ui/Dialog";
import { say } from "../words/voice";
import { FarAway } from "./FarAway";
import { askTunnel, key, tunnel } from "./tunnel";

const WATCH_MS = 1500;

/** Follows the tunnel while a table is on screen, and speaks up if it ends under a match. */
export function TunnelWatch({ session }: { session: Session }) {
  const [shown, setShown] = useState(false);
  const { secret } = key.value;
  const stage = tunnel.value?.stage;
  useEffect(() => {
    if (!secret || site) return;
    const look = () =>
      askTunnel().catch(({ status }: Failure) => {
        if (status === 403) tunnel.value = undefined; // The server has started again.
      });
    look();
    if (stage !== "opening" && stage !== "open") return;
    const timer = setInterval(look, WATCH_MS);
    return () => clearInterval(timer);
  }, [secret, stage]);
  useEffect(() => {
    const state = session.state.peek();
    const hasGuests = state?.seats.some(
      (seat, at) => seat.name && !seat.bot && !session.seats.peek().includes(at),
    );
    if (stage === "ended" && hasGuests && state?.phase !== "lobby") setShown(true);
  }, [stage]);
  return shown ? (
    <Dialog title={say("tunnel.guests")} onClose={() => setShown(false)}>
      <FarAway session={session} />
    </Dialog>
  ) : null;
}
