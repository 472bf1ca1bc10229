"""The score keeper's requests and replies."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeAlias

from scopa.app.core.wire import Bounds, MessageInfo, Reply, Request
from scopa.app.results.wire import PointInfo, PointKind
from scopa.app.rules.wire import RuleSettings, RulesInfo
from scopa.engine.captures import CaptureKind

CardText: TypeAlias = Annotated[str, Bounds(max_length=40)]
CardList: TypeAlias = Annotated[list[CardText], Bounds(max_length=40)]
Rank: TypeAlias = Annotated[str, Bounds(pattern="^[A2-7JQK]$")]
Count: TypeAlias = Annotated[int, Bounds(ge=-999, le=999)]


@dataclass(kw_only=True)
class BestCard(Request):
    """A side's best card of a suit; None if it lacks the suit."""

    side: int
    suit: Literal["D", "H", "S", "C"]
    card: CardText | None


@dataclass(kw_only=True)
class DealEntry(Request):
    """What has been said about a deal. All but `best` go by side."""

    cards: list[Count | None]
    coins: list[Count | None]
    held: Annotated[list[CardList], Bounds(max_length=6)]
    """Cards known to be in each pile."""
    best: Annotated[list[BestCard], Bounds(max_length=24)]
    sweeps: list[Count]
    declared: list[Count] = field(default_factory=list)
    """The points of declared hands, if there were any."""
    points: list[Annotated[int, Bounds(ge=0, le=999)]] | None = None
    """The points alone, as the table counted them. The rest is then not read."""


@dataclass(kw_only=True)
class QuestionInfo(Reply):
    kind: Literal["count", "owners", "best"]
    """How many has one of `sides`; who has each of `cards`; which of `cards` is a side's best."""
    point: PointKind
    sides: list[int]
    cards: list[str]
    numbers: list[int]
    """The counts to offer."""


@dataclass(kw_only=True)
class ScoredInfo(Reply):
    totals: list[int]
    points: list[PointInfo]
    """They name only the cards that are known."""
    why: MessageInfo
    """What decided the primiera."""
    at_most: list[int | None]
    """By points: the most that a side could have, where its total was not needed."""


@dataclass(kw_only=True)
class Working(Reply):
    """One of the two."""

    question: QuestionInfo | None = None
    scored: ScoredInfo | None = None


@dataclass(kw_only=True)
class NewScore(Request):
    rules: RuleSettings | str
    rules_name: str | None = None
    names: Annotated[list[str], Bounds(max_length=12)]
    """By seat, clockwise. A team may also be entered as one name."""
    teams: int = 0
    first_dealer: int = 0


@dataclass(kw_only=True)
class DealChange(Request):
    revision: int
    """Of the score that the change was made on."""
    entry: DealEntry


@dataclass(kw_only=True)
class KeptDeal(Reply):
    entry: DealEntry
    dealer: int
    totals: list[int]
    score: list[int] | None
    """None for a deal that a correction has left beyond the end of the match."""


@dataclass(kw_only=True)
class KeptScore(Reply):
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
    verdict: MessageInfo | None
    """Why the match has ended or goes on, where its score would suggest otherwise."""
    dealer: int
    """The seat to deal next."""
    updated_at: float


@dataclass(kw_only=True)
class ScoreChange(Request):
    revision: int
    names: Annotated[list[str], Bounds(max_length=12)]
    rules: RuleSettings | str
    rules_name: str | None = None
    preview: bool = False
    """Gives the score as it would be, and stores nothing."""


@dataclass(kw_only=True)
class RulingRequest(Request):
    rules: RuleSettings | str
    hand: Annotated[list[CardText], Bounds(max_length=11)]
    table: CardList
    last_card: bool = False
    """It is the very last card of the deal."""
    wild_rank: Rank | None = None
    """What the wild seven was declared as."""


@dataclass(kw_only=True)
class AllowedMove(Reply):
    taken: list[str]
    sweep: bool
    kind: CaptureKind | None


@dataclass(kw_only=True)
class RulingInfo(Reply):
    card: str
    moves: list[AllowedMove]
    """At most 25, and laying the card if that is legal."""
    more: int
    """How many captures are not listed."""
    why: list[MessageInfo]
