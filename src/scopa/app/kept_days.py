"""What a device keeps of the deals of the day: each try as it goes, and each day's result.

A result never changes, and its key holds the moment when it was reached. So when two devices'
documents are merged, a day keeps both results, and the earlier one counts.
"""

import time
from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from scopa.app.devices import Device
from scopa.coach import daily
from scopa.tables.errors import NotFoundError
from scopa.tables.table import Seat, TableMatch

RESULT, TRY, VERSION = "daily", "daily-try", 1
TABLE_PREFIX = "daily-"
MOST_RESULTS = 400
"""Two devices' results together still fit in one."""
_MOST_TRIES = 7


class Result(NamedTuple):
    key: str
    moves: Sequence[str]
    totals: Sequence[int]
    streak: int
    best_streak: int


class Try(NamedTuple):
    moves: Sequence[str] = ()
    again: bool = False
    revision: int = 0


async def results(device: Device) -> dict[date, Result]:
    """Return each day's first result."""
    kept = [Result(d.key, **d.body) for d in await device.documents(RESULT) if d.version <= VERSION]
    latest_first = sorted(kept, key=lambda each: each.key, reverse=True)
    return {date.fromisoformat(each.key.partition(".")[0]): each for each in latest_first}


def noted_streaks(kept: Mapping[date, Result]) -> dict[date, int]:
    return {day: result.streak for day, result in kept.items()}


def best_streak(kept: Mapping[date, Result]) -> int:
    noted = (result.best_streak for result in kept.values())
    return max((0, *noted, *daily.streaks(noted_streaks(kept)).values()))


async def add_result(device: Device, day: date, moves: Sequence[str]) -> None:
    """Keep a finished deal, unless its day has a result."""
    if day in (kept := await results(device)):
        return
    streak = daily.streaks(noted_streaks(kept) | {day: 1})[day]
    body = {
        "moves": moves,
        "totals": daily.match_after(day, moves).score,
        "streak": streak,
        "best_streak": max(streak, best_streak(kept)),
    }
    await device.update(RESULT, f"{day}.{int(time.time() * 1000):014}", VERSION, lambda old: body)
    await _keep_latest(device, RESULT, MOST_RESULTS)


async def fetch_try(device: Device, day: date) -> Try:
    if (found := await device.document(TRY, str(day))) is None:
        return Try()
    body = found.body if found.version <= VERSION else {}
    return Try(**body, revision=found.revision)


async def keep_try(device: Device, day: date, attempt: Try) -> None:
    """Store a try in place of its `revision`, or raise `StaleRevisionError`."""
    if not attempt.revision:
        await _keep_latest(device, TRY, _MOST_TRIES - 1)
    body = {"moves": attempt.moves, "again": attempt.again}
    await device.keep(TRY, str(day), VERSION, body, attempt.revision)


def is_day(table_id: str) -> bool:
    return table_id.startswith(TABLE_PREFIX)


async def as_match(device: Device, table_id: str) -> TableMatch:
    """Return a result as a table's match, for the replay and the review."""
    for day, result in (await results(device)).items():
        if TABLE_PREFIX + result.key == table_id:
            seats = Seat(), Seat(bot="champion")
            return TableMatch(1, daily.match_after(day, result.moves), seats, (None,))
    raise NotFoundError("table.unknown")


async def _keep_latest(device: Device, kind: str, most: int) -> None:
    for key in sorted(each.key for each in await device.documents(kind))[:-most]:
        await device.discard(kind, key)
