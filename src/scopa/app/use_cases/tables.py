"""Opening a table, looking at it, and playing."""

import time
from dataclasses import asdict
from functools import partial
from typing import Any

from scopa.app.context import App
from scopa.app.crowding import with_view
from scopa.app.presenters.history import past_match
from scopa.app.presenters.state import table_state
from scopa.app.reading import read_player, read_rules
from scopa.app.registry import use_case
from scopa.app.wire.feed import Poll, Polled, Reacted
from scopa.app.wire.state import PastMatch, TableState
from scopa.app.wire.tables import (
    GoOn,
    MoveRequest,
    NewTable,
    OpenedTable,
    React,
    SettingsChange,
    TakeBack,
)
from scopa.engine.fair_shuffle import commit
from scopa.engine.seating import Seating
from scopa.tables import lesson
from scopa.tables.events import Settings
from scopa.tables.keys import digest
from scopa.tables.room import Snapshot
from scopa.tables.table import Table


@use_case
async def open_table(app: App, body: NewTable, device: str | None = None) -> OpenedTable:
    rules, seating = read_rules(body.rules), Seating(len(body.seats), body.teams)
    opened = await app.tables.open(
        rules,
        [read_player(player, app.bots.own) for player in body.seats],
        seating.teams,
        settings=Settings(**_given(body.settings or SettingsChange())),
        rules_name=body.rules_name,
        device=device,
    )
    return _opened(*opened)


@use_case
async def open_lesson(app: App, device: str | None = None) -> OpenedTable:
    return _opened(*await app.tables.open(lesson.RULES, lesson.BOTS, device=device, lesson=True))


@use_case
async def look(app: App, id: str, token: str | None = None) -> TableState:
    return await state_of(app, *await app.tables.look(id, token))


async def poll(app: App, id: str, body: Poll) -> Polled:
    """Stand in for a feed where no socket gets through. Only a server needs this."""
    hello = body.hello
    snapshot, said = await app.tables.poll(id, () if hello.idle else hello.tokens(), body.since)
    shown = snapshot.table.seat_with(digest(hello.token)) if hello.token else None
    reactions = [Reacted(type="reaction", seat=seat, reaction=phrase) for seat, phrase in said]
    state = await state_of(app, snapshot, shown)
    return Polled(state=state, reactions=reactions, time=time.time())


@use_case
async def past_matches(app: App, id: str) -> list[PastMatch]:
    matches = (await app.tables.table(id)).matches
    return await app.chores.run(lambda: [past_match(game) for game in reversed(matches)])


@use_case
async def move(app: App, id: str, body: MoveRequest, token: str | None = None) -> TableState:
    snapshot = await app.tables.move(id, token, body.seq, body.move)
    return await state_of(app, snapshot, snapshot.table.viewer(token))


@use_case
async def take_back(app: App, id: str, body: TakeBack, token: str | None = None) -> TableState:
    snapshot = await app.tables.take_back(id, token, body.seq)
    return await state_of(app, snapshot, snapshot.table.viewer(token))


@use_case
async def go_on(app: App, id: str, body: GoOn, token: str | None = None) -> TableState:
    snapshot = await app.tables.go_on(id, token, body.match_number, body.deal_number, body.entropy)
    return await state_of(app, snapshot, snapshot.table.viewer(token))


@use_case
async def change_settings(
    app: App, id: str, body: SettingsChange, token: str | None = None
) -> None:
    await app.tables.change_settings(id, token, **_given(body))


@use_case
async def react(app: App, id: str, body: React, token: str | None = None) -> None:
    await app.tables.look(id, token)
    await app.tables.react(id, token, body.reaction)


async def state_of(app: App, snapshot: Snapshot, seat: int | None) -> TableState:
    """Gather what a state shows beside the table itself, and present it."""
    table = snapshot.table
    levels = {each.bot for each in table.seats if each.bot}
    notes = {
        level: note
        for level in levels
        if (note := app.bots.note(level, table.rules, table.seating))
    }
    present = partial(
        table_state, snapshot, seat, seconds_left=snapshot.seconds_left(), notes=notes
    )
    return await with_view(app, table, seat, present)


def _given(change: SettingsChange) -> dict[str, Any]:
    return {name: value for name, value in asdict(change).items() if value is not None}


def _opened(table: Table, host_token: str) -> OpenedTable:
    return OpenedTable(id=table.id, host_token=host_token, commitment=commit(table.next_secret))
