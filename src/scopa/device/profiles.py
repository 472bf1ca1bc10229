"""All that the player has in the browser's database. `stores` lists its rows."""

import json
import time
from collections.abc import Callable, Iterable, Mapping, Sequence

from scopa.app.ports import StoredDocument, StoredListing
from scopa.device.database import Database, Key
from scopa.device.stores import head_rows
from scopa.tables.store import Entry

_OF_A_TABLE = ("log", "length", "status", "awaited", "listing", "ever")


class Profiles:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def table_ids(self, device: str) -> list[str]:
        return [table for _, table, _ in await self._keys_of("ever", device)]

    async def documents(self, device: str) -> list[tuple[str, StoredDocument]]:
        rows = await self._database.rows(("document", device))
        return [(kind, StoredDocument(key, *json.loads(text))) for (*_, kind, key), text in rows]

    async def add_table(
        self, lines: Iterable[str], last: Entry, device: str, listed: Sequence[StoredListing]
    ) -> None:
        table = last.table_id
        put = _log_rows(table, enumerate(lines, 1))
        put |= head_rows(last, time.time()) | {("ever", table, device): ""}
        for _, number, summary, updated_at, _ in listed:
            put["listing", table, number, device] = json.dumps([summary, updated_at])
        await self._database.write(put, expected={("length", table): None})

    async def rewrite(
        self, table_id: str, lines: Mapping[int, str], edit_summary: Callable[[str], str]
    ) -> None:
        put = _log_rows(table_id, lines.items()) | {("length", table_id): str(max(lines))}
        for key, text in await self._database.rows(("listing", table_id)):
            summary, updated_at = json.loads(text)
            put[key] = json.dumps([edit_summary(summary), updated_at])
        await self._database.write(put, expected={("length", table_id): str(max(lines) - 1)})

    async def remove_table(self, table_id: str, length: int) -> None:
        await self._database.write(
            removed=[(kind, table_id) for kind in _OF_A_TABLE],
            expected={("length", table_id): str(length) if length else None},
        )

    async def erase(self, device: str) -> None:
        listed = await self._keys_of("listing", device) + await self._keys_of("ever", device)
        await self._database.write(removed=[*listed, ("document", device)])

    async def _keys_of(self, kind: str, device: str) -> list[Key]:
        return [key for key, _ in await self._database.rows((kind,)) if key[-1] == device]


def _log_rows(table_id: str, lines: Iterable[tuple[int, str]]) -> dict[Key, str]:
    return {("log", table_id, number): line for number, line in lines}
