"""An open database, whose work is done off the event loop."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from time import monotonic
from typing import TypeAlias, TypeVar

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError, IntegrityError

from scopa.storage import engines
from scopa.storage.migrate import migrate
from scopa.tables.errors import StoreError

T = TypeVar("T")
Work: TypeAlias = Callable[[sa.Connection], T]

_READERS = 2
_COMPLAINT_SECONDS = 10
_log = logging.getLogger(__name__)


class Database:
    """Opens and upgrades the database at `address`, or raises why not. Close it when done."""

    def __init__(self, address: str | None = None, called: str | None = None) -> None:
        self.url = engines.read_address(address)
        self.place = called or engines.place_of(self.url)
        self.writer = engines.connect(self.url, writes=True)
        self.reader = engines.connect(self.url, writes=False)
        self._writing = ThreadPoolExecutor(1, "database-writer")
        self._reading = ThreadPoolExecutor(_READERS, "database-reader")
        self._quiet_until = 0.0
        try:
            self._prepare()
        except StoreError:
            self.close()
            raise

    def __enter__(self) -> "Database":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        for threads in (self._reading, self._writing):
            threads.shutdown()
        self.reader.dispose()
        self.writer.dispose()

    async def write(self, work: Work[T]) -> T:
        """Run `work` in one transaction. A broken constraint is the caller's to handle."""
        return await self._run(self._writing, self.writer, work)

    async def read(self, work: Work[T]) -> T:
        return await self._run(self._reading, self.reader, work)

    async def check(self) -> None:
        """Raise unless the database answers."""
        await self.read(lambda connection: connection.scalar(sa.select(1)))

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """Turn a failure into one message for whoever runs the server."""
        try:
            yield
        except OSError as error:
            raise StoreError("store.unwritable", place=self.place, cause=error.strerror) from None
        except DBAPIError as error:
            raise StoreError("store.unusable", place=self.place, cause=_cause(error)) from None

    def _prepare(self) -> None:
        with self.explaining():
            if path := engines.file_of(self.url):
                path.parent.mkdir(parents=True, exist_ok=True)
                # It holds the decks, so other users of this computer may not read it.
                if not path.exists():
                    path.touch(mode=0o600)
            with self.writer.begin() as connection:
                migrate(connection, self.place)
                # SQLite opens a read-only file without a word.
                connection.execute(sa.text("UPDATE alembic_version SET version_num = version_num"))

    async def _run(self, threads: ThreadPoolExecutor, engine: sa.Engine, work: Work[T]) -> T:
        def transact() -> T:
            with engine.begin() as connection:
                return work(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(threads, transact)
        except IntegrityError:
            raise
        except DBAPIError as error:
            cause = _cause(error)
            if monotonic() > self._quiet_until:
                self._quiet_until = monotonic() + _COMPLAINT_SECONDS
                _log.error("The database failed: %s", cause)
            full = "disk is full" in cause or getattr(error.orig, "sqlstate", "") == "53100"
            raise StoreError("store.full" if full else "store.failed") from None


def _cause(error: DBAPIError) -> str:
    # Later lines may quote a row.
    return str(error.orig).strip().partition("\n")[0]
