// Turns taps into one of the legal moves that the server listed. It knows no rules.

import { useMemo, useState } from "preact/hooks";
import { settings } from "../settings";
import type { Message } from "../words/voice";
import { parseMove } from "./scene";

export interface Picking {
  /** The hand cards that have a move. */
  playable: Set<string>;
  /** The raised hand card, while its move is still open. */
  raised?: string;
  /** Table cards that can still be part of its capture, and those already picked. */
  takeable: Set<string>;
  picked: string[];
  /** Why the card just tapped may not be played. */
  refusal?: Message;
  /** Present when the raised card may also be laid. */
  lay?: () => void;
  /** Present when the move is settled, and waits for the second tap. */
  confirm?: () => void;
  cancel: () => void;
  tapHand: (card: string) => void;
  tapTable: (card: string) => void;
}

interface Draft {
  /** The moves that it was drafted among. It lapses when they change. */
  among: string;
  raised?: string;
  picked: string[];
  refusal?: Message;
}

export function usePicking(
  moves: string[],
  blocked: Record<string, Message>,
  play: (move: string) => void,
): Picking {
  const among = moves.join();
  const blank: Draft = { among, picked: [] };
  const [kept, setDraft] = useState(blank);
  const { raised, picked, refusal } = kept.among === among ? kept : blank;
  const all = useMemo(() => moves.map((move) => ({ move, ...parseMove(move) })), [among]);
  const fitting = (card: string | undefined, cards: string[]) =>
    all.filter((move) => move.card === card && cards.every((one) => move.taken.includes(one)));
  const cancel = () => setDraft(blank);
  const finish = (move: string) => {
    cancel();
    play(move);
  };

  /** Play as soon as only one move fits, or hold it for the second tap. */
  function narrow(card: string, cards: string[]): void {
    const [only, another] = fitting(card, cards);
    if (another) setDraft({ among, raised: card, picked: cards });
    else if (settings.peek().confirm) setDraft({ among, raised: card, picked: only.taken });
    else finish(only.move);
  }

  const open = fitting(raised, picked);
  const takeable = new Set(open.flatMap((move) => move.taken));
  const laying = fitting(raised, []).find((move) => !move.taken.length);
  const confirm = open.length === 1 ? () => finish(open[0].move) : undefined;
  const playable = new Set(all.map((move) => move.card));
  return {
    playable,
    raised,
    takeable,
    picked,
    refusal,
    confirm,
    cancel,
    lay: laying && !confirm ? () => finish(laying.move) : undefined,
    tapHand(card) {
      if (card === raised) (confirm ?? cancel)();
      else if (playable.has(card)) narrow(card, []);
      else setDraft({ ...blank, refusal: blocked[card] });
    },
    tapTable(card) {
      if (!raised) return;
      if (picked.includes(card)) {
        narrow(raised, confirm ? [] : picked.filter((other) => other !== card));
      } else if (takeable.has(card)) narrow(raised, [...picked, card]);
    },
  };
}
