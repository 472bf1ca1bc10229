"""What a device keeps: its list of matches, and small versioned documents."""

import json
import re
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from scopa.app.ports import DeviceStore, StoredDocument
from scopa.tables.errors import LimitError, NotFoundError
from scopa.tables.keys import digest
from scopa.tables.listings import Status, Summary
from scopa.tables.store import StaleRevisionError

MOST_LISTED = 500
MOST_DOCUMENTS = 1000
"""Of one kind, for one device."""
LARGEST_DOCUMENT = 1_000_000
DOCUMENT_KEY = re.compile(r"[\w.:-]{1,64}", re.ASCII)


class Listed(NamedTuple):
    table_id: str
    match_number: int
    summary: Summary
    updated_at: float
    status: Status | None
    """None for a table at which nothing has happened since an earlier release stored it."""


class Document(NamedTuple):
    key: str
    version: int
    """Of the body's format. Its reader must go on opening every earlier one."""
    body: Any
    revision: int
    updated_at: float


class Device:
    """One browser's things. Only the hash of its token is stored."""

    def __init__(self, store: DeviceStore, token: str) -> None:
        self._store, self._device = store, digest(token)

    async def matches(self) -> list[Listed]:
        """Return its matches, the latest first."""
        rows = await self._store.listings(self._device, MOST_LISTED)
        return [
            Listed(table, number, Summary.read(text), at, Status.read(status) if status else None)
            for table, number, text, at, status in rows
        ]

    async def hide(self, table_id: str) -> None:
        """Take a table off the list, until something more happens there."""
        await self._store.hide(self._device, _checked(table_id))

    async def documents(self, kind: str) -> list[Document]:
        """Return its documents of one kind, the latest first."""
        return [_read(each) for each in await self._store.documents(self._device, kind)]

    async def document(self, kind: str, key: str) -> Document | None:
        found = await self._store.document(self._device, kind, _checked(key))
        return _read(found) if found else None

    async def keep(
        self, kind: str, key: str, version: int, body: Any, replaces: int = 0
    ) -> Document:
        """Store any JSON in place of revision `replaces`, or raise `StaleRevisionError`."""
        text = json.dumps(body)
        if len(text) > LARGEST_DOCUMENT:
            raise LimitError("limit.size", most=LARGEST_DOCUMENT)
        if not replaces and await self._store.count(self._device, kind) >= MOST_DOCUMENTS:
            raise LimitError("limit.documents", most=MOST_DOCUMENTS)
        stored = StoredDocument(_checked(key), version, text, replaces + 1, time.time())
        await self._store.put(self._device, kind, stored)
        return _read(stored)

    async def update(
        self, kind: str, key: str, version: int, change: Callable[[Document | None], Any]
    ) -> Document:
        """Store what `change` makes of a document. If another got there first, ask it again."""
        while True:
            old = await self.document(kind, key)
            with suppress(StaleRevisionError):
                return await self.keep(kind, key, version, change(old), old.revision if old else 0)

    async def discard(self, kind: str, key: str) -> None:
        await self._store.discard(self._device, kind, _checked(key))


def _read(stored: StoredDocument) -> Document:
    key, version, text, revision, updated_at = stored
    return Document(key, version, json.loads(text), revision, updated_at)


def _checked(key: str) -> str:
    if not DOCUMENT_KEY.fullmatch(key):
        raise NotFoundError("request.not_found")
    return key
