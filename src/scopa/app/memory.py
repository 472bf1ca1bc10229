"""The stores in memory, and an application that needs nothing else. All is lost when it ends."""

import time
from collections import defaultdict
from collections.abc import (
    AsyncGenerator,
    AsyncIterator,
    Callable,
    Collection,
    Iterable,
    Mapping,
    Sequence,
)
from contextlib import asynccontextmanager

from scopa.app.context import App
from scopa.app.inline import InlineBots, InlineWorker
from scopa.app.ports import StoredDocument, StoredListing
from scopa.tables.service import TableService
from scopa.tables.store import Entry, Notice, StaleRevisionError


@asynccontextmanager
async def in_memory() -> AsyncIterator[App]:
    devices, bots, worker = MemoryDevices(), InlineBots(), InlineWorker()
    async with TableService(logs := MemoryLogs(devices), bots) as tables:
        yield App(
            tables=tables,
            bots=bots,
            devices=devices,
            profiles=MemoryProfiles(logs, devices),
            codes=MemoryCodes(),
            chores=worker,
            files=worker,
            hints=worker,
            reviews=worker,
        )


class MemoryDevices:
    def __init__(self) -> None:
        self.listed: dict[tuple[str, str, int], StoredListing] = {}
        """By device, table and match. A hidden one is left out."""
        self.ever_listed: set[tuple[str, str]] = set()
        self.statuses: dict[str, str | None] = {}
        self.kept: dict[tuple[str, str], dict[str, StoredDocument]] = defaultdict(dict)

    def relist(self, entry: Entry) -> None:
        """Apply what a line of a log changes in the lists."""
        self.unlist(lambda device, *match: match == (entry.table_id, entry.relists))
        for device, number, summary, hidden in entry.listings:
            self.ever_listed.add((device, entry.table_id))
            self.listed.pop(place := (device, entry.table_id, number), None)
            if not hidden:
                self.listed[place] = StoredListing(entry.table_id, number, summary, time.time())

    async def listings(self, device: str, most: int) -> list[StoredListing]:
        mine = [each for (owner, *_), each in self.listed.items() if owner == device]
        mine = sorted(mine, key=lambda each: each.updated_at)[::-1][:most]
        return [each._replace(status=self.statuses[each.table_id]) for each in mine]

    async def hide(self, device: str, table_id: str) -> None:
        self.unlist(lambda owner, table, number: (owner, table) == (device, table_id))

    async def documents(self, device: str, kind: str) -> list[StoredDocument]:
        mine = self.kept[device, kind].values()
        return sorted(mine, key=lambda each: each.updated_at, reverse=True)

    async def document(self, device: str, kind: str, key: str) -> StoredDocument | None:
        return self.kept[device, kind].get(key)

    async def count(self, device: str, kind: str) -> int:
        return len(self.kept[device, kind])

    async def put(self, device: str, kind: str, document: StoredDocument) -> None:
        old = self.kept[device, kind].get(document.key)
        if document.revision != (old.revision if old else 0) + 1:
            raise StaleRevisionError
        self.kept[device, kind][document.key] = document

    async def discard(self, device: str, kind: str, key: str) -> None:
        self.kept[device, kind].pop(key, None)

    def unlist(self, matches: Callable[[str, str, int], bool]) -> None:
        self.listed = {at: each for at, each in self.listed.items() if not matches(*at)}


class MemoryLogs:
    def __init__(self, devices: MemoryDevices) -> None:
        self._devices = devices
        self.lines: dict[str, list[str]] = {}
        self.awaited_since: dict[str, float] = {}

    async def append(self, entry: Entry) -> None:
        if entry.number != len(self.lines.get(entry.table_id, ())) + 1:
            raise StaleRevisionError
        self.lines.setdefault(entry.table_id, []).append(entry.event)
        self.awaited_since.pop(entry.table_id, None)
        if (since := entry.awaited_since(time.time())) is not None:
            self.awaited_since[entry.table_id] = since
        self._devices.statuses[entry.table_id] = entry.status
        if entry.relists or entry.listings:
            self._devices.relist(entry)

    async def read(self, table_id: str, after: int = 0) -> list[str]:
        return self.lines.get(table_id, [])[after:]

    async def pages(self, table_id: str) -> AsyncGenerator[list[str], None]:
        if lines := await self.read(table_id):
            yield lines

    async def lengths(self, table_ids: Collection[str]) -> dict[str, int]:
        return {each: len(self.lines[each]) for each in table_ids if each in self.lines}

    async def neglected(self, seconds: float) -> list[str]:
        return [each for each, at in self.awaited_since.items() if at <= time.time() - seconds]

    def announce(self, notice: Notice) -> None:
        """Tell nobody: no other process shares this memory."""

    def listen(self, hear: Callable[[str, Notice], None]) -> None:
        """Hear nothing, for the same reason."""


class MemoryProfiles:
    def __init__(self, logs: MemoryLogs, devices: MemoryDevices) -> None:
        self._logs, self._devices = logs, devices

    async def table_ids(self, device: str) -> list[str]:
        ever = self._devices.ever_listed
        return [table for table in self._logs.lines if (device, table) in ever]

    async def documents(self, device: str) -> list[tuple[str, StoredDocument]]:
        kinds = (
            (kind, kept) for (owner, kind), kept in self._devices.kept.items() if owner == device
        )
        return sorted((kind, each) for kind, kept in kinds for each in kept.values())

    async def add_table(
        self, lines: Iterable[str], last: Entry, device: str, listed: Sequence[StoredListing]
    ) -> None:
        await self._logs.append(last._replace(number=1, relists=None, listings=()))
        self._logs.lines[last.table_id] = list(lines)
        self._devices.ever_listed.add((device, last.table_id))
        self._devices.listed |= {
            (device, each.table_id, each.match_number): each for each in listed
        }

    async def rewrite(
        self, table_id: str, lines: Mapping[int, str], edit_summary: Callable[[str], str]
    ) -> None:
        self._expect(table_id, max(lines) - 1)
        edited = {**dict(enumerate(self._logs.lines[table_id], 1)), **lines}
        self._logs.lines[table_id] = list(edited.values())
        for place, each in self._devices.listed.items():
            if each.table_id == table_id:
                self._devices.listed[place] = each._replace(summary=edit_summary(each.summary))

    async def remove_table(self, table_id: str, length: int) -> None:
        self._expect(table_id, length)
        self._logs.lines.pop(table_id, None)
        self._logs.awaited_since.pop(table_id, None)
        self._devices.unlist(lambda owner, table, number: table == table_id)

    async def erase(self, device: str) -> None:
        devices = self._devices
        devices.unlist(lambda owner, table, number: owner == device)
        devices.ever_listed = {each for each in devices.ever_listed if each[0] != device}
        for place in [place for place in devices.kept if place[0] == device]:
            del devices.kept[place]

    def _expect(self, table_id: str, length: int) -> None:
        if len(self._logs.lines.get(table_id, ())) != length:
            raise StaleRevisionError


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
