"""A stored kind is declared once, and a `Shelf` holds one owner's things of that kind."""

import asyncio
import json
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass
from typing import Any, Final, Generic, Literal, TypeVar

from scopa.app.core.store import CHANGED, Change, Document, StaleRevisionError, Store
from scopa.engine.errors import ScopaError
from scopa.records.shapes import structure, to_json
from scopa.tables.clock import clock
from scopa.tables.errors import LimitError, NotFoundError
from scopa.tables.keys import digest

T = TypeVar("T")

BOTH: Final = "both"
LATEST: Final = "latest"
SERVER = digest("this server")
"""Owns what is nobody's. No device's token has a space."""
REMOVED = "null"
"""The body of what a player removed, which stays so that no backup brings it back."""
KEY = re.compile(r"[\w.:-]{1,64}(~[0-9a-f]{8})?", re.ASCII)
WATCH_SECONDS = 10
_LONGEST_LINEAGE = 2000

KINDS: dict[str, "Kind[Any]"] = {}
"""Those that a backup holds."""


@dataclass(frozen=True)
class Kind(Generic[T]):
    name: str
    type: type[T]
    _: KW_ONLY
    version: int = 1
    """A value of a later version is left alone, and not shown."""
    merge: Literal["both", "latest"] | Callable[[T, T], T] | None = None
    """What two copies become that have gone different ways. With None, no backup holds it."""
    most: int = 1000
    derived: bool = False
    """It can be had again, so another version is dropped, and past `most` so are the oldest."""
    largest: int = 1_000_000
    check: Callable[[str, T], object] | None = None
    """Raises on a key and a value from a backup that its readers could not bear."""
    follows: Callable[[T, T], bool] | None = None
    """Whether one value grew out of another, which was stored before values had a lineage."""

    def __post_init__(self) -> None:
        if self.merge:
            KINDS[self.name] = self

    def read(self, body: str) -> T:
        value: T = structure(json.loads(body), self.type)
        return value


@dataclass(frozen=True)
class Kept(Generic[T]):
    key: str
    value: T
    revision: int
    updated_at: float


def lineage_of(document: Document) -> list[str]:
    """Return its stamps, the latest last. One from before lineages has only its value's."""
    return document.lineage.split() or [_stamp("", document.body)]


def successor(old: Document | None, new: Document) -> Document:
    """Return `new` as the next value after `old`."""
    stamps = lineage_of(old) if old else []
    stamps = [*stamps[-_LONGEST_LINEAGE:], _stamp("".join(stamps[-1:]), new.body)]
    return new._replace(lineage=" ".join(stamps))


def _stamp(before: str, body: str) -> str:
    # However the JSON is spelt: a backup may have been through a browser.
    return digest(before + json.dumps(json.loads(body, parse_int=float), sort_keys=True))[:8]


class Shelf(Generic[T]):
    def __init__(self, store: Store, kind: Kind[T], owner: str) -> None:
        self._store, self._kind, self._owner = store, kind, owner

    async def all(self) -> list[Kept[T]]:
        """Return them all, the latest first. One that is damaged does not hide the others."""
        found = []
        for document in await self._latest_first():
            with suppress(ScopaError, ValueError):
                found.append(self._kept(document))
        return found

    async def get(self, key: str) -> Kept[T] | None:
        return self._if_there(await self._document(key))

    async def put(self, key: str, value: T, replaces: Kept[T] | None = None) -> Kept[T]:
        """Store a value in place of the one that was read, or raise `StaleRevisionError`."""
        old = await self._document(key)
        there = old.revision if old and old.body != REMOVED else None
        if there != (replaces and replaces.revision):
            raise StaleRevisionError
        return await self._replace(key, old, value)

    async def update(self, key: str, change: Callable[[T | None], T]) -> Kept[T]:
        """Store what `change` makes of a value. If another got there first, ask it again."""
        while True:
            kept = self._if_there(old := await self._document(key))
            with suppress(StaleRevisionError):
                return await self._replace(key, old, change(kept.value if kept else None))

    async def remove(self, key: str) -> None:
        while (old := await self._document(key)) and old.body != REMOVED:
            with suppress(StaleRevisionError):
                if self._kind.merge:
                    gone = old._replace(body=REMOVED, revision=old.revision + 1)
                    await self._write(
                        key, Change([successor(old, gone._replace(updated_at=clock.now()))])
                    )
                else:
                    await self._write(key, Change(removed=[old.place]))

    async def changed(self, key: str, revision: int | None) -> Kept[T] | None:
        """Return a value as soon as it is not at `revision`, or as it is after a few seconds."""
        with suppress(TimeoutError):
            async with asyncio.timeout(WATCH_SECONDS):
                while True:
                    changing = self._store.watch(self._subject(key))
                    if ((kept := await self.get(key)) and kept.revision) != revision:
                        return kept
                    await changing.wait()
        return await self.get(key)

    async def _make_room(self, key: str) -> None:
        """Raise unless one more fits, or drop the oldest of what is derived."""
        most = self._kind.most
        if await self._store.count(self._owner, self._kind.name) < most:
            return
        # Another call may have stored this very key just now.
        others = [each for each in await self._latest_first() if each.key != key]
        if self._kind.derived:
            await self._store.write(Change(removed=[each.place for each in others[most - 1 :]]))
        elif len(others) >= most:
            raise LimitError("limit.documents", most=most)

    async def _replace(self, key: str, old: Document | None, value: T) -> Kept[T]:
        kind, body = self._kind, to_json(value)
        if len(body) > kind.largest:
            raise LimitError("limit.size", most=kind.largest)
        if old and old.body == body:
            return Kept(key, value, old.revision, old.updated_at)
        if not old or old.body == REMOVED:
            await self._make_room(key)
        new = Document(self._owner, kind.name, key, body, kind.version, updated_at=clock.now())
        new = new._replace(revision=old.revision + 1 if old else 1)
        await self._write(key, Change([successor(old, new) if kind.merge else new]))
        return Kept(key, value, new.revision, new.updated_at)

    async def _write(self, key: str, change: Change) -> None:
        await self._store.write(change._replace(signal=(CHANGED, self._subject(key), None)))
        self._store.wake(self._subject(key))

    async def _latest_first(self) -> list[Document]:
        documents = await self._store.read(self._owner, self._kind.name)
        there = (each for each in documents if each.body != REMOVED)
        return sorted(there, key=lambda each: each.updated_at, reverse=True)

    async def _document(self, key: str) -> Document | None:
        if not KEY.fullmatch(key):
            raise NotFoundError("request.not_found")
        return await self._store.get(self._owner, self._kind.name, key)

    def _if_there(self, document: Document | None) -> Kept[T] | None:
        is_stale = document and self._kind.derived and document.version != self._kind.version
        return (
            self._kept(document) if document and document.body != REMOVED and not is_stale else None
        )

    def _kept(self, document: Document) -> Kept[T]:
        if document.version > self._kind.version:
            raise ScopaError("keeper.newer", version=document.version, known=self._kind.version)
        value = self._kind.read(document.body)
        return Kept(document.key, value, document.revision, document.updated_at)

    def _subject(self, key: str) -> str:
        return digest(f"{self._owner} {self._kind.name} {key}")[:20]
