"""A deal to play on against the coach, from a real position or from one that was typed."""

import random
from dataclasses import replace
from operator import add
from typing import NamedTuple

from scopa.engine.cards import Cards, in_order, without
from scopa.engine.deal import Deal, Setup
from scopa.engine.declarations import HAND_SIZE, Declaration, declare
from scopa.engine.moves import Move
from scopa.engine.scoring import DealResult, score_piles
from scopa.engine.view import View

_BEFORE = -1  # As the `play` of a declaration that was made before the typed position.
_TRIES = 40


class Underway(NamedTuple):
    deal: Deal
    before: tuple[DealResult, ...] = ()
    """The match's earlier deals."""
    start: View | None = None
    """For a typed position, all that came before `deal`, which has only the plays since."""

    @classmethod
    def from_view(cls, start: View, rng: random.Random) -> "Underway":
        """Deal the cards that a view with no plays hides."""
        for _ in range(_TRIES):
            hands, stock = _hidden_cards(start, rng)
            face_down = (hand for seat, hand in enumerate(hands) if seat and not start.shown[seat])
            if start.round_size != HAND_SIZE or not any(declare(h, start.rules) for h in face_down):
                break
        rules = replace(start.rules, opening_fifteen=False)  # The opening is past.
        setup = Setup(rules, start.seating, start.leader, (*without(rules.cards, stock), *stock))
        open_hands = tuple(
            Declaration(seat, cards, "low", 0, None, _BEFORE)
            for seat, cards in enumerate(start.shown)
            if cards
        )
        deal = Deal(setup, start.rounds_left, hands, start.table, 0, ())
        return cls(deal._replace(declarations=open_hands, wild_rank=start.wild_rank), (), start)

    def play(self, move: Move | str) -> "Underway":
        return self._replace(deal=self.deal.play(move))

    def view(self, seat: int) -> View:
        view, start = View.of(self.deal, seat, self.before), self.start
        if start is None:
            return view
        return replace(
            view,
            rules=start.rules,
            opening=start.table,
            piles=tuple(map(in_order, map(add, start.piles, view.piles))),
            sweeps=tuple(map(add, start.sweeps, view.sweeps)),
            declared=tuple(map(add, start.declared, view.declared)),
            declarations=tuple(each for each in view.declarations if each.play != _BEFORE),
            last_capturer=start.last_capturer if view.last_capturer is None else view.last_capturer,
            score=start.score,
        )

    def result(self) -> DealResult:
        return result_of(self.view(0))


def result_of(end: View) -> DealResult:
    """Score a finished deal from anyone's view of it."""
    last, table = end.last_capturer, end.table
    piles = [pile + table if side == last else pile for side, pile in enumerate(end.piles)]
    return score_piles(piles, end.sweeps, end.rules, table, last, end.declared)


def _hidden_cards(view: View, rng: random.Random) -> tuple[tuple[Cards, ...], Cards]:
    """Return every seat's hand, and the stock."""
    cards = iter(sorted(view.unseen, key=lambda _: rng.random()))
    hands = tuple(
        known or in_order(next(cards) for _ in range(size))
        for known, size in zip((view.hand, *view.shown[1:]), view.hand_sizes, strict=True)
    )
    return hands, tuple(cards)
