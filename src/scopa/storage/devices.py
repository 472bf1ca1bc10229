"""Each device's list of matches, and its documents."""

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from scopa.app.ports import StoredDocument, StoredListing
from scopa.storage.database import Database
from scopa.storage.schema import documents, listings, tables
from scopa.tables.store import StaleRevisionError


class Devices:
    """The `DeviceStore` that `scopa.app` is handed."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def listings(self, device: str, most: int) -> list[StoredListing]:
        query = (
            sa.select(*listings.c[StoredListing._fields[:-1]], tables.c.status)
            .join(tables)
            .where(listings.c.device == device, ~listings.c.hidden)
            .order_by(listings.c.updated_at.desc())
            .limit(most)
        )
        rows = await self._database.read(lambda connection: connection.execute(query).all())
        return [StoredListing._make(row) for row in rows]

    async def hide(self, device: str, table_id: str) -> None:
        mine = (listings.c.device == device) & (listings.c.table_id == table_id)
        await self._execute(listings.update().where(mine).values(hidden=True))

    async def documents(self, device: str, kind: str) -> list[StoredDocument]:
        return await self._select(_of(device, kind))

    async def document(self, device: str, kind: str, key: str) -> StoredDocument | None:
        return next(iter(await self._select(_at(device, kind, key))), None)

    async def count(self, device: str, kind: str) -> int:
        query = sa.select(sa.func.count()).where(_of(device, kind))
        return await self._database.read(lambda connection: connection.execute(query).scalar_one())

    async def put(self, device: str, kind: str, document: StoredDocument) -> None:
        row = document._asdict()
        if document.revision == 1:
            try:
                await self._execute(documents.insert().values(device=device, kind=kind, **row))
            except IntegrityError:
                raise StaleRevisionError from None
        else:
            before = _at(device, kind, document.key), documents.c.revision == document.revision - 1
            if not await self._execute(documents.update().where(*before).values(row)):
                raise StaleRevisionError

    async def discard(self, device: str, kind: str, key: str) -> None:
        await self._execute(documents.delete().where(_at(device, kind, key)))

    async def _select(self, which: sa.ColumnElement[bool]) -> list[StoredDocument]:
        columns = documents.c[StoredDocument._fields]
        query = sa.select(*columns).where(which).order_by(documents.c.updated_at.desc())
        rows = await self._database.read(lambda connection: connection.execute(query).all())
        return [StoredDocument(*row) for row in rows]

    async def _execute(self, change: sa.Executable) -> int:
        return await self._database.write(lambda connection: connection.execute(change).rowcount)


def _of(device: str, kind: str) -> sa.ColumnElement[bool]:
    return (documents.c.device == device) & (documents.c.kind == kind)


def _at(device: str, kind: str, key: str) -> sa.ColumnElement[bool]:
    return _of(device, kind) & (documents.c.key == key)
