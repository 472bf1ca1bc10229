// Turns taps and drags into one of the legal moves that the application listed. It knows no rules.

import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import type { ViewInfo } from "../api/wire";
import { settings } from "../settings";
import { counted } from "./counted";
import type { Draft, Gestures, Turn } from "./draft";
import { guided } from "./guided";
import type { Choice } from "./scene";

/** The board's first answer to a tap, which is on screen before `then` is called. */
export interface Motions {
  launch: (choice: Choice, then: () => unknown) => void;
  lift: (card: string, then: () => void) => void;
}

export interface Picking extends Draft, Gestures {
  /** Whether there is a move to make. */
  due: boolean;
  /** Whether the player finds each capture unaided. */
  counting: boolean;
  choices: Choice[];
  finish: (choice: Choice) => void;
  cancel: () => void;
  /** The board puts its own here. */
  motions: RefObject<Motions | null>;
}

const NO_TURN = { hand: [], table: [], blocked: {} };

/** `view` is null while no move may be made. */
export function usePicking(
  view: ViewInfo | null,
  play: (move: string, choice: Choice) => unknown,
): Picking {
  const { counts: counting, confirm } = settings.value;
  const choices = view?.choices ?? [];
  // A draft lapses when the moves change.
  const among = [counting, ...choices.map(({ move }) => move)].join();
  const [kept, keep] = useState<Draft & { among?: string }>({ picked: [] });
  const draft: Draft = kept.among === among ? kept : { picked: [] };
  const motions = useRef<Motions>(null);
  const cancel = () => keep({ picked: [] });

  const turn: Turn = {
    ...(view && choices.length ? view : NO_TURN),
    choices,
    draft,
    redraft(next) {
      const apply = () => keep({ among, picked: [], ...next });
      const lifts = confirm && next.raised && !next.carried && !draft.raised;
      if (lifts && motions.current) motions.current.lift(next.raised as string, apply);
      else apply();
    },
    finish: (choice) =>
      motions.current?.launch(choice, () => {
        cancel();
        return play(choice.move, choice);
      }),
  };
  const gestures = (counting ? counted : guided)(turn);
  return {
    ...draft,
    ...gestures,
    due: choices.length > 0,
    counting,
    choices,
    cancel,
    motions,
    finish: turn.finish,
  };
}
