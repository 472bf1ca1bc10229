"""All that one device has in the database."""

import asyncio
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import islice
from weakref import WeakValueDictionary

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from scopa.app.ports import StoredDocument, StoredListing
from scopa.storage.database import Database, Work
from scopa.storage.logs import head_of
from scopa.storage.schema import documents, listings, log, tables
from scopa.tables.store import Entry, StaleRevisionError

_SLICE = 500
_EDIT_LINE = log.update().where(
    log.c.table_id == sa.bindparam("of"), log.c.number == sa.bindparam("line")
)
_EDIT_LISTING = listings.update().where(
    listings.c.table_id == sa.bindparam("of"),
    listings.c.match_number == sa.bindparam("match"),
    listings.c.device == sa.bindparam("whose"),
)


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
        self, lines: Iterable[str], last: Entry, device: str, listed: Sequence[StoredListing]
    ) -> None:
        """Store a long log in slices, between others' moves. Its length is 0 until the last."""
        now, table_id, unstored = time.time(), last.table_id, iter(lines)

        def insert(start: int, connection: sa.Connection) -> None:
            if not start:
                connection.execute(tables.insert().values(id=table_id, length=0, updated_at=now))
            part = enumerate(islice(unstored, _SLICE), start + 1)
            rows = [{"number": number, "event": line} for number, line in part]
            connection.execute(log.insert().values(table_id=table_id, at=now), rows)
            if start + _SLICE >= last.number:
                _expect(connection, tables.update().values(head_of(last, now)), table_id, 0)
                if listed:
                    mine = listings.insert().values(device=device, hidden=False)
                    connection.execute(mine, [_listing_row(each) for each in listed])

        # Of two tabs that race, the loser must find the table whole.
        async with self._adding.setdefault(table_id, asyncio.Lock()):
            for start in range(0, last.number, _SLICE):
                await self._write(partial(insert, start))

    async def rewrite(
        self, table_id: str, lines: Mapping[int, str], edit_summary: Callable[[str], str]
    ) -> None:
        length = max(lines)

        def update(connection: sa.Connection) -> None:
            last = {"number": length, "at": time.time(), "event": lines[length]}
            connection.execute(log.insert().values(table_id=table_id, **last))
            _expect(connection, tables.update().values(length=length), table_id, length - 1)
            edits = [{"of": table_id, "line": n, "event": line} for n, line in lines.items()]
            connection.execute(_EDIT_LINE, edits)
            listed = sa.select(listings.c.match_number, listings.c.device, listings.c.summary)
            rows = connection.execute(listed.where(listings.c.table_id == table_id)).all()
            if summaries := [
                {"of": table_id, "match": number, "whose": device, "summary": edit_summary(summary)}
                for number, device, summary in rows
            ]:
                connection.execute(_EDIT_LISTING, summaries)

        await self._write(update)

    async def remove_table(self, table_id: str, length: int) -> None:
        """Hide a table, and delete it in slices. The listings go last, as they lead to the rest."""

        def hide(connection: sa.Connection) -> None:
            unseen = tables.update().values(length=0, awaited_since=None, permanent=False)
            if length or connection.scalar(sa.select(tables.c.id).where(tables.c.id == table_id)):
                _expect(connection, unseen, table_id, length)

        def delete_a_slice(connection: sa.Connection) -> bool:
            here = log.c.table_id == table_id
            some = sa.select(log.c.number).where(here).limit(_SLICE)
            if connection.execute(log.delete().where(here, log.c.number.in_(some))).rowcount:
                return True
            connection.execute(tables.delete().where(tables.c.id == table_id))
            return False

        await self._write(hide)
        while await self._database.write(delete_a_slice):
            pass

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


def _expect(connection: sa.Connection, change: sa.Update, table_id: str, length: int) -> None:
    """Change a table's row, if its log is that long."""
    if not connection.execute(
        change.where(tables.c.id == table_id, tables.c.length == length)
    ).rowcount:
        raise StaleRevisionError
