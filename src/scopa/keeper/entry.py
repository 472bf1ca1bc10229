"""What people have said about one deal."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from scopa.engine.cards import Card, Cards
from scopa.engine.rules import Rules

Counted: TypeAlias = Literal["cards", "coins"]


class Best(NamedTuple):
    """A side's best card of one suit for the primiera by points, or None if it lacks the suit."""

    side: int
    suit: str
    card: Card | None


class Entry(NamedTuple):
    """All but `best` go by side. A count is None until it is given."""

    cards: Sequence[int | None]
    coins: Sequence[int | None]
    held: Sequence[Cards]
    """Some of the cards in each pile."""
    best: Sequence[Best]
    sweeps: Sequence[int]
    declared: Sequence[int] = ()
    """The points of declared hands, if there were any."""


class Game(NamedTuple):
    rules: Rules
    names: Sequence[object]
    """By side: a text or a message, for refusals."""
