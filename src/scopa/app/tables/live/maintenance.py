"""The rounds that heal what signals missed, wake neglected tables and let idle ones go."""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import suppress

from scopa.app.core.store import Signal
from scopa.app.tables.live.logs import GREW, STATUS
from scopa.app.tables.live.room import Reaction, Room
from scopa.app.tables.live.rooms import PRESENCE, REACTED, Rooms
from scopa.app.tables.live.scheduler import TAKE_OVER_SECONDS
from scopa.engine.errors import ScopaError
from scopa.tables.clock import clock
from scopa.tables.presence import Presence

ROUND_SECONDS = 3.0
IDLE_SECONDS = 300.0
_ROOMS_A_VISIT = 50
_log = logging.getLogger(__name__)


class Maintenance:
    def __init__(self, rooms: Rooms) -> None:
        self._rooms = rooms
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self) -> None:
        self._rooms.store.listeners.append(self._hear)
        self._spawn(self._keep_going())

    async def close(self) -> None:
        self._rooms.store.listeners.remove(self._hear)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def go_round(self, neglected_for: float = TAKE_OVER_SECONDS, seconds: float = 0) -> None:
        """Visit every room, a few at a time over `seconds`, so that no move waits behind all."""
        rooms = self._rooms
        rooms.remote_presence.drop_expired()
        began, held = clock.ticks(), list(rooms.held)
        for start in range(0, len(held), _ROOMS_A_VISIT):
            await asyncio.sleep(began + seconds * start / len(held) - clock.ticks())
            await self._visit(held[start : start + _ROOMS_A_VISIT])
        for table_id in await rooms.store.due(clock.now() - neglected_for):
            if table_id not in rooms.held:
                with suppress(ScopaError):
                    await rooms.get(table_id)

    async def _visit(self, table_ids: list[str]) -> None:
        rooms = self._rooms
        for room in filter(None, map(rooms.held.get, table_ids)):
            self._tidy(room)
        held = {each: rooms.held[each] for each in table_ids if each in rooms.held}
        heads = await rooms.store.get_many([(each, STATUS, "") for each in held])
        revisions = {head.owner: head.revision for head in heads.values()}
        for table_id, room in held.items():
            if table_id not in revisions:
                rooms.drop(room)
            elif revisions[table_id] > room.table.revision:
                self._spawn(self._reach(room, revisions[table_id]))

    async def _keep_going(self) -> None:
        neglected_for = 0.0  # After a restart, nobody else is about to see to them.
        while True:
            next_round = clock.ticks() + ROUND_SECONDS
            try:
                await self.go_round(neglected_for, ROUND_SECONDS)
            except ScopaError:
                pass  # The store has logged it, and the next round tries again.
            except Exception:
                _log.exception("A round of maintenance failed")
            neglected_for = TAKE_OVER_SECONDS
            await asyncio.sleep(next_round - clock.ticks())

    def _tidy(self, room: Room) -> None:
        rooms = self._rooms
        if room.used_at + IDLE_SECONDS < clock.ticks() and rooms.is_idle(room):
            rooms.drop(room)
            return
        rooms.refresh(room)
        if any(room.announced):
            rooms.store.announce((PRESENCE, room.table.id, room.announced))

    def _hear(self, process: str, signal: Signal) -> None:
        kind, table_id, detail = signal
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

    async def _reach(self, room: Room, revision: int) -> None:
        if room.table.revision < revision:
            with suppress(ScopaError):
                await self._rooms.catch_up(room)

    def _spawn(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
