"""What a player keeps of the deals of the day: each try as it goes, and each day's result.

A result never changes, and its key holds the moment when it was reached. So when two devices'
results are merged, a day keeps both, and the earlier one counts.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from typing import TypeAlias

from scopa import records
from scopa.app.core.kinds import LATEST, Kept, Kind
from scopa.app.players.player import Player
from scopa.app.results import history
from scopa.app.results.names import named_players
from scopa.coach import daily
from scopa.engine.errors import ScopaError
from scopa.engine.match import Match
from scopa.engine.options import Value
from scopa.engine.rules import Rules
from scopa.tables.clock import clock
from scopa.tables.errors import NotFoundError
from scopa.tables.saved import shared_rules

ID_PREFIX = "daily-"
_YEARS = range(2000, 3000)


@dataclass(kw_only=True)
class _Played:
    moves: list[str] = field(default_factory=list)
    options: dict[str, Value] | None = None

    @property
    def rules(self) -> Rules:
        return shared_rules(tuple(self.options.items())) if self.options else daily.RULES

    def match(self, day: date) -> Match:
        return daily.match_after(day, self.moves, self.rules)


@dataclass(kw_only=True)
class PlayedDay(_Played):
    totals: list[int]
    streak: int
    best_streak: int


@dataclass(kw_only=True)
class Try(_Played):
    again: bool = False


Days: TypeAlias = Mapping[date, Kept[PlayedDay]]


def read_day(given: str) -> date:
    with suppress(ValueError):
        if (day := date.fromisoformat(given.strip())).year in _YEARS:
            return day
    raise ScopaError("daily.bad_date", given=given[:60])


def players_at(rules: Rules) -> tuple[records.Player, ...]:
    bots = [None, *["champion"] * (daily.seating_of(rules).players - 1)]
    return named_players([None] * len(bots), bots)


def _replayed(key: str, played: PlayedDay | Try) -> records.Record:
    return records.Record(played.match(read_day(key.partition(".")[0])), players_at(played.rules))


RESULTS = Kind("daily", PlayedDay, merge=LATEST, most=100_000, check=_replayed)
TRIES = Kind("daily-try", Try, merge=LATEST, most=7, derived=True, check=_replayed)


async def results(me: Player) -> Days:
    """Return each day's first result."""
    latest_first = sorted(await me.shelf(RESULTS).all(), key=lambda each: each.key, reverse=True)
    return {date.fromisoformat(each.key.partition(".")[0]): each for each in latest_first}


def noted_streaks(kept: Days) -> dict[date, int]:
    return {day: result.value.streak for day, result in kept.items()}


def best_streak(kept: Days) -> int:
    noted = (result.value.best_streak for result in kept.values())
    return max((0, *noted, *daily.streaks(noted_streaks(kept)).values()))


async def add_result(me: Player, day: date, attempt: Try) -> None:
    """Keep a finished deal, unless its day has a result."""
    if day in (kept := await results(me)):
        return
    streak = daily.streaks(noted_streaks(kept) | {day: 1})[day]
    result = PlayedDay(
        moves=attempt.moves,
        options=attempt.options,
        totals=list(attempt.match(day).score),
        streak=streak,
        best_streak=max(streak, best_streak(kept)),
    )
    await me.shelf(RESULTS).update(f"{day}.{int(clock.now() * 1000):014}", lambda old: result)


async def _find(me: Player, id: str) -> history.Found:
    """Give a result as a match, for the replay and the review."""
    if (kept := await me.shelf(RESULTS).get(id.removeprefix(ID_PREFIX))) is None:
        raise NotFoundError("table.unknown")
    return history.Found(_replayed(kept.key, kept.value), None, id, daily.PLAYER)


history.SOURCES[ID_PREFIX] = _find
