"""The stores in memory, and an application that needs nothing else. All is lost when it ends."""

import time
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager

from scopa.app.context import App
from scopa.app.inline import InlineBots, InlineWorker
from scopa.app.ports import StoredDocument, StoredListing
from scopa.tables.service import TableService
from scopa.tables.store import Entry, Notice, StaleRevisionError


@asynccontextmanager
async def in_memory() -> AsyncIterator[App]:
    devices, bots, worker = MemoryDevices(), InlineBots(), InlineWorker()
    async with TableService(MemoryLogs(devices), bots) as tables:
        yield App(
            tables=tables,
            bots=bots,
            devices=devices,
            codes=MemoryCodes(),
            chores=worker,
            hints=worker,
            reviews=worker,
        )


class MemoryDevices:
    def __init__(self) -> None:
        self._listings: dict[tuple[str, str, int], StoredListing] = {}
        """By device, table and match. A hidden one is left out."""
        self.statuses: dict[str, str | None] = {}
        self._documents: dict[tuple[str, str], dict[str, StoredDocument]] = defaultdict(dict)

    def relist(self, entry: Entry) -> None:
        """Apply what a line of a log changes in the lists."""
        self._unlist(lambda device, *match: match == (entry.table_id, entry.relists))
        for device, number, summary, hidden in entry.listings:
            self._listings.pop(place := (device, entry.table_id, number), None)
            if not hidden:
                self._listings[place] = StoredListing(entry.table_id, number, summary, time.time())

    async def listings(self, device: str, most: int) -> list[StoredListing]:
        mine = [each for (owner, *_), each in self._listings.items() if owner == device]
        return [each._replace(status=self.statuses[each.table_id]) for each in mine[::-1][:most]]

    async def hide(self, device: str, table_id: str) -> None:
        self._unlist(lambda owner, table, number: (owner, table) == (device, table_id))

    async def documents(self, device: str, kind: str) -> list[StoredDocument]:
        mine = self._documents[device, kind].values()
        return sorted(mine, key=lambda each: each.updated_at, reverse=True)

    async def document(self, device: str, kind: str, key: str) -> StoredDocument | None:
        return self._documents[device, kind].get(key)

    async def count(self, device: str, kind: str) -> int:
        return len(self._documents[device, kind])

    async def put(self, device: str, kind: str, document: StoredDocument) -> None:
        old = self._documents[device, kind].get(document.key)
        if document.revision != (old.revision if old else 0) + 1:
            raise StaleRevisionError
        self._documents[device, kind][document.key] = document

    async def discard(self, device: str, kind: str, key: str) -> None:
        self._documents[device, kind].pop(key, None)

    def _unlist(self, matches: Callable[[str, str, int], bool]) -> None:
        self._listings = {at: each for at, each in self._listings.items() if not matches(*at)}


class MemoryLogs:
    def __init__(self, devices: MemoryDevices) -> None:
        self._devices = devices
        self._logs: dict[str, list[str]] = {}
        self._awaited_since: dict[str, float] = {}

    async def append(self, entry: Entry) -> None:
        if entry.number != len(self._logs.get(entry.table_id, ())) + 1:
            raise StaleRevisionError
        self._logs.setdefault(entry.table_id, []).append(entry.event)
        self._awaited_since.pop(entry.table_id, None)
        if (since := entry.awaited_since(time.time())) is not None:
            self._awaited_since[entry.table_id] = since
        self._devices.statuses[entry.table_id] = entry.status
        if entry.relists or entry.listings:
            self._devices.relist(entry)

    async def read(self, table_id: str, after: int = 0) -> list[str]:
        return self._logs.get(table_id, [])[after:]

    async def lengths(self, table_ids: Collection[str]) -> dict[str, int]:
        return {each: len(self._logs[each]) for each in table_ids if each in self._logs}

    async def neglected(self, seconds: float) -> list[str]:
        return [each for each, at in self._awaited_since.items() if at <= time.time() - seconds]

    def announce(self, notice: Notice) -> None:
        """Tell nobody: no other process shares this memory."""

    def listen(self, hear: Callable[[str, Notice], None]) -> None:
        """Hear nothing, for the same reason."""


class MemoryCodes:
    def __init__(self) -> None:
        self._codes: dict[str, tuple[str, float]] = {}

    async def renew(self, table_id: str, until: float) -> str | None:
        for code in self._codes:
            if await self.find(code) == table_id:
                self._codes[code] = table_id, until
                return code
        return None

    async def add(self, code: str, table_id: str, until: float) -> bool:
        if is_free := await self.find(code) is None:
            self._codes[code] = table_id, until
        return is_free

    async def find(self, code: str) -> str | None:
        table_id, until = self._codes.get(code, (None, 0))
        return table_id if until > time.time() else None
