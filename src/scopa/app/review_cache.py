"""What a device keeps of its reviews. All of it can be worked out again from the match."""

from collections.abc import Callable
from typing import Any

from scopa.app.devices import MOST_DOCUMENTS, Device, Document
from scopa.tables.errors import LimitError
from scopa.tables.keys import digest

REVIEW, TRAITS = "review", "traits"
"""One deal's judgements so far; and for the portrait, a few numbers for each deal of a match."""
VERSIONS = {REVIEW: 2, TRAITS: 1}
_CLEARED_AT_ONCE = MOST_DOCUMENTS // 20


def key_of(table: str, *numbers: int) -> str:
    return ".".join([digest(table)[:24], *map(str, numbers)])


async def fetch(device: Device, kind: str, key: str) -> Any:
    return _body(kind, await device.document(kind, key))


async def update(device: Device, kind: str, key: str, change: Callable[[Any], Any]) -> None:
    """Keep what `change` makes of a body, and drop the oldest of its kind when there is no room."""
    try:
        await device.update(kind, key, VERSIONS[kind], lambda old: change(_body(kind, old)))
    except LimitError:
        for oldest in (await device.documents(kind))[-_CLEARED_AT_ONCE:]:
            await device.discard(kind, oldest.key)
        await device.update(kind, key, VERSIONS[kind], lambda old: change(_body(kind, old)))


def _body(kind: str, document: Document | None) -> Any:
    return document.body if document and document.version == VERSIONS[kind] else None
