"""Who is at a table right now. It is never stored: after a restart, people simply come back."""

from collections.abc import Collection
from typing import NamedTuple

from scopa.tables.clock import clock
from scopa.tables.table import Table

CALL_SECONDS = 15.0
"""How long a request keeps a player present who has no socket."""
HOST_SECONDS = 60.0
"""How long the host is away before a deputy has their powers."""
REMOTE_SECONDS = 10.0
"""How long another process's word holds, unless it is repeated."""
_MARK_LENGTH = 12


def mark(key_digest: str) -> str:
    """Shorten a token's hash to what tells a table's people apart."""
    return key_digest[:_MARK_LENGTH]


class Presence(NamedTuple):
    """Those whom one process sees at one table."""

    marks: Collection[str] = ()
    spectators: int = 0
    idle: Collection[str] = ()
    """The marks of those whose page has waited a minute for them in vain."""


class Attendance(NamedTuple):
    away: frozenset[int] = frozenset()
    spectators: int = 0
    deputy: int | None = None
    """The seat that has the host's powers, while the host is away."""

    @classmethod
    def of(cls, table: Table, presences: Collection[Presence], host_seen: float) -> "Attendance":
        here = {each for presence in presences for each in presence.marks}
        people = {n: seat.keys for n, seat in enumerate(table.seats) if seat.person}
        away = frozenset(
            n for n, keys in people.items() if here.isdisjoint(mark(key.digest) for key in keys)
        )
        host, deputy = set(map(mark, host_digests(table))), None
        if host.isdisjoint(here) and (
            clock.ticks() - host_seen >= HOST_SECONDS
            or any(host.intersection(presence.idle) for presence in presences)
        ):
            deputy = min(people.keys() - away, default=None)
        return cls(away, sum(presence.spectators for presence in presences), deputy)


def host_digests(table: Table) -> list[str]:
    """Return the hashes of the tokens through which the host is present."""
    seated = (key for seat in table.seats if seat.player == table.host for key in seat.keys)
    return [key.digest for key in (*table.host_keys, *seated)]


class RemotePresence:
    """What other processes say of who is at each table, and when they said it."""

    def __init__(self) -> None:
        self._reports: dict[str, dict[str, tuple[Presence, float]]] = {}
        self._began = clock.ticks()

    def note(self, table_id: str, process: str, presence: Presence) -> None:
        self._reports.setdefault(table_id, {})[process] = presence, clock.ticks()

    def about(self, table_id: str) -> list[Presence]:
        reports = self._reports.get(table_id, {}).values()
        return [presence for presence, at in reports if at + REMOTE_SECONDS > clock.ticks()]

    def empty_since(self, table_id: str) -> float:
        """Return since when nobody can have been at a table that this process does not hold."""
        return max((at for _, at in self._reports.get(table_id, {}).values()), default=self._began)

    def drop_expired(self) -> None:
        oldest = clock.ticks() - HOST_SECONDS
        for table_id, reports in list(self._reports.items()):
            for process in [process for process, (_, at) in reports.items() if at < oldest]:
                del reports[process]
            if not reports:
                del self._reports[table_id]
