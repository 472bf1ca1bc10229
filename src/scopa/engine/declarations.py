"""Hands that score as they are dealt, and then lie face up."""

from typing import Literal, NamedTuple, TypeAlias

from scopa.engine.cards import ACE, WILD_SEVEN, Cards
from scopa.engine.rules import Rules

HAND_SIZE = 3
MOST_IN_A_LOW_HAND = 9
LOW_POINTS, ALIKE_POINTS = 3, 10
MOST_DECLARED = 6 * ALIKE_POINTS
"""By one side in a deal: it is dealt no more than six hands of three."""

DeclarationKind: TypeAlias = Literal["low", "alike"]


class Declared(NamedTuple):
    """What three cards are worth as a new hand."""

    kind: DeclarationKind
    points: int
    wild_rank: str | None
    """The rank that the wild seven takes, if it is among them."""


class Declaration(NamedTuple):
    """A hand that was declared, as the whole table saw it."""

    seat: int
    cards: Cards
    kind: DeclarationKind
    points: int
    wild_rank: str | None
    play: int
    """How many plays of the deal came before it."""


def declare(hand: Cards, rules: Rules) -> Declared | None:
    """Return what a hand declares as it is dealt, if anything."""
    if not rules.declarations or len(hand) != HAND_SIZE:
        return None
    plain = [card for card in hand if not (rules.wild_seven and card == WILD_SEVEN)]
    has_wild = len(plain) < HAND_SIZE
    if len({card.rank for card in plain}) == 1:
        return Declared("alike", ALIKE_POINTS, plain[0].rank if has_wild else None)
    if sum(map(rules.value, plain)) + has_wild <= MOST_IN_A_LOW_HAND:
        return Declared("low", LOW_POINTS, ACE if has_wild else None)
    return None
