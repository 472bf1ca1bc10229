"""The store, in the browser's database. Its rows, in format 2:

stored, OWNER, KIND, KEY   a document's other fields
due, OWNER, KIND, KEY      its `due_at`, if it has one
player                     the device's token
"""

import json
import secrets
from collections.abc import Callable, Iterable, Sequence

from scopa.app.core.store import Change, Document, Place, Signal, StaleRevisionError, Store
from scopa.device.database import Database, Key
from scopa.tables.clock import clock

_STORED, _DUE = "stored", "due"


class DeviceStore(Store):
    """Each tab is a process of its own. `broadcast` reaches the others' `receive`."""

    def __init__(self, database: Database, broadcast: Callable[[str], object]) -> None:
        super().__init__()
        self._database, self._broadcast, self._tab = database, broadcast, secrets.token_hex(6)

    async def read(self, owner: str, kind: str, after: str = "") -> list[Document]:
        rows = await self._database.rows(
            (_STORED, owner, kind), (_STORED, owner, kind, f"{after} ")
        )
        return [Document(*key[1:], *json.loads(text)) for key, text in rows]

    async def get_many(self, places: Sequence[Place]) -> dict[Place, Document]:
        texts = await self._database.get(*((_STORED, *place) for place in places))
        found = zip(places, texts, strict=True)
        return {place: Document(*place, *json.loads(text)) for place, text in found if text}

    async def count(self, owner: str, kind: str) -> int:
        return await self._database.count((_STORED, owner, kind))

    async def due(self, before: float) -> list[str]:
        return [key[1] for key, at in await self._database.rows((_DUE,)) if float(at) <= before]

    async def write(self, change: Change) -> None:
        checked, removed, written, signal = change
        keys = [(_STORED, *each.place) for each in checked]
        texts = await self._database.get(*keys)
        for new, text in zip(checked, texts, strict=True):
            if (
                new.revision
                != (Document(*new.place, *json.loads(text)).revision if text else 0) + 1
            ):
                raise StaleRevisionError
        left = [d for d in checked if not any(d.place[: len(each)] == each for each in removed)]
        gone = [(row, *each) for each in removed for row in (_STORED, _DUE)]
        gone += [(_DUE, *each.place) for each in checked]
        expected = dict(zip(keys, texts, strict=True))
        await self._database.write(rows_of([*left, *written]), gone, expected)
        if signal:
            self.announce(signal)

    def announce(self, signal: Signal) -> None:
        self._broadcast(json.dumps([self._tab, signal]))

    def receive(self, text: str) -> None:
        self.hear(*json.loads(text))


def rows_of(documents: Iterable[Document]) -> dict[Key, str]:
    rows, now = {}, clock.now()
    for each in documents:
        rows[_STORED, *each.place] = json.dumps(each._replace(stored_at=now)[3:])
        if each.due_at is not None:
            rows[_DUE, *each.place] = str(each.due_at)
    return rows
