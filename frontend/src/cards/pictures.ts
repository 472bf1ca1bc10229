import { effect } from "@preact/signals";
import { pack } from "../settings";
import type { Pack } from "../words/languages";

/** What each rank counts for under the rules in force. */
export type Values = Record<string, number>;

/** What goes on a card's face. */
export interface Print {
  card: string;
  figure?: string;
  /** Its rank, as sentences write it. */
  letter: string;
  /** Missing if the player wants none shown. */
  value?: number;
}

export const RANKS = "A234567JQK";
export const CARDS = [..."DHSC"].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
export const isCourt = (card: string): boolean => "JQK".includes(card[0]);

function subject(pack: Pack, rank: string, values: Values): string {
  const corsican = pack === "corsican";
  if (rank === "K") return "king";
  if (rank === "J") return corsican ? "sbiru" : "page";
  if (rank !== "Q") return rank;
  // A horse is never worth less than a page: where the jack is the 9, the 8 is a queen.
  return corsican ? "lady" : values.J > values.Q ? "queen" : "knight";
}

/** The address of a card's picture. A French number has none: the page draws its pips. */
export function picture(pack: Pack, card: string, values: Values = {}): string | undefined {
  const [rank, suit] = card;
  return pack === "french"
    ? ASSETS.courts[card]
    : ASSETS.drawings[`${subject(pack, rank, values)}-${suit}`];
}

/** Fetch the player's pack, and no other, before a deal needs it. */
export function preloadPack(): void {
  effect(() => {
    for (const address of CARDS.map((card) => picture(pack.value, card))) {
      // Not as an image: a slow phone takes 20 ms to parse each, which would hold up the table.
      if (address)
        fetch(address)
          .then((reply) => reply.blob())
          .catch(() => "its card will ask again");
    }
  });
}
