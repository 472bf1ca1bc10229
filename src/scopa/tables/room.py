"""A table in memory, with those who watch it."""

import asyncio
from collections import deque
from collections.abc import Sequence
from time import monotonic
from typing import Literal, NamedTuple, TypeAlias

from scopa.tables.presence import CALL_SECONDS, Attendance, Presence, mark
from scopa.tables.table import Table

BACKLOG = 16
Phrase: TypeAlias = Literal[
    "hello", "well_played", "thanks", "oops", "lucky", "your_turn", "one_moment", "good_game"
]


class Snapshot(NamedTuple):
    """A table, and who is at it, at one moment."""

    table: Table
    attendance: Attendance
    deadline: float | None
    """When the turn clock runs out, by `time.monotonic`."""


class Reaction(NamedTuple):
    seat: int
    reaction: Phrase


Update: TypeAlias = Snapshot | Reaction | None
"""None says that the table is gone."""


class Watcher:
    """One connection's queue. A reader that falls behind loses old snapshots, and slows nobody."""

    def __init__(self) -> None:
        self.is_watching = False
        self.digests: Sequence[str] = ()
        """The hashes of the seat tokens that it has shown."""
        self._updates: deque[Update] = deque(maxlen=BACKLOG)
        self._any = asyncio.Event()

    def tell(self, update: Update) -> None:
        # Reactions never push a snapshot out of the queue.
        if len(self._updates) < BACKLOG or not isinstance(update, Reaction):
            self._updates.append(update)
            self._any.set()

    async def next(self) -> Update:
        while not self._updates:
            self._any.clear()
            await self._any.wait()
        return self._updates.popleft()


class Room:
    def __init__(self, table: Table) -> None:
        self.snapshot = Snapshot(table, Attendance(), None)
        self.lock = asyncio.Lock()
        """Held from deciding on an event until it is stored."""
        self.watchers: set[Watcher] = set()
        self.calls: dict[str, float] = {}
        """When each token's hash last came with a request."""
        self.announced = Presence()
        self.changed = asyncio.Event()
        self.used_at = self.turn_began = monotonic()
        self.changed_elsewhere = False
        """Whether another process made the last change, and so should see to a bot's turn."""

    @property
    def table(self) -> Table:
        return self.snapshot.table

    @property
    def spectators(self) -> int:
        return sum(not watcher.digests for watcher in self.watchers)

    def presence(self) -> Presence:
        """Return who is here, as far as this process can see."""
        recently = monotonic() - CALL_SECONDS
        self.calls = {digest: at for digest, at in self.calls.items() if at > recently}
        here = set(map(mark, self.calls))
        here.update(mark(digest) for watcher in self.watchers for digest in watcher.digests)
        return Presence(sorted(here), self.spectators)

    def show(self, table: Table, attendance: Attendance) -> bool:
        """Tell the watchers of a new snapshot, unless nothing has changed."""
        before = self.snapshot
        if table is before.table and attendance == before.attendance:
            return False
        clock = table.settings.clock_seconds
        people = sum(seat.key is not None for seat in table.seats)
        # With nobody there the clock stops, or it would play the whole match out.
        running = clock and table.phase in ("playing", "sheet") and len(attendance.away) < people
        restarts = running and (not before.deadline or table.settings != before.table.settings)
        if restarts or table.seq != before.table.seq:
            self.turn_began = monotonic()
        deadline = self.turn_began + clock if running else None
        self.snapshot = Snapshot(table, attendance, deadline)
        self.tell(self.snapshot)
        self.changed.set()
        return True

    def tell(self, update: Update) -> None:
        for watcher in self.watchers:
            watcher.tell(update)
