// This device's part in the play: whose hand is shown, and the move that is being made.

import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Session } from "../api/session";
import type { TableState } from "../api/wire";
import { afterPaint } from "../board/launch";
import { turnWords } from "../board/names";
import { usePicking } from "../board/picking";
import { announce } from "../ui/announcer";
import { refusal } from "../ui/requests";
import { sound } from "../ui/sound";
import { type Message, speak } from "../words/voice";
import { Director } from "./director";
import { hasCompany } from "./live/company";

/** The seat that is called "you". People who share a device are called by their names. */
export function addressee(session: Session): number | null {
  return session.seats.peek().length > 1 ? null : (session.state.peek()?.seat ?? null);
}

export function useDirector(session: Session): Director {
  const director = useMemo(
    () => new Director(session.state.peek() as TableState, () => addressee(session)),
    [],
  );
  useLayoutEffect(() => {
    const unsubscribe = session.state.subscribe((state) => state && director.follow(state));
    return () => {
      unsubscribe();
      director.stop();
    };
  }, []);
  return director;
}

export function useTurn(session: Session, director: Director, onRefusal: (why: Message) => void) {
  const { view, seq } = director.shown.value;
  const busy = director.busy.value;
  const due = !busy && view.moves.length > 0;

  // On a shared device a curtain hides each hand, until its player opens it for one turn.
  const shared = session.seats.value.length > 1;
  const [unveiled, setUnveiled] = useState<number>();
  const veiled = shared && !(due && unveiled === seq);
  useEffect(() => {
    if (shared && !busy && view.turn !== null) session.lookFrom(view.turn);
  });

  const myTurn = due && !veiled;
  useEffect(() => {
    if (!myTurn) return;
    announce(speak(turnWords(view)));
    if (hasCompany(session)) sound("turn");
  }, [myTurn, seq]);

  const picking = usePicking(myTurn ? view : null, async (move, choice) => {
    if (director.busy.peek()) return;
    director.anticipate(choice);
    await afterPaint(); // The card is in the air before the request takes the phone's time.
    sound("card");
    await session.move(seq, move).catch((error) => onRefusal(refusal(error)));
    director.answered();
  });

  return {
    myTurn,
    veiled,
    unveil: due ? () => setUnveiled(seq) : undefined,
    picking: busy ? { ...picking, tapHand: () => director.hurry() } : picking,
  };
}
