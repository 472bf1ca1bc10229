"""All that one device has in the database."""

import asyncio
import time
from collections.abc import Callable, Sequence
from functools import partial
from weakref import WeakValueDictionary

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from scopa.app.ports import StoredDocument, StoredListing
from scopa.storage.database import Database, Work
from scopa.storage.logs import head_of
from scopa.storage.schema import documents, listings, log, tables
from scopa.tables.store import Entry, StaleRevisionError

_SLICE = 500


class Profiles:
    """The `ProfileStore` that `scopa.app` is handed."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._adding: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def table_ids(self, device: str) -> list[str]:
        query = sa.select(listings.c.table_id).where(listings.c.device == device).distinct()
        return await self._database.read(lambda connection: list(connection.scalars(query)))

    async def documents(self, device: str) -> list[tuple[str, StoredDocument]]:
        query = (
            sa.select(documents.c.kind, *documents.c[StoredDocument._fields])
            .where(documents.c.device == device)
            .order_by(documents.c.kind, documents.c.key)
        )
        rows = await self._database.read(lambda connection: connection.execute(query).all())
        return [(kind, StoredDocument(*rest)) for kind, *rest in rows]

    async def add_table(
        self, lines: Sequence[str], last: Entry, device: str, listed: Sequence[StoredListing]
    ) -> None:
        """Store a long log in slices, between others' moves. Its length is 0 until the last."""
        now, table_id = time.time(), last.table_id

        def insert(start: int, connection: sa.Connection) -> None:
            if not start:
                connection.execute(tables.insert().values(id=table_id, length=0, updated_at=now))
            part = enumerate(lines[start : start + _SLICE], start + 1)
            rows = [{"number": number, "event": line} for number, line in part]
            connection.execute(log.insert().values(table_id=table_id, at=now), rows)
            if start + _SLICE >= len(lines):
                _expect(connection, tables.update().values(head_of(last, now)), table_id, 0)
                if listed:
                    mine = listings.insert().values(device=device, hidden=False)
                    connection.execute(mine, [_listing_row(each) for each in listed])

        # Of two tabs that race, the loser must find the table whole.
        async with self._adding.setdefault(table_id, asyncio.Lock()):
            for start in range(0, len(lines), _SLICE):
                await self._write(partial(insert, start))

    async def rewrite(
        self, table_id: str, lines: Sequence[str], edit_summary: Callable[[str], str]
    ) -> None:
        def update(connection: sa.Connection) -> None:
            last = {"number": len(lines), "at": time.time(), "event": lines[-1]}
            connection.execute(log.insert().values(table_id=table_id, **last))
            _expect(connection, tables.update().values(length=len(lines)), table_id, len(lines) - 1)
            here = log.c.table_id == table_id
            for number, line in connection.execute(
                sa.select(log.c.number, log.c.event).where(here)
            ).all():
                if line != lines[number - 1]:
                    edit = log.update().where(here, log.c.number == number)
                    connection.execute(edit.values(event=lines[number - 1]))
            listed = listings.c.table_id == table_id
            for summary in set(connection.scalars(sa.select(listings.c.summary).where(listed))):
                edit = listings.update().where(listed, listings.c.summary == summary)
                connection.execute(edit.values(summary=edit_summary(summary)))

        await self._write(update)

    async def remove_table(self, table_id: str, length: int) -> None:
        if length:
            await self._write(
                lambda connection: _expect(connection, tables.delete(), table_id, length)
            )

    async def erase(self, device: str) -> None:
        def delete(connection: sa.Connection) -> None:
            for table in (listings, documents):
                connection.execute(table.delete().where(table.c.device == device))

        await self._write(delete)
        if self._database.url.get_backend_name() == "sqlite":
            # Or the rows as they were would linger in SQLite's own log.
            checkpoint = "PRAGMA wal_checkpoint(TRUNCATE)"
            await self._database.read(
                lambda connection: connection.exec_driver_sql(checkpoint).all()
            )

    async def _write(self, work: Work[None]) -> None:
        try:
            await self._database.write(work)
        except IntegrityError:
            raise StaleRevisionError from None


def _listing_row(listing: StoredListing) -> dict[str, object]:
    return {name: value for name, value in listing._asdict().items() if name != "status"}


def _expect(
    connection: sa.Connection, change: sa.Update | sa.Delete, table_id: str, length: int
) -> None:
    """Change a table's row, if its log is that long."""
    if not connection.execute(
        change.where(tables.c.id == table_id, tables.c.length == length)
    ).rowcount:
        raise StaleRevisionError
