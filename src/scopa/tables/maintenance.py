"""The rounds that heal what notices missed, wake neglected tables and let idle ones go."""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import suppress
from time import monotonic

from scopa.engine.errors import ScopaError
from scopa.tables.presence import Presence
from scopa.tables.room import Reaction, Room
from scopa.tables.rooms import PRESENCE, REACTED, Rooms
from scopa.tables.scheduler import TAKE_OVER_SECONDS
from scopa.tables.store import GREW, Notice

ROUND_SECONDS = 3.0
IDLE_SECONDS = 300.0
LONG_LOG, LONG_LOG_IDLE_SECONDS = 5000, 7 * 24 * 3600.0
"""A permanent table with that many lines takes so long to replay that it stays in memory longer."""
_ROOMS_A_VISIT = 50
_log = logging.getLogger(__name__)


class Maintenance:
    def __init__(self, rooms: Rooms) -> None:
        self._rooms = rooms
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self) -> None:
        self._rooms.store.listen(self._hear)
        self._spawn(self._keep_going())

    async def close(self) -> None:
        self._rooms.store.listen(lambda process, notice: None)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def go_round(self, neglected_for: float = TAKE_OVER_SECONDS, seconds: float = 0) -> None:
        """Visit every room, a few at a time over `seconds`, so that no move waits behind all."""
        rooms = self._rooms
        rooms.remote_presence.drop_expired()
        began, held = monotonic(), list(rooms.held)
        for start in range(0, len(held), _ROOMS_A_VISIT):
            await asyncio.sleep(began + seconds * start / len(held) - monotonic())
            await self._visit(held[start : start + _ROOMS_A_VISIT])
        for table_id in await rooms.store.neglected(neglected_for):
            if table_id not in rooms.held:
                with suppress(ScopaError):
                    await rooms.get(table_id)

    async def _visit(self, table_ids: list[str]) -> None:
        rooms = self._rooms
        for room in filter(None, map(rooms.held.get, table_ids)):
            self._tidy(room)
        held = {each: rooms.held[each] for each in table_ids if each in rooms.held}
        lengths = await rooms.store.lengths(held)
        for table_id, room in held.items():
            if table_id not in lengths:
                rooms.drop(room)
            elif lengths[table_id] > room.table.revision:
                self._spawn(self._reach(room, lengths[table_id]))

    async def _keep_going(self) -> None:
        neglected_for = 0.0  # After a restart, nobody else is about to see to them.
        while True:
            next_round = monotonic() + ROUND_SECONDS
            try:
                await self.go_round(neglected_for, ROUND_SECONDS)
            except ScopaError:
                pass  # The store has logged it, and the next round tries again.
            except Exception:
                _log.exception("A round of maintenance failed")
            neglected_for = TAKE_OVER_SECONDS
            await asyncio.sleep(next_round - monotonic())

    def _tidy(self, room: Room) -> None:
        rooms = self._rooms
        is_long = room.table.settings.permanent and room.table.revision > LONG_LOG
        kept_for = LONG_LOG_IDLE_SECONDS if is_long else IDLE_SECONDS
        if room.used_at + kept_for < monotonic() and rooms.is_idle(room):
            rooms.drop(room)
            return
        rooms.refresh(room)
        if any(room.announced):
            rooms.store.announce((PRESENCE, room.table.id, room.announced))

    def _hear(self, process: str, notice: Notice) -> None:
        kind, table_id, detail = notice
        if kind == PRESENCE:
            self._rooms.remote_presence.note(table_id, process, Presence(*detail))
        if (room := self._rooms.held.get(table_id)) is None:
            return
        if kind == GREW:
            self._spawn(self._reach(room, detail))
        elif kind == PRESENCE:
            self._rooms.refresh(room)
        elif kind == REACTED:
            room.react(Reaction(*detail))

    async def _reach(self, room: Room, length: int) -> None:
        if room.table.revision < length:
            with suppress(ScopaError):
                await self._rooms.catch_up(room)

    def _spawn(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
