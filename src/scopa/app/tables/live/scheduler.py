"""What the server does at a table unasked: deal, play for bots, and watch the clock."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeAlias

from scopa.app.core.ports import BotRunner, Worker
from scopa.app.tables.live.crowding import with_view
from scopa.app.tables.live.room import Room
from scopa.tables import events, host, lesson, play
from scopa.tables.clock import clock
from scopa.tables.errors import LimitError, NotFoundError, StoreError
from scopa.tables.table import Table

Decision: TypeAlias = Callable[[Table], events.Event | Table | None]
"""From a table to an event, the table as it should be, or None for no change. It may raise."""

TAKE_OVER_SECONDS = 3.0
"""How long a bot's turn is left to the process that brought it about."""
RETRY_SECONDS = 1.0
_UNMANNED_SECONDS = 0.1  # A table of bots alone must not spin.
_log = logging.getLogger(__name__)


class Job(NamedTuple):
    at: float
    do: Callable[[], Awaitable[None]]


class Scheduler:
    """Keeps one task for each room in which something is due."""

    def __init__(
        self, bots: BotRunner, chores: Worker, change: Callable[[Room, Decision], Awaitable[object]]
    ) -> None:
        self._bots, self._chores, self._change = bots, chores, change
        self._tasks: dict[Room, asyncio.Task[None]] = {}

    def schedule(self, room: Room) -> None:
        if room not in self._tasks and self._next_job(room):
            self._tasks[room] = asyncio.create_task(self._serve(room))

    def is_busy_with(self, room: Room) -> bool:
        return room in self._tasks

    def leave(self, room: Room) -> None:
        if task := self._tasks.pop(room, None):
            task.cancel()

    async def close(self) -> None:
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _serve(self, room: Room) -> None:
        try:
            while job := self._next_job(room):
                if (wait := job.at - clock.ticks()) > 0:
                    room.changed.clear()
                    with suppress(TimeoutError):
                        await asyncio.wait_for(room.changed.wait(), wait)
                    continue
                try:
                    await job.do()
                except (StoreError, LimitError):
                    await asyncio.sleep(RETRY_SECONDS)
        except NotFoundError:
            pass
        except Exception:
            _log.exception("A table's scheduler failed")
        finally:
            self._tasks.pop(room, None)

    def _next_job(self, room: Room) -> Job | None:
        table, deadline = room.table, room.snapshot.deadline
        if host.note_time(table, room.host_is_here):
            return Job(0, partial(self._note_time, room))
        if (turn := table.turn) is not None:
            if table.seats[turn].is_automatic:
                patience = TAKE_OVER_SECONDS + _pause(table) if room.changed_elsewhere else 0
                return Job(room.turn_began + patience, lambda: self._play(room))
            if deadline:
                return Job(deadline, lambda: self._play(room))
            # No task waits for days: the rounds of maintenance find a slow clock that has run out.
            return Job(0, lambda: self._play(room)) if _time_is_up(room) else None
        if play.may_deal(table, room.snapshot.attendance.away):
            unmanned = table.latest and not any(seat.person for seat in table.seats)
            at = room.turn_began + 5 * _pause(table) if unmanned else 0
            return Job(at, lambda: self._deal(room))
        if deadline and play.may_deal(table, _everyone(table)):
            return Job(deadline, lambda: self._deal(room))
        return None

    async def _note_time(self, room: Room) -> None:
        await self._change(room, partial(host.note_time, host_is_here=room.host_is_here))

    async def _deal(self, room: Room) -> None:
        def decide(table: Table) -> events.Dealt | None:
            excused = _everyone(table) if _time_is_up(room) else room.snapshot.attendance.away
            return play.deal(table, excused)

        await self._change(room, decide)

    async def _play(self, room: Room) -> None:
        asked = room.table
        turn = asked.game.match.turn
        level = asked.seats[turn].bot or self._bots.stand_in
        view = await with_view(self._chores, asked, turn, partial(asked.game.match.view, turn))
        move = lesson.scripted_move(asked) or await self._bots.choose(level, view)
        if room.table.seq == asked.seq:
            await asyncio.sleep(room.turn_began + _pause(asked) - clock.ticks())

        def decide(table: Table) -> events.Played | None:
            still_due = table.seats[turn].is_automatic or _time_is_up(room)
            return events.Played(*move, True) if table.seq == asked.seq and still_due else None

        await self._change(room, decide)


def _pause(table: Table) -> float:
    least = 0 if any(seat.person for seat in table.seats) else _UNMANNED_SECONDS
    return max(least, table.settings.bot_delay_ms / 1000)


def _time_is_up(room: Room) -> bool:
    return room.snapshot.seconds_left() == 0


def _everyone(table: Table) -> frozenset[int]:
    return frozenset(range(len(table.seats)))
