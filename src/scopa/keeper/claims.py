"""The points while only part of each pile is known: in mid-deal, or at a real table."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple, TypeAlias

from scopa.engine.cards import SEVEN, Cards, without
from scopa.engine.rules import Rules
from scopa.engine.scoring.primiera import primiera

Strength: TypeAlias = tuple[int, ...]
"""A side wins a point when its strength is above every other's."""


class Claim(NamedTuple):
    """The least and the most that one side can end with."""

    low: Strength
    high: Strength


def primiera_claim(sure: Cards, possible: Cards, rules: Rules) -> Claim:
    """Bound the primiera of a pile that holds all of `sure` and nothing outside `possible`."""
    doubtful = [card for card in possible if card.rank == SEVEN and card not in sure]
    sizes = range(len(doubtful) + 1 if a_seven_can_hurt(rules) else 1)
    sevens = [some for size in sizes for some in combinations(doubtful, size)]
    return Claim(
        min(_strength(sure + some, rules) for some in sevens),
        max(_strength(without(possible, some), rules) for some in sevens),
    )


def a_seven_can_hurt(rules: Rules) -> bool:
    """Tell whether a seven cancels a rank that is compared before it. No other card can hurt."""
    return rules.primiera_cancel == "seven" and rules.primiera_ranks[:1] not in ((), (SEVEN,))


def must_win(claims: Sequence[Claim], side: int) -> bool:
    return all(claims[side].low > rival.high for rival in _rivals(claims, side))


def can_win(claims: Sequence[Claim], side: int) -> bool:
    return all(claims[side].high > rival.low for rival in _rivals(claims, side))


def can_tie(claims: Sequence[Claim], side: int) -> bool:
    return all(claims[side].high >= rival.low for rival in _rivals(claims, side))


def _rivals(claims: Sequence[Claim], side: int) -> list[Claim]:
    return [claim for other, claim in enumerate(claims) if other != side]


def _strength(pile: Cards, rules: Rules) -> Strength:
    # A pile ties with itself, so the comparison goes through every step.
    steps = primiera((pile, pile), rules).steps
    return tuple(step.counts[0] if step.contenders else 0 for step in steps)
