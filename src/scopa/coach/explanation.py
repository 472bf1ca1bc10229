"""The one explanation that hints, reviews, retries and puzzles share."""

from collections.abc import Mapping
from functools import reduce
from types import MappingProxyType
from typing import Literal, NamedTuple, TypeAlias

from scopa.engine.cards import Cards
from scopa.engine.messages import Message, message
from scopa.engine.moves import Play
from scopa.engine.scoring import DealResult
from scopa.engine.scoring.points import Kind

Fault: TypeAlias = Literal[
    "missed_sweep", "gave_sweep", "settebello", "primiera", "coins", "cards",
    "exposed", "took_too_much", "endgame", "unexplained",
]  # fmt: skip
"""The kind of mistake that the worse move is."""

Swings: TypeAlias = Mapping[Kind | Literal["other"], float]
"""What the worse move loses on each kind of point. They add up to its loss."""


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
    sentences: tuple[Message, ...]
    swings: Swings = MappingProxyType({})
    cause: Fault = "unexplained"
    solution: Solution | None = None

    @property
    def remark(self) -> Literal["bad_luck", "match"] | None:
        """What makes a move that is no mistake worth a look."""
        keys = {sentence.key for sentence in self.sentences}
        return "match" if "why.match" in keys else "bad_luck" if "why.bad_luck" in keys else None

    @property
    def reason(self) -> Message:
        """The sentences as one message."""
        return reduce(lambda a, b: message("why.both", first=a, second=b), self.sentences)

    def adding(self, *sentences: Message) -> "Explanation":
        return self._replace(sentences=(*self.sentences, *sentences))
