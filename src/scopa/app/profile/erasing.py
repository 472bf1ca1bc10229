"""Erasing a player. If it is cut short, asking again finishes it."""

import json
from contextlib import suppress
from functools import partial

from scopa.app.context import App
from scopa.tables import erasure, events
from scopa.tables.errors import NotFoundError, StoreError
from scopa.tables.listings import Summary
from scopa.tables.store import StaleRevisionError


async def erase(app: App, device: str) -> None:
    """Delete the tables that only `device` knew, its name at the others, and all that it kept."""
    for table_id in await app.profiles.table_ids(device):
        while True:
            with suppress(StaleRevisionError):  # Someone played meanwhile.
                with suppress(NotFoundError):  # Another tab has removed it.
                    await _erase_at(app, device, table_id)
                break
    await app.profiles.erase(device)


async def _erase_at(app: App, device: str, table_id: str) -> None:
    rooms = app.tables.rooms
    log, length = await _people_at(app, table_id)
    if not erasure.is_shared(log, device):
        await app.profiles.remove_table(table_id, length)
        if room := rooms.held.get(table_id):
            rooms.drop(room)
        return
    with suppress(NotFoundError, StoreError):  # A log that no longer replays is rewritten too.
        room = await rooms.get(table_id)
        for _ in room.table.seats:
            await rooms.change(room, partial(erasure.leave, device=device))
    log, length = await _people_at(app, table_id)
    if (edited := erasure.without(log, device)) != log:
        names = _names(log) - _names(edited)
        lines = {line: events.encode(event) for line, event in edited.items() if event != log[line]}
        lines[length + 1] = events.encode(events.Erased())
        await app.profiles.rewrite(table_id, lines, partial(_without_names, names))
        if room := rooms.held.get(table_id):
            await rooms.catch_up(room)


async def _people_at(app: App, table_id: str) -> tuple[erasure.Log, int]:
    """Return what a table's log says of people, and its length."""
    log: dict[int, events.Event] = {}
    length = 0
    async for lines in app.tables.rooms.store.pages(table_id):
        for number, event in enumerate(map(events.decode, lines), length + 1):
            if isinstance(event, erasure.ABOUT_PEOPLE):
                log[number] = event
        length += len(lines)
    return log, length


def _names(log: erasure.Log) -> set[str]:
    return {event.name for event in log.values() if isinstance(event, events.SatDown)}


def _without_names(names: set[str], text: str) -> str:
    summary = Summary.read(text)
    left = [erasure.ERASED_NAME if name in names else name for name in summary.names]
    return json.dumps(summary._replace(names=left)._asdict())
