"""Who is at a table right now. It is never stored: after a restart, people simply come back."""

from collections.abc import Collection
from time import monotonic
from typing import NamedTuple

from scopa.tables.table import Table

CALL_SECONDS = 15.0
"""How long a request keeps a player present who has no socket."""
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


class Attendance(NamedTuple):
    away: frozenset[int] = frozenset()
    spectators: int = 0

    @classmethod
    def of(cls, table: Table, presences: Collection[Presence]) -> "Attendance":
        here = {each for presence in presences for each in presence.marks}
        people = [(number, seat.key) for number, seat in enumerate(table.seats) if seat.key]
        away = frozenset(number for number, key in people if mark(key.digest) not in here)
        return cls(away, sum(presence.spectators for presence in presences))


class RemotePresence:
    """What other processes say of who is at each table."""

    def __init__(self) -> None:
        self._reports: dict[str, dict[str, tuple[Presence, float]]] = {}

    def note(self, table_id: str, process: str, presence: Presence) -> None:
        self._reports.setdefault(table_id, {})[process] = presence, monotonic() + REMOTE_SECONDS

    def about(self, table_id: str) -> list[Presence]:
        return [presence for presence, _ in self._reports.get(table_id, {}).values()]

    def drop_expired(self) -> None:
        now = monotonic()
        for table_id, reports in list(self._reports.items()):
            for process in [process for process, (_, until) in reports.items() if until < now]:
                del reports[process]
            if not reports:
                del self._reports[table_id]
