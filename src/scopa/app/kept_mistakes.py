"""The mistakes that a device keeps to try again. Each holds its position, and needs no table."""

import json
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from scopa import records
from scopa.app.devices import Device, Document
from scopa.app.wire.coach import DecisionInfo
from scopa.coach.repetition import Schedule
from scopa.engine.match import Match, Past
from scopa.tables.errors import LimitError, NotFoundError
from scopa.tables.keys import digest
from scopa.tables.store import StaleRevisionError

KIND, VERSION = "mistake", 1
MOST_FROM_A_DEAL = 3
MOST_KEPT = 300
"""Three devices' mistakes together still fit in one."""


class Mistake(NamedTuple):
    key: str
    loss: float
    schedule: Schedule


async def listed(device: Device) -> list[Mistake]:
    """Return them all, the latest changed first."""
    return [
        Mistake(each.key, each.body["loss"], _schedule(each.body))
        for each in await device.documents(KIND)
        if each.version <= VERSION
    ]


async def add(device: Device, match: Match, index: int, decisions: Sequence[DecisionInfo]) -> None:
    """Keep the costliest mistakes of one deal. One that is kept already keeps its schedule."""
    explained = [each for each in decisions if each.fault not in (None, "unexplained")]
    positions = match.deals[index].positions()
    past = Past(0, (), match.deals[:index], match.results[:index])
    for decision in sorted(explained, key=lambda each: -each.loss)[:MOST_FROM_A_DEAL]:
        deal = positions[decision.play]
        key = digest(" ".join([*deal.setup.deck, *(str(play.move) for play in deal.plays)]))[:24]
        if await device.document(KIND, key):
            continue
        await _make_room(device)
        record = json.loads(records.to_text(records.Record(Match(deal, past))))
        body = {"record": record, "loss": decision.loss, **_fields(Schedule())}
        with suppress(StaleRevisionError, LimitError):  # The review must not fail for this.
            await device.keep(KIND, key, VERSION, body)


async def position(device: Device, key: str) -> Match:
    """Return the match as it stood before the mistake."""
    record = _body(await device.document(KIND, key))["record"]
    return records.from_bytes(json.dumps(record).encode(), KIND).match


async def schedule(device: Device, key: str) -> Schedule:
    return _schedule(_body(await device.document(KIND, key)))


async def answer(device: Device, key: str, today: date, is_right: bool) -> Schedule:
    def answered(old: Document | None) -> Any:
        return _body(old) | _fields(_schedule(_body(old)).after(today, is_right))

    if not (kept := await schedule(device, key)).is_due(today):
        return kept  # Storing it again would make it win over a later answer in a backup.
    return _schedule((await device.update(KIND, key, VERSION, answered)).body)


async def _make_room(device: Device) -> None:
    """Drop what is learnt first, then the cheapest of those never tried, then the oldest."""

    def worth(mistake: Mistake) -> tuple[bool, bool, float]:
        is_tried = mistake.schedule.due is not None
        return not mistake.schedule.is_learnt, is_tried, 0 if is_tried else mistake.loss

    best_first = sorted(await listed(device), key=worth, reverse=True)
    for mistake in best_first[MOST_KEPT - 1 :]:
        await device.discard(KIND, mistake.key)


def _body(document: Document | None) -> Any:
    if document is None or document.version > VERSION:
        raise NotFoundError("mistakes.unknown")
    return document.body


def _schedule(body: Any) -> Schedule:
    return Schedule(body["right"], date.fromisoformat(body["due"]) if body["due"] else None)


def _fields(schedule: Schedule) -> dict[str, object]:
    return {"right": schedule.right, "due": str(schedule.due) if schedule.due else None}
