"""The tables that one process holds in memory, kept in step with their logs."""

import asyncio
from collections.abc import Callable

from scopa.app.core.ports import BotRunner, Worker
from scopa.app.core.store import Document, StaleRevisionError, Store
from scopa.app.results.kinds import numbered
from scopa.app.tables.live import logs
from scopa.app.tables.live.room import Room, Snapshot
from scopa.app.tables.live.scheduler import Decision, Scheduler
from scopa.engine.errors import ScopaError
from scopa.tables import waiting
from scopa.tables.clock import clock
from scopa.tables.errors import LimitError, NotFoundError
from scopa.tables.presence import RemotePresence
from scopa.tables.table import Table

PRESENCE, REACTED = "company", "reacted"
"""The signals that processes send one another."""


class Rooms:
    """Commit, then tell: no change is shown to anyone before the store has it."""

    def __init__(self, store: Store, bots: BotRunner, chores: Worker, most: int) -> None:
        self.store, self.bots, self.chores = store, bots, chores
        self.held: dict[str, Room] = {}
        self.remote_presence = RemotePresence()
        self.scheduler = Scheduler(bots, chores, self.change)
        self.on_turn: list[Callable[[Snapshot, int], None]] = []
        """Each is told once, by the process that stored the event, when a person's turn begins.

        It is handed the table and the seat, and must return at once.
        """
        self._most = most
        self._loading: dict[str, asyncio.Task[Room]] = {}

    async def close(self) -> None:
        await asyncio.gather(*self._loading.values(), return_exceptions=True)
        await self.scheduler.close()

    async def create(self, table: Table) -> Room:
        self._make_space()
        await self.store.write(logs.change(None, table := table._replace(revision=1)))
        return self._hold(table, clock.ticks())

    async def get(self, table_id: str) -> Room:
        """Return a table's room, replaying its log if it is not in memory."""
        while (room := self.held.get(table_id)) is None:
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            # Unlike a bare await, this leaves the load running for others if we are cancelled.
            (loaded,), _ = await asyncio.wait([self._loading[table_id]])
            loaded.result()
        room.used_at = clock.ticks()
        return room

    async def change(self, room: Room, decide: Decision) -> None:
        """Store what `decide` gives. If another process got there first, ask it again."""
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
                before = room.table
                table, change = logs.step(before, event)
                try:
                    await self.store.write(change)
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
        if await self._news(room):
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

    def let_go(self, table_id: str) -> None:
        if room := self.held.get(table_id):
            self.drop(room)

    async def _news(self, room: Room) -> list[Document]:
        return await self.store.read(room.table.id, logs.LOG, numbered(room.table.revision))

    async def _catch_up(self, room: Room) -> bool:
        for line in (lines := await self._news(room)):
            room.changed_elsewhere = True
            self.refresh(room, await logs.advance(self.chores, room.table, [line]))
        return bool(lines)

    async def _load(self, table_id: str) -> Room:
        try:
            table = await logs.load(self.store, self.chores, table_id)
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
