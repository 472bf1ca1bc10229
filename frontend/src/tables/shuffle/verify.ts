// Shuffles a finished deal again, as docs/shuffle.md sets out. This is the one place where the
// page works something out for itself: a check that asked the server would prove nothing.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { PlayInfo, ProofInfo, RulesInfo } from "../../api/wire";
import type { Note } from "./notes";

/**
 * `mixed`: this device's randomness went in. `sound`: all adds up, and it gave none.
 * `left_out`: it gave some, which is not there.
 * `unchecked`: nothing was found wrong, but the evidence is not all here.
 */
export type Verdict = "mixed" | "sound" | "left_out" | "unchecked" | "failed";

export interface Evidence {
  proof: ProofInfo;
  deck: string[];
  rules: RulesInfo;
  players: number;
  /** The whole deal, as it was played. None if it could not be fetched. */
  plays?: PlayInfo[];
  note?: Note;
}

const DRAW_RANGE = 2 ** 32;
const hash = (text: string) => bytesToHex(sha256(utf8ToBytes(text)));

export function verify({ plays, ...evidence }: Evidence): Verdict {
  const { proof, deck, note } = evidence;
  if (hash(proof.secret) !== proof.commitment) return "failed";
  if (note && note.commitment !== proof.commitment) return "failed";
  if (!plays) return "unchecked";
  if (shuffle(evidence, plays).join() !== deck.join() || !wasDealt(evidence, plays))
    return "failed";
  if (!note?.entropy) return "sound";
  return proof.contributions.includes(note.entropy) ? "mixed" : "left_out";
}

function shuffle({ proof, rules }: Evidence, plays: PlayInfo[]): string[] {
  const seed = hash(["scopa-shuffle-1", proof.secret, ...proof.contributions].join(":"));
  let drawn = 0;
  const below = (bound: number): number => {
    const draw = Number.parseInt(hash(`${seed}:${drawn++}`).slice(0, 8), 16);
    return draw < DRAW_RANGE - (DRAW_RANGE % bound) ? draw % bound : below(bound);
  };
  const ranks = [..."A234567JQK"].filter((rank) => rank in rules.values);
  while (true) {
    const cards = ranks.flatMap((rank) => [..."DHSC"].map((suit) => rank + suit));
    for (let last = cards.length - 1; last > 0; last--) {
      const other = below(last + 1);
      [cards[last], cards[other]] = [cards[other], cards[last]];
    }
    const opening = cards.slice(0, cards.length - plays.length);
    const thrice = (rank: string) => opening.filter((card) => card[0] === rank).length >= 3;
    const { redeal } = rules.options;
    if (redeal === "never" || !(redeal === "three-kings" ? ["K"] : ranks).some(thrice)) {
      return cards;
    }
  }
}

/** Whether everyone played the very cards that this deck gave them. */
function wasDealt({ deck, players, rules }: Evidence, plays: PlayInfo[]): boolean {
  const usual = Number(rules.options.hand_size);
  const dealt = deck.slice(deck.length - plays.length);
  for (let top = 0; top < plays.length; ) {
    const left = Math.ceil((plays.length - top) / players);
    // One card each left over joins the round before.
    const size = left - usual === 1 && usual > 1 ? left : Math.min(left, usual);
    for (const [turn, { card }] of plays.slice(top, top + size * players).entries()) {
      const first = top + (turn % players) * size;
      if (!dealt.slice(first, first + size).includes(card)) return false;
    }
    top += size * players;
  }
  return true;
}
