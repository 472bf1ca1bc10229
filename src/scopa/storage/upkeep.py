"""What an operator does to a database, also while servers are using it."""

import asyncio
import shutil
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import sqlalchemy as sa

from scopa.storage import engines
from scopa.storage.database import Database
from scopa.storage.logs import Logs
from scopa.storage.schema import documents, listings, metadata, tables
from scopa.tables.errors import NotFoundError, StoreError
from scopa.tables.rooms import read_table

_ROWS_AT_A_TIME = 2000
_DAY = 24 * 60 * 60


class Removed(NamedTuple):
    tables: int
    documents: int


def open_existing(address: str | None) -> Database:
    """Open a database. A mistyped path must not make a new, empty one."""
    path = engines.file_of(engines.read_address(address))
    if path and not path.exists():
        raise StoreError("file.missing", file=str(path))
    return Database(address)


def back_up(source: Database, file: Path) -> int:
    """Write one moment of any database to a new SQLite file. Return how many tables it holds."""
    if file.exists():
        raise StoreError("upkeep.file_exists", file=str(file))
    try:
        with tempfile.TemporaryDirectory(dir=file.absolute().parent) as folder:
            with Database(str(draft := Path(folder, engines.FILE_NAME))) as target:
                count = _copy(source, target)
            draft.replace(file)
    except OSError as error:
        raise StoreError("file.unwritable", file=str(file), cause=error.strerror) from None
    return count


def restore(file: Path, address: str | None) -> int:
    """Fill an empty database of either kind from a backup of this or an earlier release."""
    with tempfile.TemporaryDirectory() as folder:
        try:  # Opening it may upgrade it, and a backup is never changed.
            copy = Path(shutil.copyfile(file, Path(folder, engines.FILE_NAME)))
        except OSError as error:
            raise StoreError("file.unreadable", file=str(file), cause=error.strerror) from None
        if b"alembic_version" not in _head(copy):
            raise StoreError("upkeep.not_a_backup", file=str(file))
        with Database(str(copy), called=str(file)) as source, Database(address) as target:
            return _copy(source, target)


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
    with database.explaining():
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


def _copy(source: Database, target: Database) -> int:
    with source.explaining(), source.reader.connect() as reading:
        if reading.dialect.name == "sqlite":
            reading.exec_driver_sql("BEGIN")
        else:
            reading.execution_options(isolation_level="REPEATABLE READ")
        with target.explaining(), target.writer.begin() as writing:
            if any(writing.execute(each.select().limit(1)).first() for each in (tables, documents)):
                raise StoreError("upkeep.not_empty", place=target.place)
            for each in metadata.sorted_tables:
                rows = reading.execute(each.select().execution_options(yield_per=_ROWS_AT_A_TIME))
                for some in rows.mappings().partitions():
                    writing.execute(each.insert(), [dict(row) for row in some])
            return writing.execute(sa.select(sa.func.count()).select_from(tables)).scalar_one()


def _head(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(1 << 16)
