"""The tables that one process holds in memory, kept in step with their logs."""

import asyncio
import re
from collections.abc import Callable
from time import monotonic

from scopa.engine.errors import ScopaError
from scopa.tables import events, listings, replay, waiting
from scopa.tables.bots import BotRunner
from scopa.tables.errors import LimitError, NotFoundError, StoreError
from scopa.tables.presence import RemotePresence
from scopa.tables.room import Room, Snapshot
from scopa.tables.scheduler import Decision, Scheduler
from scopa.tables.store import StaleRevisionError, TableStore
from scopa.tables.table import Table

PRESENCE, REACTED = "company", "reacted"
"""The kinds of notice that processes send one another."""
_TABLE_ID = re.compile(r"[0-9a-f]{20}")
_EVENTS_BETWEEN_YIELDS = 10
_ERASED = events.encode(events.Erased())


class Rooms:
    """Commit, then tell: no change is shown to anyone before the store has it."""

    def __init__(self, store: TableStore, bots: BotRunner, most: int) -> None:
        self.store, self.bots = store, bots
        self.held: dict[str, Room] = {}
        self.remote_presence = RemotePresence()
        self.scheduler = Scheduler(bots, self.change)
        self.on_turn: list[Callable[[Snapshot, int], None]] = []
        """Each is told once, by the process that stored the event, when a person's turn begins.

        It is handed the table and the seat, and must return at once.
        """
        self._most = most
        self._loading: dict[str, asyncio.Task[Room]] = {}

    async def close(self) -> None:
        await asyncio.gather(*self._loading.values(), return_exceptions=True)
        await self.scheduler.close()

    async def create(self, table_id: str, event: events.Opened) -> Room:
        table = replay.opened(table_id, event)
        self._make_space()
        await self.store.append(listings.entry(table, event))
        return self._hold(table, monotonic())

    async def get(self, table_id: str) -> Room:
        """Return a table's room, replaying its log if it is not in memory."""
        while (room := self.held.get(table_id)) is None:
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            # Unlike a bare await, this leaves the load running for others if we are cancelled.
            (loaded,), _ = await asyncio.wait([self._loading[table_id]])
            loaded.result()
        room.used_at = monotonic()
        return room

    async def change(self, room: Room, decide: Decision) -> None:
        """Store the event that `decide` gives. If another process got there first, ask it again."""
        async with room.lock:
            while True:
                try:
                    event = decide(room.table)
                except ScopaError:
                    if await self._catch_up(room):
                        continue
                    raise
                if event is None:
                    if await self._catch_up(room):
                        continue
                    return
                before, event = room.table, events.dated(event)
                table = replay.after(before, event)
                try:
                    await self.store.append(listings.entry(table, event))
                except StaleRevisionError:
                    if await self._catch_up(room):
                        continue
                    self.drop(room)
                    raise NotFoundError("table.unknown") from None
                room.changed_elsewhere = False
                self.refresh(room, table)
                for listener in self.on_turn:
                    for seat in waiting.turns_begun(before, table):
                        listener(room.snapshot, seat)
                return

    async def catch_up(self, room: Room) -> None:
        """Take in what other processes have stored."""
        # Looking first, without the lock, keeps onlookers from holding up a move.
        if await self.store.read(room.table.id, after=room.table.revision):
            async with room.lock:
                await self._catch_up(room)

    def refresh(self, room: Room, table: Table | None = None) -> None:
        """Show a room's table and presence, if either has changed, and see to what is then due."""
        table = table or room.table
        presence = room.presence(table)
        if presence != room.announced:
            room.announced = presence
            self.store.announce((PRESENCE, table.id, presence))
        room.show(table, room.attendance(table, presence, self.remote_presence.about(table.id)))
        if self.held.get(table.id) is room:
            self.scheduler.schedule(room)

    def is_idle(self, room: Room) -> bool:
        return not (room.watchers or room.lock.locked() or self.scheduler.is_busy_with(room))

    def drop(self, room: Room) -> None:
        """Let a table leave memory. Its log stays."""
        if self.held.get(room.table.id) is room:
            del self.held[room.table.id]
        self.scheduler.leave(room)
        room.tell(None)

    async def _catch_up(self, room: Room) -> bool:
        lines = await self.store.read(room.table.id, after=room.table.revision)
        if _ERASED in lines:
            self.refresh(room, await read_table(self.store, room.table.id))
            return True
        for line in lines:
            room.changed_elsewhere = True
            self.refresh(room, _after(room.table, line))
        return bool(lines)

    async def _load(self, table_id: str) -> Room:
        try:
            table = await read_table(self.store, table_id)
            self._make_space()
            return self._hold(table, self.remote_presence.empty_since(table_id))
        finally:
            del self._loading[table_id]

    def _hold(self, table: Table, host_seen: float) -> Room:
        room = self.held.setdefault(table.id, Room(table, host_seen))
        if table.phase != "over":
            for level in {seat.bot for seat in table.seats if seat.bot}:
                self.bots.warm_up(level, table.rules)
        self.refresh(room)
        return room

    def _make_space(self) -> None:
        if len(self.held) >= self._most:
            idle = next(filter(self.is_idle, self.held.values()), None)
            if idle is None:
                raise LimitError("limit.live_tables", most=self._most)
            self.drop(idle)


async def read_table(store: TableStore, table_id: str) -> Table:
    """Replay a table's whole log."""
    table: Table | None = None
    if _TABLE_ID.fullmatch(table_id):
        async for lines in store.pages(table_id):
            for line in lines:
                table = _after(table, line) if table else _opened(table_id, line)
                if table.revision % _EVENTS_BETWEEN_YIELDS == 0:
                    await asyncio.sleep(0)
    if table is None:
        raise NotFoundError("table.unknown")
    return table


def _opened(table_id: str, line: str) -> Table:
    if not isinstance(first := events.decode(line), events.Opened):
        raise NotFoundError("table.unknown")
    return replay.opened(table_id, first)


def _after(table: Table, line: str) -> Table:
    try:
        return replay.after(table, events.decode(line))
    except StoreError:
        raise
    except (ScopaError, ValueError, TypeError, LookupError):
        # The engine's own refusal could name a hidden card.
        raise StoreError("store.damaged_table", line=table.revision + 1) from None
