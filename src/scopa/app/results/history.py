"""Finding matches: a player's, a table's, and one by its address."""

import json
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

from scopa import records
from scopa.app.core.context import App
from scopa.app.core.ports import run_if
from scopa.app.players.player import Player
from scopa.app.results import kinds
from scopa.app.results.kinds import RECORD, RESULT, Result
from scopa.app.results.names import named_players
from scopa.app.tables.live import logs
from scopa.records import Record
from scopa.tables.errors import NotFoundError


class Found(NamedTuple):
    record: Record
    """Only its finished deals may be shown or written."""
    rules_name: str | None
    table: str
    """Where it was played. With its number, that names it on every host."""
    own: int | None
    """The caller's own seat."""


SOURCES: dict[str, Callable[[Player, str], Awaitable[Found]]] = {}
"""How to find the matches that another feature keeps, by the start of their ids."""


async def results_of(me: Player) -> list[Result]:
    """Return a player's finished matches, the latest first."""
    return [each for each in await kinds.owned_by(me.store, me.id) if each.winner is not None]


async def matches_of(me: Player) -> list[Result]:
    """Return those, and the matches that go on."""
    live = [each.match.seen_by(me.id) for each, _ in await logs.listed(me.store, me.id)]
    found = [*(each for each in live if not each.id), *await kinds.owned_by(me.store, me.id)]
    return sorted(found, key=lambda each: (each.at, each.number), reverse=True)


async def results_at(app: App, table_id: str) -> list[Result]:
    """Return a table's finished matches, the latest first, even once it has expired."""
    found = await kinds.owned_by(app.store, table_id) if logs.is_table_id(table_id) else []
    return sorted(found, key=lambda each: -each.number)


async def find_match(app: App, id: str, number: int, me: Player | None) -> Found:
    """Return a table's match, finished or not, or one that a player keeps elsewhere."""
    for start, find in SOURCES.items():
        if me and id.startswith(start) and number == 1:
            return await find(me, id)
    if found := await _finished(app, id, number, me):
        return found
    try:
        table = await app.tables.table(id)
    except NotFoundError:
        copies = await kinds.owned_by(me.store, me.id) if me else []
        for copy in copies:
            is_it = (copy.table, copy.number) == (id, number)
            if is_it and (found := await _finished(app, copy.address, number, me)):
                return found
        raise
    if not table.latest or number != table.match_number:
        raise NotFoundError("table.no_such_match", number=number)
    return _found(kinds.result_of(table), kinds.nameless_record(table.latest), me)


async def _finished(app: App, address: str, number: int, me: Player | None) -> Found | None:
    places = [(address, kind, kinds.numbered(number)) for kind in (RESULT, RECORD)]
    if not logs.is_table_id(address) or len(stored := await app.store.get_many(places)) < 2:
        return None
    (result,), text = kinds.read_all([stored[places[0]]]), stored[places[1]].body
    record = await run_if(len(text) > logs.LONG, app.chores, partial(read_record, text))
    return _found(result, record, me)


@lru_cache(16)  # A review asks again for each of its slices.
def read_record(text: str) -> Record:
    return records.from_json(json.loads(text))


def _found(result: Result, record: Record, me: Player | None) -> Found:
    own = result.own if result.copy else me and result.seen_by(me.id).own
    record = replace(record, players=named_players(result.names, result.bots))
    return Found(record, result.rules_name, result.table, own if isinstance(own, int) else None)
