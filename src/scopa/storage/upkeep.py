"""Letting tables expire and erasing players, also while servers are using the database."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import NamedTuple

import sqlalchemy as sa

from scopa.app import load_features
from scopa.app.core.inline import InlineBots, InlineWorker
from scopa.app.core.kinds import KINDS, Shelf
from scopa.app.core.store import Change, StaleRevisionError
from scopa.app.players import erasing
from scopa.app.results import kinds as results
from scopa.app.results.kinds import Result
from scopa.app.tables.live import logs
from scopa.app.tables.live.service import TableService
from scopa.storage import engines
from scopa.storage.backups import upgraded_copy
from scopa.storage.database import Database
from scopa.storage.documents import SqlStore
from scopa.storage.migrate import latest_version
from scopa.storage.reading import reading
from scopa.storage.schema import documents
from scopa.tables.clock import DAY, clock
from scopa.tables.errors import ConflictError, NotFoundError
from scopa.tables.namesakes import as_read
from scopa.tables.persons import player_of


class Forgotten(NamedTuple):
    tables: list[str]
    """Those that go whole."""
    shared: list[str]
    """Those that stay for the others, without the name."""
    kept: int


@contextmanager
def open_existing(address: str | None, dry_run: bool = False) -> Iterator[Database]:
    """Open a database that Scopa has made. For a dry run it is not even upgraded."""
    with reading(engines.read_address(address)) as source:
        is_current = source.version == latest_version()
    as_it_is = is_current or not dry_run
    with Database(address, read_only=dry_run) if as_it_is else upgraded_copy(address) as database:
        yield database


def expire(database: Database, days: float, dry_run: bool = False) -> int:
    """Close the tables that have stood still for `days`, and count them. Their results stay.

    So do permanent tables, and slow games that go on.
    """
    is_idle = documents.c.updated_at < clock.now() - days * DAY
    query = sa.select(documents.c.owner).where(documents.c.kind == logs.STATUS, is_idle)

    async def work() -> int:
        closed = 0
        async with _tables_in(database) as tables:
            store = tables.rooms.store
            for id in await database.read(lambda connection: connection.scalars(query).all()):
                head = await store.get(id, logs.STATUS)
                if not head or head.updated_at >= clock.now() - days * DAY:
                    continue
                stands = logs.Status.read(head)
                if not (stands.permanent or (stands.slow and stands.phase in ("playing", "sheet"))):
                    with suppress(StaleRevisionError):  # Someone has just come back.
                        if not dry_run:
                            last = head._replace(revision=head.revision + 1)
                            await store.write(Change([last], logs.places(id)))
                        closed += 1
        return closed

    return asyncio.run(work())


def forget(database: Database, table_id: str, name: str | None, dry_run: bool = False) -> Forgotten:
    """Delete a table with its results; or, given a `name` there, erase that one person."""

    async def work() -> Forgotten:
        async with _tables_in(database) as tables:
            store = tables.rooms.store
            head = await store.get(table_id, logs.STATUS)
            played = await results.owned_by(store, table_id) if logs.is_table_id(table_id) else []
            if not (head or played or await store.count(table_id, logs.LOG)):
                raise NotFoundError("table.unknown")
            if name is None:
                if not dry_run:
                    await erasing.delete_table(tables, table_id)
                    await store.scrub()
                return Forgotten([table_id], [], 0)
            who = _called(name, [logs.Status.read(head).match, *played] if head else played)
            own, shared = await erasing.tables_of(store, who, table_id)
            shelves = [Shelf(store, kind, who) for kind in KINDS.values() if who == player_of(who)]
            kept = sum([len(await shelf.all()) for shelf in shelves])
            if not dry_run:
                await erasing.erase(tables, who, table_id)
            return Forgotten(own, shared, kept)

    return asyncio.run(work())


def _called(name: str, matches: list[Result]) -> str:
    people = {(str(n), p) for m in matches for n, p in zip(m.names, m.persons, strict=True) if p}
    fitting = {
        person for called, person in people if as_read(called) == as_read(" ".join(name.split()))
    }
    if not fitting:
        raise NotFoundError(
            "upkeep.no_such_player", name=name, names=sorted({n for n, _ in people})
        )
    if len(fitting) > 1:
        raise ConflictError("upkeep.namesakes", name=name, count=len(fitting))
    return fitting.pop()


@asynccontextmanager
async def _tables_in(database: Database) -> AsyncIterator[TableService]:
    """The service is not started, so no table wakes and no bot plays."""
    load_features()
    store = SqlStore(database)
    try:
        yield TableService(store, InlineBots(), InlineWorker())
    finally:
        await store.close()
