"""The tables' logs. Appends that arrive together share one transaction, and so one disk sync."""

import asyncio
import time
from collections.abc import AsyncGenerator, Callable, Collection, Sequence
from functools import partial

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from scopa.storage.database import Database
from scopa.storage.notices import Notices
from scopa.storage.schema import listings, log, tables, upsert
from scopa.tables.errors import NotFoundError
from scopa.tables.store import GREW, Entry, Notice, StaleRevisionError

# A commit costs more processor time than a move does, so a busy server lets moves gather.
_GATHER_SECONDS = 0.02
_ID = sa.bindparam("which", type_=sa.String)
_IS_WHOLE = sa.exists().where(tables.c.id == _ID, tables.c.length > 0)
_READ = (
    sa.select(log.c.event)
    .where(log.c.table_id == _ID, log.c.number > sa.bindparam("after"), _IS_WHOLE)
    .order_by(log.c.number)
)
_PAGE_LINES = 500
_PAGE = _READ.where(log.c.number <= sa.bindparam("until"))
_LENGTHS = sa.select(tables.c.id, tables.c.length).where(
    tables.c.id.in_(sa.bindparam("ids", expanding=True))
)
_ADD_TABLE, _ADD_LINE = tables.insert(), log.insert()
_GROW = tables.update().where(tables.c.id == _ID)
_UNLIST = (
    listings.update()
    .values(hidden=True)
    .where(listings.c.table_id == _ID, listings.c.match_number == sa.bindparam("match"))
)


class Logs:
    """The `TableStore` that `scopa.tables` is handed."""

    def __init__(self, database: Database) -> None:
        self._database = database
        shared = database.url.get_backend_name() == "postgresql"
        self.notices = Notices(database.url) if shared else None
        self._relist = upsert(listings, database.writer)
        self._entries: list[tuple[Entry, asyncio.Future[None]]] = []
        self._to_announce: list[Notice] = []
        self._writing: asyncio.Task[None] | None = None
        self._hear: Callable[[str, Notice], None] | None = None

    async def close(self) -> None:
        if self._writing:
            await self._writing
        if self.notices:
            await asyncio.to_thread(self.notices.close)

    async def append(self, entry: Entry) -> None:
        stored = asyncio.get_running_loop().create_future()
        self._entries.append((entry, stored))
        self._write_soon()
        await stored

    async def read(self, table_id: str, after: int = 0) -> list[str]:
        asked = {"which": table_id, "after": after}
        return await self._database.read(lambda connection: list(connection.scalars(_READ, asked)))

    async def pages(self, table_id: str) -> AsyncGenerator[list[str], None]:
        def page(after: int, connection: sa.Connection) -> list[str]:
            asked = {"which": table_id, "after": after, "until": min(after + _PAGE_LINES, length)}
            return list(connection.scalars(_PAGE, asked))

        length = (await self.lengths([table_id])).get(table_id, 0)
        for after in range(0, length, _PAGE_LINES):
            if not (lines := await self._database.read(partial(page, after))):
                raise NotFoundError("table.unknown")
            yield lines

    async def lengths(self, table_ids: Collection[str]) -> dict[str, int]:
        def query(connection: sa.Connection) -> dict[str, int]:
            rows = connection.execute(_LENGTHS, {"ids": list(table_ids)})
            return {row.id: row.length for row in rows}

        return await self._database.read(query)

    async def neglected(self, seconds: float) -> list[str]:
        query = sa.select(tables.c.id).where(tables.c.awaited_since <= time.time() - seconds)
        return await self._database.read(lambda connection: list(connection.scalars(query)))

    def announce(self, notice: Notice) -> None:
        if self.notices:
            self._to_announce.append(notice)
            self._write_soon()

    def listen(self, hear: Callable[[str, Notice], None]) -> None:
        if self.notices and self._hear is None:
            loop = asyncio.get_running_loop()
            self.notices.listen(lambda *heard: loop.call_soon_threadsafe(self._tell, *heard))
        self._hear = hear

    def _tell(self, process: str, notices: list[Notice]) -> None:
        for notice in notices:
            if self._hear:
                self._hear(process, notice)

    def _write_soon(self) -> None:
        if self._writing is None:
            self._writing = asyncio.create_task(self._write_all())

    async def _write_all(self) -> None:
        try:
            while self._entries or self._to_announce:
                waiting, self._entries = self._entries, []
                notices, self._to_announce = self._to_announce, []
                await self._write(waiting, notices)
                if len(waiting) + len(self._entries) > 1:
                    await asyncio.sleep(_GATHER_SECONDS)
        finally:
            self._writing = None

    async def _write(
        self, waiting: list[tuple[Entry, asyncio.Future[None]]], notices: Sequence[Notice] = ()
    ) -> None:
        failure: Exception | None = None
        try:
            entries = [entry for entry, _ in waiting]
            await self._database.write(partial(self._insert, entries, notices))
        except IntegrityError:
            if len(waiting) > 1 or notices:  # One line lost its race, and must not sink the rest.
                for one in waiting:
                    await self._write([one])
                await self._write([], notices)
                return
            failure = StaleRevisionError()
        except Exception as error:
            failure = error
        for _, stored in waiting:
            if stored.done():
                continue
            if failure:
                stored.set_exception(failure)
            else:
                stored.set_result(None)

    def _insert(
        self, entries: list[Entry], notices: Sequence[Notice], connection: sa.Connection
    ) -> None:
        now = time.time()
        # Every process takes its locks in the same order, so none waits in a circle.
        entries.sort(key=lambda entry: entry.table_id)
        steps = (
            (_ADD_TABLE, [{"id": e.table_id, **head_of(e, now)} for e in entries if e.number == 1]),
            (_ADD_LINE, [_line(entry, now) for entry in entries]),
            (_GROW, [{"which": e.table_id, **head_of(e, now)} for e in entries if e.number > 1]),
            (_UNLIST, [{"which": e.table_id, "match": e.relists} for e in entries if e.relists]),
            (self._relist, [row for entry in entries for row in _listed(entry, now)]),
        )
        for statement, rows in steps:
            if rows:
                connection.execute(statement, rows)
        if self.notices:
            grown = [(GREW, entry.table_id, entry.number) for entry in entries]
            self.notices.send(connection, [*grown, *notices])


def head_of(entry: Entry, now: float) -> dict[str, object]:
    return {
        "length": entry.number,
        "updated_at": now,
        "awaited_since": entry.awaited_since(now),
        "status": entry.status,
        "permanent": entry.permanent,
    }


def _line(entry: Entry, now: float) -> dict[str, object]:
    return {"table_id": entry.table_id, "number": entry.number, "at": now, "event": entry.event}


def _listed(entry: Entry, now: float) -> list[dict[str, object]]:
    shared = {"table_id": entry.table_id, "updated_at": now}
    return [listing._asdict() | shared for listing in entry.listings]
