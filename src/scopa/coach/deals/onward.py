"""Playing on from a typed position: the rest of a deal, beside what was taken before it."""

import random
from dataclasses import replace
from operator import add
from typing import NamedTuple

from scopa.coach.deals.drawing import Draws
from scopa.coach.deals.position import Position
from scopa.engine.cards import in_order
from scopa.engine.deal import Deal, Setup
from scopa.engine.declarations import Declaration
from scopa.engine.scoring import DealResult, score_piles
from scopa.engine.view import View


class Onward(NamedTuple):
    start: View
    deal: Deal
    """It knows nothing of the past: its deck is the stock, and its piles start empty."""

    @classmethod
    def drawn(cls, position: Position, seed: int) -> "Onward":
        rng = random.Random(seed)
        start = Draws(position).draw(rng)
        hidden = iter(sorted(start.unseen, key=lambda _: rng.random()))
        hands = tuple(
            known or in_order([next(hidden) for _ in range(size)])
            for known, size in zip((start.hand, *start.shown[1:]), start.hand_sizes, strict=True)
        )
        rules = start.rules.replace(opening_fifteen=False)
        setup = Setup(rules, start.seating, start.leader, tuple(hidden))
        # The open hands' points are in `start.declared` already.
        shown = [Declaration(s, c, "low", 0, None, -1) for s, c in enumerate(start.shown) if c]
        deal = Deal(setup, start.rounds_left, hands, start.table, 0, (), (*shown,), start.wild_rank)
        return cls(start, deal)

    def view(self, deal: Deal, seat: int) -> View:
        """Return what a seat knows, as if that had been typed: a search reads no half history."""
        start, since = self.start, View.of(deal, seat)
        last = start.last_capturer if since.last_capturer is None else since.last_capturer
        return replace(
            since,
            rules=start.rules,
            opening=since.table,
            plays=(),
            declarations=(),
            piles=tuple(map(in_order, map(add, start.piles, since.piles))),
            sweeps=tuple(map(add, start.sweeps, since.sweeps)),
            declared=tuple(map(add, start.declared, since.declared)),
            last_capturer=last,
            score=start.score,
        )

    def shown(self, deal: Deal) -> View:
        """Return the asker's view with the plays since the start. All that came before is seen."""
        made = tuple(each for each in deal.declarations if each.points)
        seen = self.start.table + sum(self.start.piles, ())
        return replace(self.view(deal, 0), opening=seen, plays=deal.plays, declarations=made)

    def result(self, deal: Deal) -> DealResult:
        end = self.view(deal, 0)
        last, left = end.last_capturer, end.table
        piles = [pile + left * (side == last) for side, pile in enumerate(end.piles)]
        return score_piles(piles, end.sweeps, end.rules, left, last, end.declared)
