"""All that is stored is a document: a small text, found by its owner, its kind and its key."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias
from weakref import WeakValueDictionary

Place: TypeAlias = tuple[str, str, str]
"""An owner, a kind and a key."""
Signal: TypeAlias = tuple[str, str, Any]
"""What happened, to what, and a little JSON. Signals may be lost; documents may not."""

CHANGED = "changed"


class Document(NamedTuple):
    owner: str
    """A player, a table, or the server."""
    kind: str
    key: str
    body: str
    version: int = 1
    """Of the body's format."""
    revision: int = 1
    updated_at: float = 0
    """When it was last changed, on whichever host. Times are in seconds since 1970."""
    lineage: str = ""
    """A stamp for each value that it has had, by which two copies are merged."""
    due_at: float | None = None
    """From when a server should look at its owner unasked."""
    stored_at: float = 0
    """When this store wrote it. The store sets that."""

    @property
    def place(self) -> Place:
        return self.owner, self.kind, self.key


class Change(NamedTuple):
    """All of it is stored, in this order, or none."""

    checked: Sequence[Document] = ()
    """Each replaces the revision before its own."""
    removed: Sequence[tuple[str, ...]] = ()
    """An owner, an owner and a kind, or a whole place."""
    written: Sequence[Document] = ()
    """Each replaces whatever is there."""
    signal: Signal | None = None

    @classmethod
    def of(cls, *changes: "Change") -> "Change":
        """Join changes to different places into one, which has no signal."""
        return cls(
            [document for each in changes for document in each.checked],
            [prefix for each in changes for prefix in each.removed],
            [document for each in changes for document in each.written],
        )


class StaleRevisionError(Exception):
    """Someone else has stored that revision first, or what it would follow is gone."""


class Store(ABC):
    """Any number of processes may share what is behind it. Failures are `StoreError`."""

    def __init__(self) -> None:
        self.listeners: list[Callable[[str, Signal], None]] = []
        """Each is told, on the event loop, of another process's name and signal."""
        self._watched: WeakValueDictionary[str, asyncio.Event] = WeakValueDictionary()

    @abstractmethod
    async def read(self, owner: str, kind: str, after: str = "") -> list[Document]:
        """Return an owner's documents of one kind, in order of key, past the key `after`."""

    @abstractmethod
    async def get_many(self, places: Sequence[Place]) -> dict[Place, Document]:
        """Return those that exist."""

    @abstractmethod
    async def count(self, owner: str, kind: str) -> int: ...

    @abstractmethod
    async def due(self, before: float) -> list[str]:
        """Return the owners of the documents that were due by then."""

    @abstractmethod
    async def write(self, change: Change) -> None:
        """Return once it would survive a power cut, or raise `StaleRevisionError`."""

    @abstractmethod
    def announce(self, signal: Signal) -> None:
        """Tell the other processes, if there is a way to."""

    async def scrub(self) -> None:  # noqa: B027
        """Leave no copy of what has been removed, where the store keeps any."""

    async def get(self, owner: str, kind: str, key: str = "") -> Document | None:
        return (await self.get_many([place := (owner, kind, key)])).get(place)

    def watch(self, subject: str) -> asyncio.Event:
        """Return what is set at the next `CHANGED` signal about `subject`."""
        return self._watched.setdefault(subject, asyncio.Event())

    def wake(self, subject: str) -> None:
        if watched := self._watched.pop(subject, None):
            watched.set()

    def hear(self, process: str, signal: Signal) -> None:
        if signal[0] == CHANGED:
            self.wake(signal[1])
        for listener in self.listeners:
            listener(process, signal)
