"""The deal of the day, the record against each level, and mistakes to try again."""

from dataclasses import dataclass
from typing import Annotated

from scopa.app.wire.base import Bounds, Reply, Request, StrictInt
from scopa.app.wire.coach import Seed
from scopa.app.wire.rules import RulesInfo
from scopa.app.wire.sheets import PlayerInfo, ResultInfo
from scopa.app.wire.state import ViewInfo
from scopa.coach.ladder import Reason


@dataclass(kw_only=True)
class DayResult(Reply):
    """The first deal that was played to its end on a day."""

    day: str
    totals: list[int]
    """The player's points, then the champion's."""
    streak: int
    """How many days in a row ended with this one."""
    table: str
    """Stands for a table's id, to replay and review the deal as match 1."""


@dataclass(kw_only=True)
class DailyInfo(Reply):
    rules: RulesInfo
    players: list[PlayerInfo]
    result: DayResult | None
    begun: bool
    """A try at this day's deal is unfinished."""
    unfinished: str | None
    """The day before, if its first try can still be finished."""
    streak: int
    """The days in a row that end today or yesterday."""
    best_streak: int
    recent: list[DayResult]
    """Of the seven days up to this one, the oldest first."""


@dataclass(kw_only=True)
class DailyDeal(Reply):
    """A try at the day's deal, as the player in seat 0 sees it."""

    rules: RulesInfo
    players: list[PlayerInfo]
    view: ViewInfo
    practice: bool
    """The day already has its result."""
    result: ResultInfo | None
    """Once the deal is over."""


@dataclass(kw_only=True)
class DailyMove(Request):
    plays: StrictInt
    """How many cards had been played."""
    move: Annotated[str, Bounds(max_length=200)]


@dataclass(kw_only=True)
class LevelRecord(Reply):
    level: str
    character: str
    won: list[bool]
    """For each match against this level, the oldest first."""


@dataclass(kw_only=True)
class RecordInfo(Reply):
    levels: list[LevelRecord]
    """The weakest first."""
    suggested: str
    reason: Reason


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
