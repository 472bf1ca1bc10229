"""Deleting tables and players, also while servers are using the database."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import sqlalchemy as sa

from scopa.storage import engines
from scopa.storage.backups import upgraded_copy
from scopa.storage.database import Database
from scopa.storage.logs import Logs
from scopa.storage.migrate import latest_version
from scopa.storage.reading import explaining, reading
from scopa.storage.schema import documents, listings, tables
from scopa.tables.errors import NotFoundError
from scopa.tables.rooms import read_table

_DAY = 24 * 60 * 60


class Removed(NamedTuple):
    tables: int
    documents: int


@contextmanager
def open_existing(address: str | None, dry_run: bool = False) -> Iterator[Database]:
    """Open a database that Scopa has made. For a dry run it is not even upgraded."""
    with reading(engines.read_address(address)) as source:
        is_current = source.version == latest_version()
    as_it_is = is_current or not dry_run
    with Database(address, read_only=dry_run) if as_it_is else upgraded_copy(address) as database:
        yield database


def expire(database: Database, days: float, dry_run: bool = False) -> Removed:
    """Delete the tables at which nothing has happened for `days`, except permanent ones."""
    idle = ~tables.c.permanent & (tables.c.updated_at < time.time() - days * _DAY)
    return _remove(database, idle, sa.false(), dry_run)


def forget(database: Database, table_id: str, name: str | None, dry_run: bool = False) -> Removed:
    """Delete one table; with a player's `name` there, every table and document of their device."""
    table = asyncio.run(read_table(Logs(database), table_id))
    devices: set[str] = set()
    if name is not None:
        seats = [*table.seats, *(seat for game in table.matches for seat in game.seats)]
        wanted = " ".join(name.split()).casefold()
        keys = [seat.key for seat in seats if seat.key and str(seat.name).casefold() == wanted]
        if not keys:
            names = sorted({seat.name for seat in seats if seat.name})
            raise NotFoundError("upkeep.no_such_player", name=name, names=names)
        devices = {key.device for key in keys if key.device}
    theirs = sa.select(listings.c.table_id).where(listings.c.device.in_(devices))
    which = (tables.c.id == table_id) | tables.c.id.in_(theirs)
    return _remove(database, which, documents.c.device.in_(devices), dry_run)


def _remove(
    database: Database,
    which_tables: sa.ColumnElement[bool],
    which_documents: sa.ColumnElement[bool],
    dry_run: bool,
) -> Removed:
    with explaining(database.place):
        with database.reader.connect() as connection:
            ids = connection.scalars(sa.select(tables.c.id).where(which_tables)).all()
            kept = sa.select(sa.func.count()).select_from(documents).where(which_documents)
            removed = Removed(len(ids), connection.execute(kept).scalar_one())
        if not dry_run:
            # One table at a time, so that a running server never waits long for its turn.
            for table_id in ids:
                with database.writer.begin() as connection:
                    connection.execute(tables.delete().where(tables.c.id == table_id, which_tables))
            with database.writer.begin() as connection:
                connection.execute(documents.delete().where(which_documents))
    return removed
