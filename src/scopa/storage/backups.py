"""Backing up and restoring, between any two kinds of database and while servers run."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa

from scopa.app.core.kinds import SERVER
from scopa.app.tables.live.logs import STATUS
from scopa.records.home import data_folder
from scopa.storage import engines
from scopa.storage.database import Database
from scopa.storage.migrate import migrate
from scopa.storage.reading import Source, explaining, reading
from scopa.storage.schema import documents
from scopa.tables.errors import StoreError

_ROWS_AT_A_TIME = 2000


def back_up(address: str | None, file: Path) -> int:
    """Write one moment of a database to a new SQLite file. Return how many tables it holds.

    The file keeps the database's version, so the release that made the database opens it too.
    """
    # SQLite would read a journal that another file left behind into the new one.
    if taken := [file] if file.exists() else engines.journals_of(file):
        raise StoreError("upkeep.file_exists", file=str(taken[0]))
    try:
        with tempfile.TemporaryDirectory(dir=file.absolute().parent) as folder:
            draft = Path(folder, engines.FILE_NAME)
            draft.touch(mode=0o600)
            with reading(engines.read_address(address)) as source:
                count = _write(source, draft, str(file))
            draft.replace(file)
    except OSError as error:
        raise StoreError("file.unwritable", file=str(file), cause=error.strerror) from None
    return count


def restore(file: Path, address: str | None) -> int:
    """Fill an empty database from a backup or a database file, of this or an earlier release."""
    with reading(engines.read_address(str(file))):  # A mistyped name makes no folder.
        beside = engines.file_of(engines.read_address(address)) or data_folder() / engines.FILE_NAME
    with explaining(str(beside.parent)):
        beside.parent.mkdir(parents=True, exist_ok=True)
    with (
        upgraded_copy(str(file), beside.parent) as copy,
        copy.reader.connect() as connection,
        Database(address) as target,
        explaining(target.place),
        target.writer.begin() as writing,
    ):
        if writing.execute(documents.select().where(documents.c.owner != SERVER).limit(1)).first():
            raise StoreError("upkeep.not_empty", place=target.place)
        writing.execute(documents.delete())  # A server that was only started has made its keys.
        return _copy(connection, copy.place, writing)


@contextmanager
def upgraded_copy(address: str | None, within: Path | None = None) -> Iterator[Database]:
    """Open a passing copy of a database, in this release's schema.

    The system's temporary folder may be too small for it, so give another where one is writable.
    """
    with tempfile.TemporaryDirectory(dir=within) as folder:
        back_up(address, file := Path(folder, engines.FILE_NAME))
        with Database(str(file), called=engines.place_of(engines.read_address(address))) as copy:
            yield copy


def _write(source: Source, draft: Path, place: str) -> int:
    # A damaged file can give fewer rows than it holds, and no error.
    is_file = source.connection.dialect.name == "sqlite"
    if is_file and source.connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar() != "ok":
        raise StoreError("upkeep.damaged", place=source.place)
    engine = engines.connect_to_draft(draft)
    try:
        with explaining(place), engine.begin() as writing:
            migrate(writing, place, source.version)
            return _copy(source.connection, source.place, writing)
    finally:
        engine.dispose()


def _copy(connection: sa.Connection, place: str, writing: sa.Connection) -> int:
    """Copy every row between databases of one version. The SQLite one of them names the columns."""
    schema = sa.MetaData()
    schema.reflect(
        writing if writing.dialect.name == "sqlite" else connection,
        only=lambda name, _: name != "alembic_version",
    )
    for table in schema.sorted_tables:
        for rows in _rows(connection, place, table):
            writing.execute(table.insert(), rows)
    counted = "tables" if "tables" in schema.tables else f"documents WHERE kind = '{STATUS}'"
    return int(writing.exec_driver_sql(f"SELECT count(*) FROM {counted}").scalar_one())


def _rows(
    connection: sa.Connection, place: str, table: sa.Table
) -> Iterator[list[dict[str, object]]]:
    with explaining(place):
        rows = connection.execute(table.select().execution_options(yield_per=_ROWS_AT_A_TIME))
        for some in rows.mappings().partitions():
            yield [dict(row) for row in some]
