"""The browser's IndexedDB, as an ordered map from keys to texts: `frontend/site/database.ts`."""

import json
import logging
from collections.abc import Awaitable, Mapping, Sequence
from typing import Any, Protocol, TypeAlias

from scopa.app.core.store import StaleRevisionError
from scopa.tables.errors import StoreError

Key: TypeAlias = tuple[Any, ...]
"""Texts and whole numbers. The first names the kind of row."""

_log = logging.getLogger(__name__)


class Connection(Protocol):
    """The JavaScript object. Everything crosses as JSON."""

    def read(self, query: str) -> Awaitable[str]: ...

    def get(self, keys: str) -> Awaitable[str]: ...

    def count(self, prefix: str) -> Awaitable[str]: ...

    def write(self, change: str) -> Awaitable[str]: ...


class Database:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def rows(self, prefix: Key, start: Key | None = None) -> list[tuple[Key, str]]:
        """Return the rows whose keys begin with `prefix`, in order, from the key `start`."""
        found = await _answer(self._connection.read(json.dumps([prefix, start or prefix])))
        return [(tuple(key), text) for key, text in found]

    async def get(self, *keys: Key) -> list[str | None]:
        return list(await _answer(self._connection.get(json.dumps(keys)))) if keys else []

    async def count(self, prefix: Key) -> int:
        return int(await _answer(self._connection.count(json.dumps(prefix))))

    async def write(
        self,
        put: Mapping[Key, str],
        removed: Sequence[Key] = (),
        expected: Mapping[Key, str | None] | None = None,
    ) -> None:
        """Remove the rows under some prefixes, then put others: all on disk, or none.

        Raises `StaleRevisionError` unless each key of `expected` holds that text, or None.
        """
        change = {
            "put": [*put.items()],
            "removed": removed,
            "expected": [*(expected or {}).items()],
        }
        match await _answer(self._connection.write(json.dumps(change))):
            case "stale":
                raise StaleRevisionError
            case "full":
                raise StoreError("device.storage_full")


async def _answer(asked: Awaitable[str]) -> Any:
    try:
        return json.loads(await asked)
    except Exception as error:  # Whatever JavaScript throws.
        _log.warning("The browser's database failed: %s", error)
        raise StoreError("device.storage_failed") from None
