"""A table in memory, with those who watch it."""

import asyncio
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from time import monotonic
from typing import Any, NamedTuple, TypeAlias

from scopa.tables.presence import CALL_SECONDS, Attendance, Company, mark
from scopa.tables.table import Table

BACKLOG = 16


@dataclass(frozen=True, slots=True)
class Scene:
    """A table and its company at one moment."""

    table: Table
    attendance: Attendance
    deadline: float | None
    """When the turn clock runs out, by `time.monotonic`."""
    shown: dict[object, Any] = field(default_factory=dict)
    """A transport's cache of its pictures of this moment."""
    backdrop: dict[object, Any] = field(default_factory=dict)
    """The same, shared by scenes that differ only in the cards of one deal in progress."""


class Reaction(NamedTuple):
    seat: int
    reaction: str


News: TypeAlias = Scene | Reaction | None
"""None says that the table is gone."""


class Watcher:
    """One connection's queue. A reader that falls behind loses old scenes, and slows nobody."""

    def __init__(self) -> None:
        self.is_watching = False
        self.digests: Sequence[str] = ()
        """The hashes of the seat tokens that it has shown."""
        self._news: deque[News] = deque(maxlen=BACKLOG)
        self._any = asyncio.Event()

    def tell(self, news: News) -> None:
        # Reactions never push a scene out of the queue.
        if len(self._news) < BACKLOG or not isinstance(news, Reaction):
            self._news.append(news)
            self._any.set()

    async def next(self) -> News:
        while not self._news:
            self._any.clear()
            await self._any.wait()
        return self._news.popleft()


class Room:
    def __init__(self, table: Table) -> None:
        self.scene = Scene(table, Attendance(), None)
        self.lock = asyncio.Lock()
        """Held from deciding on an event until it is stored."""
        self.watchers: set[Watcher] = set()
        self.calls: dict[str, float] = {}
        """When each token's hash last came with a request."""
        self.announced = Company()
        self.stirred = asyncio.Event()
        self.used_at = self.turn_began = monotonic()
        self.changed_elsewhere = False
        """Whether another process made the last change, and so should see to a bot's turn."""

    @property
    def table(self) -> Table:
        return self.scene.table

    @property
    def spectators(self) -> int:
        return sum(not watcher.digests for watcher in self.watchers)

    def company(self) -> Company:
        """Return who is here, as far as this process can see."""
        recently = monotonic() - CALL_SECONDS
        self.calls = {digest: at for digest, at in self.calls.items() if at > recently}
        here = set(map(mark, self.calls))
        here.update(mark(digest) for watcher in self.watchers for digest in watcher.digests)
        return Company(sorted(here), self.spectators)

    def show(self, table: Table, attendance: Attendance) -> bool:
        """Tell the watchers of a new scene, unless nothing has changed."""
        before = self.scene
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
        kept = attendance == before.attendance and _only_cards_moved(before.table, table)
        self.scene = Scene(table, attendance, deadline, {}, before.backdrop if kept else {})
        self.tell(self.scene)
        self.stirred.set()
        return True

    def tell(self, news: News) -> None:
        for watcher in self.watchers:
            watcher.tell(news)


def _only_cards_moved(before: Table, after: Table) -> bool:
    # Dealing, and the end of a deal, both renew the seats.
    return after.seq != before.seq and after.seats is before.seats
