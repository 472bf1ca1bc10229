// "I count myself": any card can be picked, and nothing is played until the player says so.

import type { Gestures, Turn } from "./draft";

export function counted(turn: Turn): Gestures {
  const { hand, table, choices, blocked, draft, redraft, finish } = turn;
  const { raised, carried, picked } = draft;

  function offer(): void {
    const meant = choices.find(
      ({ card, taken }) =>
        card === raised &&
        taken.length === picked.length &&
        picked.every((one) => taken.includes(one)),
    );
    if (meant) finish(meant);
    else if (!picked.length && raised && blocked[raised]) redraft({ refusal: blocked[raised] });
    else redraft({ raised, picked, missed: true });
  }

  const toggled = (card: string) =>
    picked.includes(card) ? picked.filter((other) => other !== card) : [...picked, card];
  const ready = raised && !carried;
  return {
    playable: new Set(hand),
    takeable: new Set(raised ? table : []),
    confirm: ready && picked.length ? offer : undefined,
    lay: ready && !picked.length ? offer : undefined,
    tapHand: (card) =>
      hand.includes(card) && redraft(card === raised ? {} : { raised: card, picked }),
    tapTable: (card) => table.includes(card) && redraft({ raised, picked: toggled(card) }),
    carry: (card) => redraft({ raised: card, carried: true, picked }),
    drop: (card, onto) =>
      redraft({ raised: card, picked: [...new Set(onto ? [...picked, onto] : picked)] }),
  };
}
