// Turns taps and drags into one of the legal moves that the server listed. It knows no rules.

import type { RefObject } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { settings } from "../settings";
import type { Message } from "../words/voice";
import { parseMove } from "./scene";

/** Sets the move's card in motion, and then plays. */
export type Launcher = (move: string, play: () => unknown) => Promise<void>;

export interface Picking {
  /** Whether there is a move to make. */
  due: boolean;
  /** The hand cards that have a move; after table cards, those that can take them. */
  playable: Set<string>;
  /** The raised hand card, while its move is still open. */
  raised?: string;
  /** Whether a finger is carrying it. */
  carried?: boolean;
  /** Table cards that can still be part of its capture, and those already picked. */
  takeable: Set<string>;
  picked: string[];
  /** Why the card just tapped is of no use. */
  refusal?: Message;
  /** Present when the raised card may also be laid. */
  lay?: () => void;
  /** Present when the move is settled, and waits to be confirmed. */
  confirm?: () => void;
  cancel: () => void;
  tapHand: (card: string) => void;
  tapTable: (card: string) => void;
  carry: (card: string) => void;
  /** The carried card is let go on a table card, or on the bare cloth. */
  drop: (card: string, onto?: string) => void;
  /** The board puts its own here. */
  launcher: RefObject<Launcher | null>;
}

interface Draft {
  raised?: string;
  carried?: boolean;
  picked: string[];
  refusal?: Message;
}

export function usePicking(
  moves: string[],
  blocked: Record<string, Message>,
  play: (move: string) => unknown,
): Picking {
  // A draft lapses when the moves change.
  const among = moves.join();
  const [kept, keep] = useState<Draft & { among?: string }>({ picked: [] });
  const { raised, carried, picked, refusal }: Draft = kept.among === among ? kept : { picked: [] };
  const draft = (next: Partial<Draft>) => keep({ among, picked: [], ...next });
  const cancel = () => draft({});
  const launcher = useRef<Launcher>(null);

  const all = useMemo(() => moves.map((move) => ({ move, ...parseMove(move) })), [among]);
  const taking = (cards: string[]) =>
    all.filter((move) => cards.every((one) => move.taken.includes(one)));
  const fitting = (card: string | undefined, cards: string[]) =>
    taking(cards).filter((move) => move.card === card);
  const layOf = (card?: string) => fitting(card, []).find((move) => !move.taken.length);

  const finish = (move: string) =>
    launcher.current?.(move, () => {
      cancel();
      return play(move);
    });

  /** Play as soon as only one move fits, unless the player wants to confirm each. */
  function narrow(card: string, cards: string[]): void {
    const [only, another] = fitting(card, cards);
    if (another) draft({ raised: card, picked: cards });
    else if (settings.peek().confirm) draft({ raised: card, picked: only.taken });
    else finish(only.move);
  }

  const open = fitting(raised, picked);
  const takeable = new Set(open.flatMap((move) => move.taken));
  const settled = open.length === 1 && !carried;
  const laying = !settled && !carried && layOf(raised);
  const first = raised && !carried ? [] : picked;
  const playable = new Set(taking(first).map((move) => move.card));

  function tapHand(card: string): void {
    if (card === raised && !carried) cancel();
    else if (playable.has(card)) narrow(card, first);
    else if (!first.length) draft({ refusal: blocked[card] });
    else draft({ refusal: { key: "pick.cannot", params: { card, cards: first } } });
  }

  function tapTable(card: string): void {
    const others = picked.filter((other) => other !== card);
    const again = picked.includes(card);
    if (raised) {
      if (again) narrow(raised, settled ? [] : others);
      else if (takeable.has(card)) narrow(raised, [...picked, card]);
    } else if (again) draft({ picked: others });
    else if (taking([...picked, card]).length) draft({ picked: [...picked, card] });
    else if (taking([card]).length) draft({ picked: [card] });
    else if (all.length) draft({ refusal: { key: "pick.nothing_takes", params: { card } } });
  }

  function drop(card: string, onto?: string): void {
    const lay = layOf(card);
    if (onto && fitting(card, [...picked, onto]).length) {
      narrow(card, [...new Set([...picked, onto])]);
    } else if (lay && !onto && !picked.length && !settings.peek().confirm) finish(lay.move);
    else narrow(card, picked);
  }

  return {
    ...{ playable, raised, carried, takeable, picked, refusal, launcher },
    ...{ cancel, tapHand, tapTable, drop },
    due: all.length > 0,
    confirm: settled ? () => finish(open[0].move) : undefined,
    lay: laying ? () => finish(laying.move) : undefined,
    carry: (card) => draft({ raised: card, carried: true, picked: first }),
  };
}
