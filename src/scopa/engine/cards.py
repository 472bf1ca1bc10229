"""The forty cards."""

from collections.abc import Iterable
from operator import attrgetter
from typing import TypeAlias

from scopa.engine.errors import UnreadableMoveError

RANKS = "A234567JQK"
SUITS = "DHSC"
ACE, SEVEN, KING, DIAMONDS = "A", "7", "K", "D"


class Card(str):
    """A card. It is its own notation, so `Card("7D") == "7D"`."""

    __slots__ = ("order", "rank", "suit")

    rank: str
    suit: str
    order: int
    """From 0 to 39: by rank, then by suit."""

    def __new__(cls, notation: str) -> "Card":
        try:
            return _BY_NOTATION[notation]
        except (KeyError, TypeError):
            raise UnreadableMoveError("card.not_notation", text=str(notation)) from None

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a card cannot be changed")

    def __reduce__(self) -> tuple[type["Card"], tuple[str]]:
        return Card, (str(self),)


Cards: TypeAlias = tuple[Card, ...]
"""Hands, tables and piles are kept in order, so that equal sets of cards compare equal."""


def _make_card(order: int) -> Card:
    rank, suit = RANKS[order // len(SUITS)], SUITS[order % len(SUITS)]
    card = str.__new__(Card, rank + suit)
    for name, value in (("rank", rank), ("suit", suit), ("order", order)):
        object.__setattr__(card, name, value)
    return card


ALL_CARDS: Cards = tuple(map(_make_card, range(len(RANKS) * len(SUITS))))
_BY_NOTATION = {str(card): card for card in ALL_CARDS}
_ORDER = attrgetter("order")

SETTEBELLO = Card("7D")
RE_BELLO = Card("KD")
WILD_SEVEN = Card("7H")


def in_order(cards: Iterable[Card]) -> Cards:
    """Sort by rank, then by suit."""
    return tuple(sorted(cards, key=_ORDER))


def without(cards: Cards, removed: Cards) -> Cards:
    """Return `cards` less those in `removed`."""
    return tuple([card for card in cards if card not in removed])


def refuse_repeats(cards: Iterable[Card]) -> None:
    """Raise if a card comes twice."""
    seen: set[Card] = set()
    for card in cards:
        if card in seen:
            raise UnreadableMoveError("card.twice", card=card)
        seen.add(card)
