"""The score keeper's requests and replies."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from scopa.coach.keeper.entry import Best, Entry
from scopa.engine.cards import Card
from scopa.engine.points import Kind
from scopa.web.wire.base import Ask, Said, Wire
from scopa.web.wire.rules import RuleSettings, RulesInfo
from scopa.web.wire.sheets import PointInfo

CardText: TypeAlias = Annotated[str, Field(max_length=40)]
CardList: TypeAlias = Annotated[list[CardText], Field(max_length=40)]
Count: TypeAlias = Annotated[int, Field(ge=-999, le=999)]


class BestCard(Ask):
    """A side's best card of a suit; None if it lacks the suit."""

    side: int
    suit: Literal["D", "H", "S", "C"]
    card: CardText | None


class DealEntry(Ask):
    """What has been said about a deal. All but `best` go by side."""

    cards: list[Count | None]
    coins: list[Count | None]
    held: Annotated[list[CardList], Field(max_length=6)]
    """Cards known to be in each pile."""
    best: Annotated[list[BestCard], Field(max_length=24)]
    sweeps: list[Count]

    def read(self) -> Entry:
        held = [tuple(map(Card, cards)) for cards in self.held]
        best = [Best(b.side, b.suit, None if b.card is None else Card(b.card)) for b in self.best]
        return Entry(self.cards, self.coins, held, best, self.sweeps)


class QuestionInfo(Wire):
    kind: Literal["count", "owners", "best"]
    """How many has one of `sides`; who has each of `cards`; which of `cards` is a side's best."""
    point: Kind
    sides: list[int]
    cards: list[str]
    numbers: list[int]
    """The counts to offer."""


class ScoredInfo(Wire):
    totals: list[int]
    points: list[PointInfo]
    """They name only the cards that are known."""
    why: Said
    """What decided the primiera."""
    at_most: list[int | None]
    """By points: the most that a side could have, where its total was not needed."""


class Working(Wire):
    """One of the two."""

    question: QuestionInfo | None = None
    scored: ScoredInfo | None = None


class NewScore(Ask):
    rules: RuleSettings | str
    rules_name: str | None = None
    names: Annotated[list[str], Field(max_length=12)]
    """By seat, clockwise. A team may also be entered as one name."""
    teams: int = 0
    first_dealer: int = 0


class DealChange(Ask):
    revision: int
    """Of the score that the change was made on."""
    entry: DealEntry


class KeptDeal(Wire):
    entry: DealEntry
    dealer: int
    totals: list[int]
    score: list[int] | None
    """None for a deal that a correction has left beyond the end of the match."""


class KeptScore(Wire):
    id: str
    revision: int
    rules: RulesInfo
    names: list[str]
    teams: int
    sides: list[list[str]]
    """Each side's names."""
    deals: list[KeptDeal]
    score: list[int]
    winner: int | None
    dealer: int
    """The seat to deal next."""
    updated_at: float


class RulingAsk(Ask):
    rules: RuleSettings | str
    hand: Annotated[list[CardText], Field(max_length=11)]
    table: CardList


class AllowedMove(Wire):
    taken: list[str]
    sweep: bool
    """Unless it is the very last card of the deal, and that cannot sweep."""


class RulingInfo(Wire):
    card: str
    moves: list[AllowedMove]
    """At most 25, and laying the card if that is legal."""
    more: int
    """How many captures are not listed."""
    why: list[Said]
