"""What a device keeps of its reviews. All of it can be worked out again from the match."""

from typing import Any

from scopa.storage.devices import MOST_DOCUMENTS, Device
from scopa.tables.errors import LimitError
from scopa.tables.keys import digest

REVIEW, TRAITS = "review", "traits"
"""One deal's judgements so far; and for the portrait, a few numbers for each deal of a match."""
VERSION = 1
_CLEARED_AT_ONCE = MOST_DOCUMENTS // 20


def key_of(table: str, *numbers: int) -> str:
    return ".".join([digest(table)[:24], *map(str, numbers)])


async def fetch(device: Device, kind: str, key: str) -> Any:
    found = await device.document(kind, key)
    return found.body if found and found.version == VERSION else None


async def store(device: Device, kind: str, key: str, body: Any) -> None:
    """Keep `body`, and drop the oldest of its kind when there is no room."""
    try:
        await device.keep(kind, key, VERSION, body)
    except LimitError:
        for old in (await device.documents(kind))[-_CLEARED_AT_ONCE:]:
            await device.discard(kind, old.key)
        await device.keep(kind, key, VERSION, body)
