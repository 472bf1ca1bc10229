// The usual way to pick: only what belongs to a move is lit, and the table does the sums.

import { settings } from "../settings";
import type { Gestures, Turn } from "./draft";

export function guided({ choices, blocked, draft, redraft, finish }: Turn): Gestures {
  const { raised, carried, picked } = draft;
  const taking = (cards: string[]) =>
    choices.filter(({ taken }) => cards.every((one) => taken.includes(one)));
  const fitting = (card: string | undefined, cards: string[]) =>
    taking(cards).filter((choice) => choice.card === card);
  const layOf = (card?: string) => fitting(card, []).find(({ taken }) => !taken.length);
  const refuse = (card: string, cards: string[]) =>
    redraft({ refusal: { key: "pick.cannot", params: { card, cards } } });

  const open = fitting(raised, picked);
  const takeable = new Set(open.flatMap(({ taken }) => taken));
  const settled = open.length === 1 && !carried;
  // Where one capture lies inside another, the player says when they have picked enough.
  const whole = picked.length > 0 && open.find(({ taken }) => taken.length === picked.length);
  const offered = settled ? open[0] : !carried && whole;
  const laying = !settled && !carried && !whole && layOf(raised);
  /** The table cards that were picked before any card of the hand. */
  const first = raised && !carried ? [] : picked;
  const playable = new Set(taking(first).map(({ card }) => card));

  /** Play as soon as only one move fits, unless the player wants to confirm each. */
  function narrow(card: string, cards: string[]): void {
    const [only, another] = fitting(card, cards);
    if (another) redraft({ raised: card, picked: cards });
    else if (settings.peek().confirm) redraft({ raised: card, picked: only.taken });
    else finish(only);
  }

  function tapHand(card: string): void {
    if (card === raised && !carried) redraft({});
    else if (playable.has(card)) narrow(card, first);
    else if (first.length) refuse(card, first);
    else redraft({ refusal: blocked[card] });
  }

  function tapTable(card: string): void {
    const others = picked.filter((other) => other !== card);
    const again = picked.includes(card);
    if (raised) {
      if (again) narrow(raised, settled ? [] : others);
      else if (takeable.has(card)) narrow(raised, [...picked, card]);
    } else if (again) redraft({ picked: others });
    else if (taking([...picked, card]).length) redraft({ picked: [...picked, card] });
    else if (taking([card]).length) redraft({ picked: [card] });
    else if (choices.length) redraft({ refusal: { key: "pick.nothing_takes", params: { card } } });
  }

  function drop(card: string, onto?: string): void {
    const cards = [...new Set(onto ? [...picked, onto] : picked)];
    const lay = !cards.length && !settings.peek().confirm && layOf(card);
    if (lay) finish(lay);
    else if (fitting(card, cards).length) narrow(card, cards);
    else if (cards.length) refuse(card, cards);
  }

  return {
    ...{ playable, takeable, tapHand, tapTable, drop },
    confirm: offered ? () => finish(offered) : undefined,
    lay: laying ? () => finish(laying) : undefined,
    carry: (card) => redraft({ raised: card, carried: true, picked: first }),
  };
}
