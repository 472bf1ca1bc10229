"""What the application needs from its host, beside the ports of `scopa.tables`.

A store's failures are `StoreError`. `device` is always the hash of a device's token.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol, TypeVar

from scopa.tables.store import Entry

T = TypeVar("T")


class StoredListing(NamedTuple):
    table_id: str
    match_number: int
    summary: str
    updated_at: float
    status: str | None = None
    """That of its table's latest entry."""


class StoredDocument(NamedTuple):
    key: str
    version: int
    body: str
    revision: int
    """From 1. Each change replaces the revision before it."""
    updated_at: float


class DeviceStore(Protocol):
    """Each device's list of matches, which the table store writes, and its documents."""

    async def listings(self, device: str, most: int) -> list[StoredListing]:
        """Return the latest that are not hidden, the latest first."""

    async def hide(self, device: str, table_id: str) -> None:
        """Hide a table's listings."""

    async def documents(self, device: str, kind: str) -> list[StoredDocument]:
        """Return those of one kind, the latest first."""

    async def document(self, device: str, kind: str, key: str) -> StoredDocument | None: ...

    async def count(self, device: str, kind: str) -> int: ...

    async def put(self, device: str, kind: str, document: StoredDocument) -> None:
        """Replace the revision before this one, or raise `StaleRevisionError`."""

    async def discard(self, device: str, kind: str, key: str) -> None: ...


class ProfileStore(Protocol):
    """A device's things as a whole, for backups and erasing. Each change is all or nothing."""

    async def table_ids(self, device: str) -> list[str]:
        """Return every table that the device has had a listing for, even a hidden one."""

    async def documents(self, device: str) -> list[tuple[str, StoredDocument]]:
        """Return each with its kind, in order of kind and key."""

    async def add_table(
        self, lines: Iterable[str], last: Entry, device: str, listed: Sequence[StoredListing]
    ) -> None:
        """Store a whole log that ends with `last`. An id in use raises `StaleRevisionError`."""

    async def rewrite(
        self, table_id: str, lines: Mapping[int, str], edit_summary: Callable[[str], str]
    ) -> None:
        """Replace lines by number. The highest is the log's next, or `StaleRevisionError` comes."""

    async def remove_table(self, table_id: str, length: int) -> None:
        """Delete a table whose log is that long, or raise `StaleRevisionError`."""

    async def erase(self, device: str) -> None:
        """Delete the device's listings and documents."""


class CodeStore(Protocol):
    """Short codes that lead to a table until they expire. Times are in seconds since 1970."""

    async def renew(self, table_id: str, until: float) -> str | None:
        """Prolong a table's code and return it, if it has one that still works."""

    async def add(self, code: str, table_id: str, until: float) -> bool:
        """Give a table a code, unless that code is in use."""

    async def find(self, code: str) -> str | None:
        """Return the id of the table that a code leads to."""


class Worker(Protocol):
    """Somewhere to do long work without holding up a table."""

    async def run(self, work: Callable[[], T]) -> T: ...
