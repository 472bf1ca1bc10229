"""Positions, entered deals and sets: their requests and replies."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeAlias

from scopa.app.coach.wire import HintInfo
from scopa.app.core.wire import Bounds, MessageInfo, Reply, Request
from scopa.app.keeper.wire import CardList, Rank
from scopa.app.practice.wire import MoveText
from scopa.app.results.wire import PlayInfo
from scopa.app.rules.wire import RuleSettings, RulesInfo
from scopa.app.tables.views import ChoiceInfo
from scopa.coach.deals.digits import LONGEST
from scopa.coach.deals.sets import MOST_DEALS

Figures: TypeAlias = Annotated[list[Annotated[int, Bounds(ge=0, le=999)]], Bounds(max_length=6)]
Groups: TypeAlias = Annotated[list[CardList], Bounds(max_length=6)]
Name: TypeAlias = Annotated[str, Bounds(max_length=200)]


@dataclass(kw_only=True)
class Game(Request):
    rules: RuleSettings | str
    players: int = 2
    teams: int = 0


@dataclass(kw_only=True)
class TypedPosition(Game):
    """The asker is seat 0 and side 0, and is to play. What is left out is not known, or is 0."""

    hand: CardList
    table: CardList
    piles: Groups = field(default_factory=list)
    whole_piles: bool = False
    sweeps: Figures = field(default_factory=list)
    declared: Figures = field(default_factory=list)
    score: Figures = field(default_factory=list)
    shown: Groups = field(default_factory=list)
    """By seat, the cards that lie face up."""
    last_capturer: int | None = None
    stock: Annotated[int, Bounds(ge=0, le=40)] | None = None
    wild_rank: Rank | None = None


@dataclass(kw_only=True)
class MoveWorth(Reply):
    move: str
    points: float
    """The side's margin for the whole deal; negated under `misere`."""
    loss: float
    error: float
    """The loss's standard error; 0 where it is exact."""


@dataclass(kw_only=True)
class Valued(Reply):
    code: str
    """For a link."""
    hint: HintInfo
    moves: list[MoveWorth]
    """The best first."""
    notes: list[MessageInfo]
    """What the answer rests on."""


@dataclass(kw_only=True)
class EnteredDeal(Game):
    """Seat 0 leads."""

    names: Annotated[list[Name], Bounds(max_length=6)] = field(default_factory=list)
    opening: CardList
    moves: Annotated[list[MoveText], Bounds(max_length=40)] = field(default_factory=list)


@dataclass(kw_only=True)
class OfferInfo(Reply):
    choices: list[ChoiceInfo]
    why_not: MessageInfo | None
    blames: int | None
    """The earlier move, from 1, that this card would prove illegal."""


@dataclass(kw_only=True)
class Entering(Reply):
    opening_size: int
    """Until the opening has so many cards, there are no `offers`."""
    turn: int
    table: list[str]
    offers: dict[str, OfferInfo]
    """For each card that has not been seen."""
    code: str | None
    """For a link, once the last card is in."""


@dataclass(kw_only=True)
class LinkCode(Request):
    code: Annotated[str, Bounds(max_length=2 * LONGEST)]


@dataclass(kw_only=True)
class OpenedLink(Reply):
    kind: Literal["position", "deal", "set"]
    id: str | None = None
    """Under which a deal or a set is now kept."""
    position: TypedPosition | None = None


@dataclass(kw_only=True)
class KeptMatch(Reply):
    id: str
    """Stands for a table's id, to replay and review it as match 1."""
    rules: RulesInfo
    names: list[str]
    score: list[int]
    deals: int
    code: str | None
    """For a link, if it is one deal."""
    updated_at: float


@dataclass(kw_only=True)
class FreshSet(Game):
    count: Annotated[int, Bounds(ge=1, le=MOST_DEALS)]
    bot: Name


@dataclass(kw_only=True)
class MatchSet(Request):
    """The first deals of a match, as one of its seats played them."""

    table: Annotated[str, Bounds(max_length=64)]
    match: int
    seat: int
    name: Name


@dataclass(kw_only=True)
class Parting(Reply):
    """The first move at which a run and the caller's own differ."""

    number: int
    own: PlayInfo
    theirs: PlayInfo


@dataclass(kw_only=True)
class RunDeal(Reply):
    points: int
    against: int
    """The best of the other sides'."""
    parting: Parting | None


@dataclass(kw_only=True)
class RunInfo(Reply):
    name: str
    is_own: bool
    played: int
    deals: list[RunDeal]
    """Only those that the caller has played too."""


@dataclass(kw_only=True)
class SetInfo(Reply):
    id: str
    rules: RulesInfo
    opponent: str
    count: int
    runs: list[RunInfo]
    """The caller's own first."""
    code: str
    """For a link, with the caller's run."""
    updated_at: float


@dataclass(kw_only=True)
class SetMove(Request):
    plays: int = 0
    """How many cards had been played."""
    move: MoveText | None = None
    """Without one, the opponents play if it is their turn."""
