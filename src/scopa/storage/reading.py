"""Reading a database that may be old, damaged or someone else's, and leaving it as it is."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError

from scopa.storage import engines
from scopa.storage.migrate import version_of
from scopa.tables.errors import StoreError

_PAGE_BYTES = 4096


class Source(NamedTuple):
    connection: sa.Connection
    """It sees one moment."""
    version: str
    place: str


@contextmanager
def reading(url: sa.URL) -> Iterator[Source]:
    """Open a Scopa database of any version. A mistyped path does not make a new one."""
    place, file = engines.place_of(url), engines.file_of(url)
    with explaining(place):
        if file and not file.exists():
            raise StoreError("file.missing", file=place)
        # With no journal it is read with no lock, so a server that starts meanwhile goes unseen.
        unlocked_since = file.stat().st_mtime_ns if file and not engines.journals_of(file) else None
        with _one_moment(url) as connection:
            if (version := version_of(connection, place)) is None:
                raise StoreError("store.not_ours", place=place)
            yield Source(connection, version, place)
        if file and unlocked_since not in (None, file.stat().st_mtime_ns):
            raise StoreError("upkeep.changed", place=place)


def check_may_write(file: Path, place: str) -> None:
    """Raise unless an SQLite file is empty or this release's to upgrade."""
    # Killed in its very first write, it has no table yet, and only a writer can mend it.
    if file.stat().st_size <= _PAGE_BYTES and Path(f"{file.resolve()}-journal").exists():
        return
    url = engines.read_address(str(file))
    with _one_moment(url) as connection:
        version_of(connection, place)


@contextmanager
def explaining(place: str) -> Iterator[None]:
    """Turn a failure into one message for whoever runs the server."""
    try:
        yield
    except OSError as error:
        raise StoreError("store.unwritable", place=place, cause=error.strerror) from None
    except DBAPIError as error:
        raise StoreError("store.unusable", place=place, cause=cause_of(error)) from None


def cause_of(error: DBAPIError) -> str:
    # Later lines may quote a row.
    return str(error.orig).strip().partition("\n")[0]


@contextmanager
def _one_moment(url: sa.URL) -> Iterator[sa.Connection]:
    engine = engines.connect_read_only(url)
    try:
        with engine.connect() as connection:
            yield connection
    finally:
        engine.dispose()
