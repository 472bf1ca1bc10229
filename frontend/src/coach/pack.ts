import type { RulesInfo } from "../api/wire";

export const SUITS = [..."DHSC"];

/** The cards in play, suit by suit. The server names the ranks. */
export function packOf(rules: RulesInfo): string[] {
  const ranks = [..."A234567JQK"].filter((rank) => rank in rules.values);
  return SUITS.flatMap((suit) => ranks.map((rank) => rank + suit));
}

export const toggled = (cards: string[], card: string): string[] =>
  cards.includes(card) ? cards.filter((other) => other !== card) : [...cards, card];
