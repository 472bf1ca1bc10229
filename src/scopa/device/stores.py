"""The stores, in the browser's database. Its rows, in format 1:

log, TABLE, LINE              an event
length, TABLE                 how many lines that log has
status, TABLE                 how the table stands, for its listings
awaited, TABLE                since when the table has awaited a bot or a deal
listing, TABLE, MATCH, DEVICE [summary, time]; a hidden one is left out
ever, TABLE, DEVICE           nothing: that device has had a listing there
document, DEVICE, KIND, KEY   [version, body, revision, time]
player                        the device's token
"""

import json
import secrets
import time
from collections.abc import AsyncGenerator, Callable, Collection
from contextlib import suppress

from scopa.app.ports import StoredDocument, StoredListing
from scopa.device.database import Database, Key
from scopa.tables.store import GREW, Entry, Notice, StaleRevisionError


class Logs:
    """Each tab is a process of its own. `broadcast` reaches the others' `receive`."""

    def __init__(self, database: Database, broadcast: Callable[[str], object]) -> None:
        self._database, self._broadcast = database, broadcast
        self._tab = secrets.token_hex(6)
        self._hear: Callable[[str, Notice], None] = lambda tab, notice: None

    async def append(self, entry: Entry) -> None:
        table, now = entry.table_id, time.time()
        put = head_rows(entry, now) | {("log", table, entry.number): entry.event}
        for device, number, summary, hidden in entry.listings:
            put["ever", table, device] = ""
            if not hidden:
                put["listing", table, number, device] = json.dumps([summary, now])
        removed: list[Key] = [("awaited", table), ("status", table)]
        if entry.relists:
            removed.append(("listing", table, entry.relists))
        before = str(entry.number - 1) if entry.number > 1 else None
        await self._database.write(put, removed, {("length", table): before})
        self.announce((GREW, table, entry.number))

    async def read(self, table_id: str, after: int = 0) -> list[str]:
        rows = await self._database.rows(("log", table_id), ("log", table_id, after + 1))
        return [event for _, event in rows]

    async def pages(self, table_id: str) -> AsyncGenerator[list[str], None]:
        if lines := await self.read(table_id):
            yield lines

    async def lengths(self, table_ids: Collection[str]) -> dict[str, int]:
        found = {each: await self._database.get(("length", each)) for each in table_ids}
        return {each: int(length) for each, length in found.items() if length}

    async def neglected(self, seconds: float) -> list[str]:
        rows = await self._database.rows(("awaited",))
        return [table for (_, table), at in rows if float(at) <= time.time() - seconds]

    def announce(self, notice: Notice) -> None:
        self._broadcast(json.dumps([self._tab, notice]))

    def listen(self, hear: Callable[[str, Notice], None]) -> None:
        self._hear = hear

    def receive(self, text: str) -> None:
        self._hear(*json.loads(text))


def head_rows(last: Entry, now: float) -> dict[Key, str]:
    """Return the rows that say how a table stands after its last line."""
    values = {"length": last.number, "awaited": last.awaited_since(now), "status": last.status}
    return {(kind, last.table_id): str(each) for kind, each in values.items() if each is not None}


class Devices:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def listings(self, device: str, most: int) -> list[StoredListing]:
        statuses = {key[1]: text for key, text in await self._database.rows(("status",))}
        mine = [
            StoredListing(table, number, *json.loads(text))._replace(status=statuses.get(table))
            for (_, table, number, owner), text in await self._database.rows(("listing",))
            if owner == device
        ]
        return sorted(mine, key=lambda each: (-each.updated_at, -each.match_number))[:most]

    async def hide(self, device: str, table_id: str) -> None:
        rows = await self._database.rows(("listing", table_id))
        await self._database.write(removed=[key for key, _ in rows if key[-1] == device])

    async def documents(self, device: str, kind: str) -> list[StoredDocument]:
        rows = await self._database.rows(("document", device, kind))
        mine = [StoredDocument(key[-1], *json.loads(text)) for key, text in rows]
        return sorted(mine, key=lambda each: -each.updated_at)

    async def document(self, device: str, kind: str, key: str) -> StoredDocument | None:
        text = await self._database.get(("document", device, kind, key))
        return StoredDocument(key, *json.loads(text)) if text else None

    async def count(self, device: str, kind: str) -> int:
        return await self._database.count(("document", device, kind))

    async def put(self, device: str, kind: str, document: StoredDocument) -> None:
        key = ("document", device, kind, document.key)
        old = await self._database.get(key)
        replaced = StoredDocument(document.key, *json.loads(old)).revision if old else 0
        if document.revision != replaced + 1:
            raise StaleRevisionError
        await self._database.write({key: json.dumps(document[1:])}, expected={key: old})

    async def discard(self, device: str, kind: str, key: str) -> None:
        await self._database.write(removed=[("document", device, kind, key)])


class NoCodes:
    """No other device could use a code."""

    async def renew(self, table_id: str, until: float) -> str | None:
        return None

    async def add(self, code: str, table_id: str, until: float) -> bool:
        return False

    async def find(self, code: str) -> str | None:
        return None


async def player_token(database: Database) -> str:
    """Return the device's token. It lies beside what it opens, so neither outlives the other."""
    key = ("player",)
    while (token := await database.get(key)) is None:
        with suppress(StaleRevisionError):  # Another tab was first.
            await database.write({key: secrets.token_hex(24)}, expected={key: None})
    return token
