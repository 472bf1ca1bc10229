"""The store, in SQL. Changes that arrive together share one transaction, and so one disk sync."""

import asyncio
from collections.abc import Sequence
from functools import partial

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import IntegrityError

from scopa.app.core.store import Change, Document, Place, Signal, StaleRevisionError, Store
from scopa.storage.database import Database
from scopa.storage.schema import documents
from scopa.storage.signals import Signals
from scopa.tables.clock import clock

# A commit costs more processor time than a move does, so a busy server lets moves gather.
_GATHER_SECONDS = 0.02
_PLACES_A_QUERY = 50
_PARTS = ("owner", "kind", "key")
_IS = [documents.c[part] == sa.bindparam(f"its_{part}") for part in _PARTS]
_READ = (
    documents.select()
    .where(*_IS[:2], documents.c.key > sa.bindparam("its_key"))
    .order_by(documents.c.key)
)
_COUNT = sa.select(sa.func.count()).where(*_IS[:2])
_AMONG = documents.select().where(
    *(documents.c[part].in_(sa.bindparam(f"its_{part}", expanding=True)) for part in _PARTS)
)
_ADD = documents.insert()
_REVISE = documents.update().where(*_IS, documents.c.revision == sa.bindparam("follows"))
_REMOVE = {length: documents.delete().where(*_IS[:length]) for length in (1, 2, 3)}

Waiting = tuple[Change, asyncio.Future[None]]


class SqlStore(Store):
    def __init__(self, database: Database) -> None:
        super().__init__()
        self._database = database
        is_shared = database.url.get_backend_name() == "postgresql"
        self.signals = Signals(database.url) if is_shared else None
        insert = (postgresql if is_shared else sqlite).insert(documents)
        rest = {name: insert.excluded[name] for name in Document._fields[len(_PARTS) :]}
        self._put = insert.on_conflict_do_update(index_elements=_PARTS, set_=rest)
        self._waiting: list[Waiting] = []
        self._to_announce: list[Signal] = []
        self._writing: asyncio.Task[None] | None = None

    def listen(self) -> None:
        """Start hearing from other processes."""
        if self.signals:
            loop = asyncio.get_running_loop()
            self.signals.listen(lambda *heard: loop.call_soon_threadsafe(self.hear, *heard))

    async def close(self) -> None:
        if self._writing:
            await self._writing
        if self.signals:
            await asyncio.to_thread(self.signals.close)

    async def read(self, owner: str, kind: str, after: str = "") -> list[Document]:
        return await self._database.read(partial(_found, _READ, [(owner, kind, after)]))

    async def get_many(self, places: Sequence[Place]) -> dict[Place, Document]:
        some = (places[at : at + _PLACES_A_QUERY] for at in range(0, len(places), _PLACES_A_QUERY))
        asked = [[list(set(part)) for part in zip(*each, strict=True)] for each in some]
        found = await self._database.read(partial(_found, _AMONG, asked)) if asked else []
        wanted = set(places)
        return {each.place: each for each in found if each.place in wanted}

    async def count(self, owner: str, kind: str) -> int:
        return await self._database.read(
            lambda c: c.execute(_COUNT, _its((owner, kind))).scalar_one()
        )

    async def due(self, before: float) -> list[str]:
        query = sa.select(documents.c.owner).where(documents.c.due_at <= before)
        return await self._database.read(lambda connection: list(connection.scalars(query)))

    async def write(self, change: Change) -> None:
        self._waiting.append((change, stored := asyncio.get_running_loop().create_future()))
        self._write_soon()
        await stored

    def announce(self, signal: Signal) -> None:
        if self.signals:
            self._to_announce.append(signal)
            self._write_soon()

    async def scrub(self) -> None:
        await self._database.empty_its_log()

    def _write_soon(self) -> None:
        self._writing = self._writing or asyncio.create_task(self._write_all())

    async def _write_all(self) -> None:
        try:
            while self._waiting or self._to_announce:
                waiting, self._waiting = self._waiting, []
                signals, self._to_announce = self._to_announce, []
                await self._write(waiting, signals)
                if len(waiting) + len(self._waiting) > 1:
                    await asyncio.sleep(_GATHER_SECONDS)
        finally:
            self._writing = None

    async def _write(self, waiting: list[Waiting], signals: Sequence[Signal] = ()) -> None:
        failure: Exception | None = None
        try:
            changes = [change for change, _ in waiting]
            await self._database.write(partial(self._store, changes, signals))
        except (IntegrityError, StaleRevisionError):
            if len(waiting) > 1 or signals:  # One lost its race, and must not sink the rest.
                for one in waiting:
                    await self._write([one])
                await self._write([], signals)
                return
            failure = StaleRevisionError()
        except Exception as error:
            failure = error
        for stored in (stored for _, stored in waiting if not stored.done()):
            stored.set_exception(failure) if failure else stored.set_result(None)

    def _store(
        self, changes: list[Change], signals: Sequence[Signal], connection: sa.Connection
    ) -> None:
        now = {"stored_at": clock.now()}
        plain = Change.of(*(each for each in changes if not each.removed))
        for checked, removed, written, _ in [plain, *(each for each in changes if each.removed)]:
            # Every process takes its locks in the same order, so none waits in a circle.
            rows = [each._asdict() | now for each in sorted(checked, key=lambda each: each.place)]
            if new := [row for row in rows if row["revision"] == 1]:
                connection.execute(_ADD, new)
            later = [_revising(row) for row in rows if row["revision"] > 1]
            if later and connection.execute(_REVISE, later).rowcount != len(later):
                raise StaleRevisionError
            for prefix in removed:
                connection.execute(_REMOVE[len(prefix)], _its(prefix))
            if written:
                connection.execute(self._put, [each._asdict() | now for each in written])
        if self.signals:
            self.signals.send(connection, [*(c.signal for c in changes if c.signal), *signals])


def _its(place: Sequence[object]) -> dict[str, object]:
    return {f"its_{part}": value for part, value in zip(_PARTS, place, strict=False)}


def _revising(row: dict[str, object]) -> dict[str, object]:
    place = _its([row.pop(part) for part in _PARTS])
    return row | place | {"follows": row["revision"] - 1}  # type: ignore[operator]


def _found(
    query: sa.Executable, asked: Sequence[Sequence[object]], connection: sa.Connection
) -> list[Document]:
    return [Document(*row) for each in asked for row in connection.execute(query, _its(each))]
