"""Puzzles, mistakes and drills: their requests and replies."""

from dataclasses import dataclass, field
from typing import Annotated, TypeAlias

from scopa.app.coach.wire import DealAddress, HintInfo, StandingInfo, Verdict
from scopa.app.core.wire import Bounds, MessageInfo, Reply, Request
from scopa.app.results.wire import PlayerInfo, ResultInfo
from scopa.app.rules.wire import RuleSettings, RulesInfo
from scopa.app.tables.views import ViewInfo
from scopa.coach.deals.digits import LONGEST

Seed: TypeAlias = Annotated[int, Bounds(ge=0, lt=2**52)]
MoveText: TypeAlias = Annotated[str, Bounds(max_length=200)]


@dataclass(kw_only=True)
class Retry(DealAddress):
    play: int
    """How many cards had been played."""


@dataclass(kw_only=True)
class PuzzleAddress(Request):
    rules: RuleSettings | str
    seed: Seed
    at: int


@dataclass(kw_only=True)
class OwnMistake(Request):
    mistake: Annotated[str, Bounds(max_length=64)]
    today: Annotated[str, Bounds(max_length=32)]
    """The player's date."""


@dataclass(kw_only=True)
class TypedStart(Request):
    position: Annotated[str, Bounds(max_length=LONGEST)]
    """Its link's code."""
    seed: Seed
    """Draws the cards that it leaves unknown."""


@dataclass(kw_only=True)
class PracticeRequest(Request):
    start: Retry | PuzzleAddress | OwnMistake | TypedStart
    line: Annotated[list[MoveText], Bounds(max_length=40)] = field(default_factory=list)
    """Every move since the start, as the last reply gave them."""
    move: MoveText | None = None
    hinted: bool = False
    """The player has seen the hint, so until tomorrow a mistake does not count as put right."""


@dataclass(kw_only=True)
class Practice(Reply):
    """A position to play on from, once the others have answered the move."""

    rules: RulesInfo
    players: list[PlayerInfo]
    seat: int
    view: ViewInfo
    line: list[str]
    standing: list[StandingInfo]
    hint: HintInfo | None
    verdict: Verdict | None
    result: ResultInfo | None
    """Once the deal is over."""
    original: list[int] | None
    """For a deal that was really played, its points by side."""
    returns_in: int | None = None
    """After the answer to an own mistake, the days until it returns; 0 once it is learnt."""


@dataclass(kw_only=True)
class DrillRequest(Request):
    rules: RuleSettings | str
    seed: Seed


@dataclass(kw_only=True)
class MemoryRequest(DrillRequest):
    share: Annotated[float, Bounds(ge=0.1, le=0.9)] = 0.5
    """How much of the deal is played before it stops."""


@dataclass(kw_only=True)
class RecallInfo(Reply):
    ask: MessageInfo
    among: list[str]
    out: list[str]


@dataclass(kw_only=True)
class MemoryDrill(Reply):
    rules: RulesInfo
    players: list[PlayerInfo]
    views: list[ViewInfo]
    """Seat 0's, before each play and after the last."""
    questions: list[RecallInfo]


@dataclass(kw_only=True)
class MistakesInfo(Reply):
    due: list[str]
    """The ids to practise today: those that return, then new ones, the costliest first."""
    later: int
    next_day: str | None
    """When the first of the later ones returns."""
    learnt: int


@dataclass(kw_only=True)
class DrillScore(Request):
    seed: Seed
    """The drill's own."""
    right: Annotated[int, Bounds(ge=0, le=10)]
    total: Annotated[int, Bounds(ge=1, le=10)]
    """The questions answered so far."""


@dataclass(kw_only=True)
class DrillTotals(Reply):
    """Over the latest drills."""

    right: int
    total: int
