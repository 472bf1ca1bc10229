"""The one explanation that hints, reviews, retries and puzzles share: a lead, and its details."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple, TypeAlias

from scopa.coach.ideas import Idea
from scopa.engine.cards import Cards
from scopa.engine.messages import Message
from scopa.engine.moves import Move, Play
from scopa.engine.scoring import DealResult
from scopa.engine.scoring.points import Kind

Swings: TypeAlias = Mapping[Kind | Literal["other"], float]
"""What the worse move loses on each kind of point. They add up to its loss."""

Fault: TypeAlias = Idea | Literal["unexplained"]
"""The idea that a mistake missed."""

Remark: TypeAlias = Literal["bad_luck", "match"]
"""What makes a move that is no mistake worth a look."""


class Risk(NamedTuple):
    """What the next player could take after a move."""

    move: Move
    cards: Cards
    ranks: tuple[str, ...]
    """Of the unseen cards that could. Naming no suit, they spell no card that is in a hand."""
    sweep: bool


class Lead(NamedTuple):
    """One or two sentences on what the advised move does, and the cards to mark."""

    words: Message
    idea: Idea | None = None
    risk: Risk | None = None
    """The one that the advised move avoids, or else one that it runs."""
    kept: Cards = ()
    """The card that it keeps in hand for a purpose, and then those that this card is to take."""


class Line(NamedTuple):
    """A move, and best play by both sides to the end of the deal."""

    plays: tuple[Play, ...]
    result: DealResult


class Solution(NamedTuple):
    other_hand: Cards
    """The cards that the seat has not seen."""
    best: Line
    worse: Line | None


class Explanation(NamedTuple):
    lead: Lead
    details: tuple[Message, ...] = ()
    """The figures and chances."""
    swings: Swings = MappingProxyType({})
    solution: Solution | None = None
    remark: Remark | None = None

    def adding(self, *details: Message) -> "Explanation":
        """Add some sentences, unless the first of them has been said."""
        if not details or details[0] in self.details:
            return self
        return self._replace(details=(*self.details, *details))
