"""An open database, whose work is done off the event loop."""

import asyncio
import logging
import os
import secrets
import shutil
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from time import monotonic
from typing import TypeAlias, TypeVar

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError, IntegrityError

from scopa.app.core.store import Document
from scopa.storage import engines
from scopa.storage.migrate import migrate
from scopa.storage.reading import cause_of, check_may_write, explaining
from scopa.storage.schema import documents
from scopa.tables.errors import StoreError

T = TypeVar("T")
Work: TypeAlias = Callable[[sa.Connection], T]

_READERS = 2
_COMPLAINT_SECONDS = 10
_LEAST_ROOM = 100_000
"""Bytes: more than any one move needs."""
_NO_CHANGE = documents.delete().where(sa.false())
_log = logging.getLogger(__name__)


class Database:
    """Opens and upgrades the database at `address`, or raises why not. Close it when done.

    One that is `read_only` must be at this release's version already.
    """

    def __init__(
        self, address: str | None = None, called: str | None = None, read_only: bool = False
    ) -> None:
        self.url = url = engines.read_address(address)
        self.place = called or engines.place_of(url)
        if read_only:
            self.writer = self.reader = engines.connect_read_only(url)
        else:
            self.writer = engines.connect(url, writes=True)
            self.reader = engines.connect(url, writes=False)
        self._writing = ThreadPoolExecutor(1, "database-writer")
        self._reading = ThreadPoolExecutor(_READERS, "database-reader")
        self._file = engines.file_of(url)
        self._opened: dict[Path, os.stat_result] = {}
        self._quiet_until = 0.0
        self._has_failed = False
        try:
            if not read_only:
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

        def checked(connection: sa.Connection) -> T:
            result = work(connection)
            # SQLite goes on writing to a file that was deleted, and says nothing.
            if any(not _is_still(file, opened) for file, opened in self._opened.items()):
                raise self._failure(f"{self.place} was deleted or replaced", "store.failed")
            return result

        return await self._run(self._writing, self.writer, checked)

    async def read(self, work: Work[T]) -> T:
        return await self._run(self._reading, self.reader, work)

    async def check(self) -> None:
        """Raise unless a move could be stored now."""
        await self.write(lambda connection: connection.execute(_NO_CHANGE))
        if self._file and shutil.disk_usage(self._file.parent).free < _LEAST_ROOM:
            raise self._failure("the disk is full", "store.full")
        if self._has_failed:  # A quota, or another machine's disk, shows only in a real write.
            body = secrets.token_hex(_LEAST_ROOM // 2)
            insert = documents.insert().values(Document(body[:64], "probe", "", body)._asdict())
            await self.write(lambda connection: connection.execute(insert))
            delete = documents.delete().where(documents.c.owner == body[:64])
            await self.write(lambda connection: connection.execute(delete))
            self._has_failed = False

    async def empty_its_log(self) -> None:
        """SQLite keeps old pages in a log beside its file, until told that it can be cut."""

        def cut(connection: sa.Connection) -> None:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

        if self._file:
            await self._run(self._writing, self.reader, cut)

    def _prepare(self) -> None:
        with explaining(self.place):
            if file := self._file:
                file.parent.mkdir(parents=True, exist_ok=True)
                # It holds the decks, so other users of this computer may not read it.
                if not file.exists():
                    file.touch(mode=0o600)
                # Connecting to write changes the file's journal mode.
                check_may_write(file, self.place)
            with self.writer.begin() as connection:
                migrate(connection, self.place)
                # SQLite opens a read-only file without a word.
                connection.execute(sa.text("UPDATE alembic_version SET version_num = version_num"))
            if file:
                self._opened = {each: each.stat() for each in (file, *engines.journals_of(file))}

    async def _run(self, threads: ThreadPoolExecutor, engine: sa.Engine, work: Work[T]) -> T:
        def transact() -> T:
            with engine.begin() as connection:
                return work(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(threads, transact)
        except IntegrityError:
            raise
        except DBAPIError as error:
            cause = cause_of(error)
            full = "disk is full" in cause or getattr(error.orig, "sqlstate", "") == "53100"
            raise self._failure(cause, "store.full" if full else "store.failed") from None

    def _failure(self, cause: str, key: str) -> StoreError:
        self._has_failed = True
        if monotonic() > self._quiet_until:
            self._quiet_until = monotonic() + _COMPLAINT_SECONDS
            _log.error("The database failed: %s", cause)
        return StoreError(key)


def _is_still(file: Path, opened: os.stat_result) -> bool:
    try:
        return os.path.samestat(file.stat(), opened)
    except OSError:
        return False
