import { useEffect } from "preact/hooks";
import type { Session } from "../../api/session";
import type { TableState } from "../../api/wire";
import { waitsForUs } from "./company";

const IDLE_MS = 60_000;
const SIGNS_OF_LIFE = ["pointerdown", "pointermove", "keydown", "click", "wheel"];

/** Tells the table when this page keeps others waiting for a minute, and nobody touches it. */
export function useIdle(session: Session, state: TableState): void {
  const holdingUp = holdsOthersUp(session, state);
  useEffect(() => {
    const listening = new AbortController();
    let timer: number | undefined;
    function wait() {
      clearTimeout(timer);
      if (holdingUp) timer = setTimeout(() => session.setIdle(true), IDLE_MS);
    }
    function stir() {
      session.setIdle(false);
      wait();
    }
    wait();
    for (const sign of SIGNS_OF_LIFE) {
      addEventListener(sign, stir, { capture: true, passive: true, signal: listening.signal });
    }
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, [holdingUp, state.seq]);
}

function holdsOthersUp(session: Session, state: TableState): boolean {
  const { seats, phase } = state;
  const ours = session.seats.peek();
  const others = seats.some(({ name, bot }, at) => name !== null && !bot && !ours.includes(at));
  const needsHost = phase === "lobby" || seats.some(({ name }) => name === null);
  return others && (waitsForUs(session, state) || (needsHost && session.hosting.peek()));
}
