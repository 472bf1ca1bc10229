"""What a device keeps: its list of matches, and small versioned documents."""

import json
import re
import time
from typing import Any, NamedTuple

import sqlalchemy as sa

from scopa.storage.database import Database
from scopa.storage.schema import documents, listings, upsert
from scopa.tables.errors import LimitError, NotFoundError
from scopa.tables.keys import digest
from scopa.tables.listings import Summary

MOST_LISTED = 500
MOST_DOCUMENTS = 1000
"""Of one kind, for one device."""
LARGEST_DOCUMENT = 1_000_000
_KEY = re.compile(r"[\w.:-]{1,64}", re.ASCII)


class Listed(NamedTuple):
    table_id: str
    match_number: int
    summary: Summary
    updated_at: float


class Document(NamedTuple):
    key: str
    version: int
    """Of the body's format. Its reader must go on opening every earlier one."""
    body: Any
    updated_at: float


class Device:
    """One browser's things. Only the hash of its token is stored."""

    def __init__(self, database: Database, token: str) -> None:
        self._database, self._device = database, digest(token)

    async def matches(self) -> list[Listed]:
        """Return its matches, the latest first."""
        when = listings.c.updated_at
        query = (
            sa.select(listings.c.table_id, listings.c.match_number, listings.c.summary, when)
            .where(listings.c.device == self._device, ~listings.c.hidden)
            .order_by(when.desc())
            .limit(MOST_LISTED)
        )
        rows = await self._database.read(lambda connection: connection.execute(query).all())
        return [Listed(table, number, Summary.read(text), at) for table, number, text, at in rows]

    async def hide(self, table_id: str) -> None:
        """Take a table off the list, until something more happens there."""
        mine = (listings.c.device == self._device) & (listings.c.table_id == _checked(table_id))
        change = listings.update().where(mine).values(hidden=True)
        await self._database.write(lambda connection: connection.execute(change))

    async def documents(self, kind: str) -> list[Document]:
        """Return its documents of one kind, the latest first."""
        return await self._select(self._of(kind))

    async def document(self, kind: str, key: str) -> Document | None:
        return next(iter(await self._select(self._at(kind, key))), None)

    async def keep(self, kind: str, key: str, version: int, body: Any) -> None:
        """Store any JSON under `key`, in place of what was there."""
        text = json.dumps(body)
        if len(text) > LARGEST_DOCUMENT:
            raise LimitError("limit.size", most=LARGEST_DOCUMENT)
        place = {"device": self._device, "kind": kind, "key": _checked(key)}
        content = {"version": version, "body": text, "updated_at": time.time()}
        others = sa.select(sa.func.count()).where(self._of(kind), documents.c.key != key)

        def put(connection: sa.Connection) -> None:
            if connection.execute(others).scalar_one() >= MOST_DOCUMENTS:
                raise LimitError("limit.documents", most=MOST_DOCUMENTS)
            connection.execute(upsert(documents, connection.engine), place | content)

        await self._database.write(put)

    async def discard(self, kind: str, key: str) -> None:
        removal = documents.delete().where(self._at(kind, key))
        await self._database.write(lambda connection: connection.execute(removal))

    def _of(self, kind: str) -> sa.ColumnElement[bool]:
        return (documents.c.device == self._device) & (documents.c.kind == kind)

    def _at(self, kind: str, key: str) -> sa.ColumnElement[bool]:
        return self._of(kind) & (documents.c.key == _checked(key))

    async def _select(self, which: sa.ColumnElement[bool]) -> list[Document]:
        query = sa.select(documents).where(which).order_by(documents.c.updated_at.desc())
        rows = await self._database.read(lambda connection: connection.execute(query).all())
        return [Document(r.key, r.version, json.loads(r.body), r.updated_at) for r in rows]


def _checked(key: str) -> str:
    if not _KEY.fullmatch(key):
        raise NotFoundError("request.not_found")
    return key
