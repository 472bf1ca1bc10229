"""Drawing what a typed position leaves open."""

import random
from dataclasses import replace
from typing import Literal, TypeAlias

from scopa.coach.deals.position import Moment, Position, cards_in_piles
from scopa.coach.deals.reaching import (
    can_be_a_pile,
    captures_allowed,
    least_piles,
    possible_moments,
)
from scopa.engine.cards import WILD_SEVEN, Cards, in_order, without
from scopa.engine.declarations import HAND_SIZE, declare
from scopa.engine.errors import ScopaError
from scopa.engine.moves import legal_moves
from scopa.engine.view import View

Unknown: TypeAlias = Literal["moment", "piles", "last_capturer"]

_TRIES = 40  # At piles that captures can make. The last try stands, made so or not.


class Draws:
    """The views that fit a position. Building it refuses one that no deal can reach."""

    def __init__(self, position: Position) -> None:
        self.position = position = _with_its_declaration(position)
        self._moments = possible_moments(position)
        self._unlisted = position.unlisted
        if position.wild_rank and WILD_SEVEN in self._unlisted and not self._may_hide_the_wild():
            raise ScopaError("position.wild_unplaced", card=WILD_SEVEN)

    @property
    def unknown(self) -> list[Unknown]:
        """What is drawn, beside the other hands and the stock."""
        position, known = self.position, sum(map(len, self.position.piles))
        if any(cards_in_piles(position, moment) > known for moment in self._moments):
            return ["moment", "piles"] if len(self._moments) > 1 else ["piles"]
        return ["last_capturer"] * (len(self._last_capturers(position.piles)) > 1)

    def as_typed(self) -> list[View]:
        """Return a view for each side that may have taken last, with only the listed piles.

        Unless those are whole, it is for counting, and no search can start from it.
        """
        piles = self.position.piles
        return [self._view(self._moments[0], piles, last) for last in self._last_capturers(piles)]

    def draw(self, rng: random.Random) -> View:
        moment = rng.choice(self._moments)
        for _ in range(_TRIES):
            piles = self._piles(moment, rng)
            if all(can_be_a_pile(pile, self.position.rules) for pile in piles):
                break
        return self._view(moment, piles, rng.choice(self._last_capturers(piles)))

    def _piles(self, moment: Moment, rng: random.Random) -> tuple[Cards, ...]:
        position, sizes = self.position, least_piles(self.position)
        able = [side for side, turns in enumerate(captures_allowed(position, moment)) if turns]
        spare, wild = cards_in_piles(position, moment) - sum(sizes), self._lost_wild()
        while spare:  # A pile grows by one card only once it has a capture in it.
            side = rng.choice([side for side in able if sizes[side] or spare > 1])
            gain = 1 if sizes[side] else 2
            sizes[side], spare = sizes[side] + gain, spare - gain
        free = without(self._unlisted, wild)
        cards = iter((*wild, *rng.sample(free, len(free))))
        return tuple(
            in_order([*pile, *(next(cards) for _ in range(size - len(pile)))])
            for pile, size in zip(position.piles, sizes, strict=True)
        )

    def _lost_wild(self) -> Cards:
        """A wild seven that was declared, and is no longer in sight, has been taken."""
        return (WILD_SEVEN,) if self.position.wild_rank and WILD_SEVEN in self._unlisted else ()

    def _may_hide_the_wild(self) -> bool:
        """Tell whether it can be in a pile, or in the one hand that counting shows."""
        is_counted = self.position.seating.players == 2 and not self._moments[0].stock
        return is_counted or "piles" in self.unknown

    def _last_capturers(self, piles: tuple[Cards, ...]) -> list[int | None]:
        position = self.position
        if position.last_capturer is not None:
            return [position.last_capturer]
        if not position.table and piles[-1]:
            return [len(piles) - 1]  # The seat before cleared it.
        return [side for side, pile in enumerate(piles) if pile] or [None]

    def _view(self, moment: Moment, piles: tuple[Cards, ...], last: int | None) -> View:
        position = self.position
        shown, wild_rank = position.shown, position.wild_rank
        rest = without(self._unlisted, sum(piles, ()))
        if position.seating.players == 2 and rest and len(rest) == moment.hand_sizes[1]:
            declared = declare(rest, position.rules) if moment.round_size == HAND_SIZE else None
            if declared or (wild_rank and WILD_SEVEN in rest):
                shown, wild_rank = (shown[0], rest), wild_rank or (declared and declared.wild_rank)
        if wild_rank and WILD_SEVEN in without(rest, shown[1]):
            wild_rank = None  # These piles have no room for it.
        return View(
            rules=position.rules,
            seating=position.seating,
            seat=0,
            leader=moment.leader,
            turn=0,
            hand=position.hand,
            table=position.table,
            moves=legal_moves(position.hand, position.table, position.rules.with_wild(wild_rank)),
            hand_sizes=moment.hand_sizes,
            rounds_left=moment.rounds_left,
            opening=position.table,
            opening_sweeps=0,
            plays=(),
            piles=piles,
            sweeps=position.sweeps,
            last_capturer=last,
            score=position.score,
            results=(),
            shown=shown,
            wild_rank=wild_rank or None,
            declared=position.declared,
            declarations=(),
        )


def _with_its_declaration(position: Position) -> Position:
    """A whole hand of three shows by itself what it declared, and what the wild seven became."""
    rules, wild_rank = position.rules, position.wild_rank
    if wild_rank and not (rules.wild_seven and rules.declarations):
        raise ScopaError("rules.no_wild_seven")
    hands = (position.hand, *position.shown[1:])
    for seat, hand in enumerate(hands):
        if len(hand) == rules.hand_size == HAND_SIZE and rules.declarations:
            declared = declare(hand, rules)
            if seat and not declared:
                raise ScopaError("position.declares_nothing", cards=hand)
            if WILD_SEVEN in hand and (made := declared and declared.wild_rank) != wild_rank:
                if wild_rank:
                    raise ScopaError("position.wild_otherwise", cards=hand, card=WILD_SEVEN)
                wild_rank = made or None
    is_open = declare(position.hand, rules) or (wild_rank and WILD_SEVEN in position.hand)
    shown = (position.hand if is_open else (), *position.shown[1:])
    return replace(position, shown=shown, wild_rank=wild_rank)
