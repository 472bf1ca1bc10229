// A move in the making.

import type { Message } from "../words/voice";
import type { Choice } from "./scene";

export interface Draft {
  /** The raised hand card, while its move is still open. */
  raised?: string;
  /** Whether a finger is carrying it. */
  carried?: boolean;
  /** The table cards picked so far. */
  picked: string[];
  /** Why the card just tapped is of no use. */
  refusal?: Message;
  /** Whether the player, who counts alone, has offered this and it is no move. */
  missed?: boolean;
}

/** What a way of picking is handed. */
export interface Turn {
  hand: string[];
  table: string[];
  choices: Choice[];
  /** Why each card without a move may not be played. */
  blocked: Record<string, Message>;
  draft: Draft;
  redraft: (draft: Partial<Draft>) => void;
  finish: (choice: Choice) => void;
}

/** What can be touched, and what each touch does. */
export interface Gestures {
  playable: Set<string>;
  takeable: Set<string>;
  /** Present when the raised card may be laid. */
  lay?: () => void;
  /** Present when the move waits to be confirmed. */
  confirm?: () => void;
  tapHand: (card: string) => void;
  tapTable: (card: string) => void;
  carry: (card: string) => void;
  /** The carried card is let go on a table card, or on the bare cloth. */
  drop: (card: string, onto?: string) => void;
}
