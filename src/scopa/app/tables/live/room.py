"""A table in memory, with those who watch it."""

import asyncio
from collections import deque
from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from scopa.tables.clock import DAY, clock
from scopa.tables.keys import digest
from scopa.tables.presence import CALL_SECONDS, Attendance, Presence, host_digests, mark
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
    """When the turn clock runs out, by `clock.ticks`. A slow game's is the table's `due_at`."""
    written: dict[object, tuple[str, str]]
    """The parts of its state that have been written, so that each is written once."""

    def seconds_left(self) -> float | None:
        """Return what is left of the turn just now, if either kind of clock is running."""
        if (due_at := self.table.due_at) is not None:
            return min(max(0, due_at - clock.now()), self.table.settings.clock_days * DAY)
        return None if self.deadline is None else max(0, self.deadline - clock.ticks())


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
        """The hashes of the tokens that it has shown, its seats' and the host's."""
        self.seat_digest: str | None = None
        """The first seat's, unless it is a spectator."""
        self.is_idle = False
        """Whether its person has walked off, and left the page open."""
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
    def __init__(self, table: Table, host_seen: float) -> None:
        self.snapshot = Snapshot(table, Attendance(), None, {})
        self.lock = asyncio.Lock()
        """Held from deciding on an event until it is stored."""
        self.watchers: set[Watcher] = set()
        self.calls: dict[str, float] = {}
        """When each token's hash last came with a request."""
        self.host_seen = host_seen
        self.reactions: deque[tuple[float, Reaction]] = deque(maxlen=BACKLOG)
        """The latest, with their times, for those who poll."""
        self.announced = Presence()
        self.changed = asyncio.Event()
        self.used_at = self.turn_began = self._woke_at = clock.ticks()
        self.changed_elsewhere = False
        """Whether another process made the last change, and so should see to a bot's turn."""

    @property
    def table(self) -> Table:
        return self.snapshot.table

    @property
    def host_is_here(self) -> bool:
        return self.host_seen > max(self._woke_at, clock.ticks() - CALL_SECONDS)

    def note_call(self, token: str | None) -> None:
        if token:
            self.calls[digest(token)] = clock.ticks()

    def presence(self, table: Table) -> Presence:
        """Return who is here, as far as this process can see."""
        recently = clock.ticks() - CALL_SECONDS
        self.calls = {each: at for each, at in self.calls.items() if at > recently}
        here = self._connected(idle=False).union(map(mark, filter(table.knows, self.calls)))
        spectators = sum(watcher.seat_digest is None for watcher in self.watchers)
        return Presence(sorted(here), spectators, sorted(self._connected(idle=True)))

    def attendance(self, table: Table, here: Presence, elsewhere: Sequence[Presence]) -> Attendance:
        """Add up what all processes see. The host's absence runs from their last request."""
        connected = self._connected(idle=False).union(*(each.marks for each in elsewhere))
        for each in host_digests(table):
            seen = (
                clock.ticks() if mark(each) in connected else self.calls.get(each, self.host_seen)
            )
            self.host_seen = max(self.host_seen, seen)
        return Attendance.of(table, [here, *elsewhere], self.host_seen)

    def show(self, table: Table, attendance: Attendance) -> bool:
        """Tell the watchers of a new snapshot, unless nothing has changed."""
        before = self.snapshot
        if table is before.table and attendance == before.attendance:
            return False
        seconds = table.settings.clock_seconds
        people = sum(seat.person is not None for seat in table.seats)
        # With nobody there the clock stops, or it would play the whole match out.
        running = seconds and table.phase in ("playing", "sheet") and len(attendance.away) < people
        restarts = running and (not before.deadline or table.settings != before.table.settings)
        if restarts or table.seq != before.table.seq:
            self.turn_began = clock.ticks()
        deadline = self.turn_began + seconds if running else None
        self.snapshot = Snapshot(table, attendance, deadline, {})
        self.tell(self.snapshot)
        self.changed.set()
        return True

    def tell(self, update: Update) -> None:
        for watcher in self.watchers:
            watcher.tell(update)

    def react(self, reaction: Reaction) -> None:
        self.reactions.append((clock.now(), reaction))
        self.tell(reaction)

    def _connected(self, *, idle: bool) -> set[str]:
        watchers = [watcher for watcher in self.watchers if watcher.is_idle == idle]
        return {mark(each) for watcher in watchers for each in watcher.digests}
