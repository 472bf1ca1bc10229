"""What `tables` needs from a database."""

from collections.abc import AsyncGenerator, Callable, Collection, Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias

Notice: TypeAlias = tuple[str, str, Any]
"""A kind, a table's id, and a little JSON. Notices may be lost; the log may not."""

GREW = "grew"
"""The notice that a store sends by itself, with the log's new length."""


class Listing(NamedTuple):
    """A match as it stands in one device's list."""

    device: str
    match_number: int
    summary: str
    hidden: bool
    """A hidden one is not shown, but still lets the device's tables be found and deleted."""


class Entry(NamedTuple):
    """One line of a table's log. Line 1 creates the table."""

    table_id: str
    number: int
    event: str
    awaits_server: bool
    relists: int | None = None
    """The number of the match whose stored listings are hidden, and then replaced by these."""
    listings: Sequence[Listing] = ()
    status: str | None = None
    """How the table now stands. It replaces the last, and comes back with each of its listings."""
    due_at: float | None = None
    """When a slow game's clock will run out, in seconds since 1970."""
    permanent: bool = False

    def awaited_since(self, now: float) -> float | None:
        """Return from when the next step is the server's, if that is known."""
        return now if self.awaits_server else self.due_at


class StaleRevisionError(Exception):
    """Someone else has stored that revision first, or what it would follow is gone."""


class TableStore(Protocol):
    """Append-only logs, which any number of processes may share. Failures are `StoreError`."""

    async def append(self, entry: Entry) -> None:
        """Return once `entry` would survive a power cut, or raise `StaleRevisionError`."""

    async def read(self, table_id: str, after: int = 0) -> list[str]:
        """Return the events past line `after`, in order."""

    def pages(self, table_id: str) -> AsyncGenerator[list[str], None]:
        """Give a whole log, as long as it is now, in parts that keep no other user waiting.

        If the table is removed meanwhile, raise `NotFoundError`.
        """

    async def lengths(self, table_ids: Collection[str]) -> dict[str, int]:
        """Return the length of each of these few logs that exists."""

    async def neglected(self, seconds: float) -> list[str]:
        """Return the tables whose last entry's `awaited_since` is at least `seconds` ago."""

    def announce(self, notice: Notice) -> None:
        """Tell the other processes, if there is a way to."""

    def listen(self, hear: Callable[[str, Notice], None]) -> None:
        """Have `hear` called, on the event loop, with each other process's name and notice."""
