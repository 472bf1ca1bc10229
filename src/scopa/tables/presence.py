"""Who is at a table right now. It is never stored: after a restart, people simply come back."""

from collections.abc import Collection
from time import monotonic
from typing import NamedTuple

from scopa.tables.table import Table

CALL_SECONDS = 15.0
"""How long a request keeps a player present who has no socket."""
HEARSAY_SECONDS = 10.0
"""How long another process's word holds, unless it is repeated."""
_MARK_LENGTH = 12


def mark(key_digest: str) -> str:
    """Shorten a token's hash to what tells a table's people apart."""
    return key_digest[:_MARK_LENGTH]


class Company(NamedTuple):
    """Those whom one process sees at one table."""

    marks: Collection[str] = ()
    spectators: int = 0


class Attendance(NamedTuple):
    away: frozenset[int] = frozenset()
    spectators: int = 0

    @classmethod
    def of(cls, table: Table, companies: Collection[Company]) -> "Attendance":
        here = {each for company in companies for each in company.marks}
        people = [(number, seat.key) for number, seat in enumerate(table.seats) if seat.key]
        away = frozenset(number for number, key in people if mark(key.digest) not in here)
        return cls(away, sum(company.spectators for company in companies))


class Hearsay:
    """What other processes say of who is at each table."""

    def __init__(self) -> None:
        self._said: dict[str, dict[str, tuple[Company, float]]] = {}

    def note(self, table_id: str, process: str, company: Company) -> None:
        self._said.setdefault(table_id, {})[process] = company, monotonic() + HEARSAY_SECONDS

    def about(self, table_id: str) -> list[Company]:
        return [company for company, _ in self._said.get(table_id, {}).values()]

    def forget_the_silent(self) -> None:
        now = monotonic()
        for table_id, said in list(self._said.items()):
            for process in [process for process, (_, until) in said.items() if until < now]:
                del said[process]
            if not said:
                del self._said[table_id]
