"""From what a user typed after `--database` to a connection pool that is set up safely."""

import os
import sqlite3
import time
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import quote

import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError

from scopa.records.home import data_folder
from scopa.tables.errors import StoreError

FILE_NAME = "scopa.db"
_PRAGMAS = ("foreign_keys=ON", "synchronous=FULL", "secure_delete=ON")
_WAIT_SECONDS = 10


def read_address(given: str | None) -> sa.URL:
    """Read a URL or a file's path. With neither, the database is in the user's data folder."""
    if not given or "://" not in given:
        return _sqlite(Path(given) if given else data_folder() / FILE_NAME)
    try:
        url = sa.make_url(given.strip())
    except (ArgumentError, ValueError):
        raise StoreError("store.bad_address") from None
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return _sqlite(Path(str(url.database)))
    if url.get_backend_name() not in ("postgresql", "postgres"):
        raise StoreError("store.bad_address")
    if find_spec("psycopg") is None:
        raise StoreError("extra.missing", extra="postgres")
    return url.set(drivername="postgresql+psycopg")


def file_of(url: sa.URL) -> Path | None:
    """Return the file of an SQLite database."""
    return Path(str(url.database)) if url.get_backend_name() == "sqlite" else None


def place_of(url: sa.URL) -> str:
    """Name a database in a message, without its password."""
    return str(file_of(url) or url.set(drivername="postgresql", query={}))


def connect(url: sa.URL, *, writes: bool) -> sa.Engine:
    """Make a pool. One that `writes` runs transactions; the other runs single queries."""
    if (file := file_of(url)) is None:
        return _postgresql(url, "READ COMMITTED" if writes else "AUTOCOMMIT")
    # With `rw`, a file that was deleted does not come back empty.
    engine = _sqlite_engine(file, "mode=rw")

    @sa.event.listens_for(engine, "connect")
    def set_up(connection: sqlite3.Connection, _: object) -> None:
        _use_wal(connection)
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    if writes:
        sa.event.listen(engine, "begin", lambda begun: begun.exec_driver_sql("BEGIN IMMEDIATE"))
    return engine


def connect_read_only(url: sa.URL) -> sa.Engine:
    """Make a pool that changes nothing, and whose every transaction sees one moment."""
    if (file := file_of(url)) is None:
        return _postgresql(url, "REPEATABLE READ").execution_options(postgresql_readonly=True)
    # SQLite makes a log beside a file even to read it, which a full or read-only disk refuses.
    engine = _sqlite_engine(file, "mode=ro" if journals_of(file) else "immutable=1")
    sa.event.listen(engine, "begin", lambda begun: begun.exec_driver_sql("BEGIN"))
    return engine


def connect_to_draft(file: Path) -> sa.Engine:
    """Make a pool for a new SQLite file that is whole by itself after each commit."""
    engine = _sqlite_engine(file, "mode=rw")
    sa.event.listen(engine, "begin", lambda begun: begun.exec_driver_sql("BEGIN IMMEDIATE"))
    return engine


def journals_of(file: Path) -> list[Path]:
    """List the files beside an SQLite file that hold part of its data."""
    beside = (Path(f"{file.resolve()}-{ending}") for ending in ("wal", "journal"))
    return [journal for journal in beside if journal.exists()]


# Parameters hold decks and secrets, so no error may quote them.
def _postgresql(url: sa.URL, isolation_level: Any) -> sa.Engine:
    return sa.create_engine(
        url,
        hide_parameters=True,
        pool_pre_ping=True,
        isolation_level=isolation_level,
        connect_args={"connect_timeout": 5, "tcp_user_timeout": _WAIT_SECONDS * 1000},
    )


def _sqlite_engine(file: Path, query: str) -> sa.Engine:
    def open_file() -> sqlite3.Connection:
        return sqlite3.connect(
            f"file:{quote(os.fsencode(file))}?{query}",
            timeout=_WAIT_SECONDS,
            isolation_level=None,
            check_same_thread=False,
            uri=True,
        )

    return sa.create_engine(_sqlite(file), hide_parameters=True, creator=open_file)


def _use_wal(connection: sqlite3.Connection) -> None:
    # When two processes switch a new file at once, SQLite fails one instead of making it wait.
    deadline = time.monotonic() + _WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _sqlite(path: Path) -> sa.URL:
    return sa.URL.create("sqlite", database=str(path.expanduser().absolute()))
