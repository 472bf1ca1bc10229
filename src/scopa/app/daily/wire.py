"""The deal of the day."""

from dataclasses import dataclass
from typing import Annotated

from scopa.app.core.wire import Bounds, Reply, Request
from scopa.app.results.wire import PlayerInfo, ResultInfo
from scopa.app.rules.wire import RuleSettings, RulesInfo
from scopa.app.tables.views import ViewInfo


@dataclass(kw_only=True)
class DayResult(Reply):
    """The first deal that was played to its end on a day."""

    day: str
    rules: RulesInfo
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
    """A try at a single deal, as its player sees it."""

    rules: RulesInfo
    players: list[PlayerInfo]
    seat: int
    view: ViewInfo
    practice: bool
    """The day already has its result."""
    result: ResultInfo | None
    """Once the deal is over."""


@dataclass(kw_only=True)
class DailyGame(Request):
    rules: RuleSettings | str | None = None
    """The game to deal, until the day's first card is played. All who play it get one deck."""


@dataclass(kw_only=True)
class DailyMove(Request):
    plays: int
    """How many cards had been played."""
    move: Annotated[str, Bounds(max_length=200)]
