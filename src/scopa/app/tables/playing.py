"""Opening a table, looking at it, and playing."""

from dataclasses import replace
from functools import partial

from scopa.app.core.context import App
from scopa.app.core.operations import Bearer, Limit, operation
from scopa.app.core.wire import Written, given
from scopa.app.players.player import Player
from scopa.app.rules.reading import read_player, read_rules
from scopa.app.tables.feed_wire import Poll, Polled, Reacted
from scopa.app.tables.live.room import Snapshot
from scopa.app.tables.state import state_of
from scopa.app.tables.state_wire import TableState
from scopa.app.tables.wire import (
    GoOn,
    MoveRequest,
    NewLesson,
    NewTable,
    OpenedTable,
    React,
    SettingsChange,
    TakeBack,
)
from scopa.engine.fair_shuffle import commit
from scopa.engine.seating import Seating
from scopa.records.shapes import to_json
from scopa.tables import host, lesson, play
from scopa.tables import take_back as undoing
from scopa.tables.clock import clock
from scopa.tables.keys import digest
from scopa.tables.lesson_deal import teachable
from scopa.tables.presence import Attendance
from scopa.tables.settings import Settings
from scopa.tables.table import Table

NEW_TABLES = Limit("limit.new_tables", "table_burst", "tables_per_minute", "accepted")
_REACTIONS = Limit("limit.reactions", "reaction_burst", "reactions_per_minute", "accepted", "token")


@operation("POST /api/tables", limit=NEW_TABLES)
async def open_table(app: App, me: Player | None, body: NewTable) -> OpenedTable:
    rules, seating = read_rules(body.rules), Seating(len(body.seats), body.teams)
    opened = await app.tables.open(
        rules,
        [read_player(player, app.bots.own) for player in body.seats],
        seating.teams,
        settings=Settings(**given(body.settings or SettingsChange())),
        rules_name=body.rules_name,
        device=me.device if me else None,
    )
    return _opened(*opened)


@operation("POST /api/lessons", limit=NEW_TABLES)
async def open_lesson(app: App, me: Player | None, body: NewLesson) -> OpenedTable:
    """Open the guided deal of a game. It begins when the learner sits down."""
    rules = await app.chores.run(partial(teachable, read_rules(body.rules)))
    device = me.device if me else None
    return _opened(*await app.tables.open(rules, lesson.BOTS, device=device, lesson=True))


@operation("GET /api/tables/{id}")
async def look(app: App, by: Bearer) -> Written[TableState]:
    """The table as the token's seat sees it; with no token, as a spectator does."""
    return await state_of(app, *await app.tables.look(*by))


@operation("POST /api/tables/{id}/poll", server_only=True)
async def poll(app: App, id: str, body: Poll) -> Written[Polled]:
    """What the socket would have said, for a network that blocks it."""
    hello = body.hello
    snapshot, said = await app.tables.poll(id, () if hello.idle else hello.tokens(), body.since)
    shown = snapshot.table.seat_with(digest(hello.token)) if hello.token else None
    reactions = [Reacted(type="reaction", seat=seat, reaction=phrase) for seat, phrase in said]
    state = await state_of(app, snapshot, shown)
    return Written(f'{{"state":{state},"reactions":{to_json(reactions)},"time":{clock.now()}}}')


@operation("POST /api/tables/{id}/moves")
async def move(app: App, by: Bearer, body: MoveRequest) -> Written[TableState]:
    """Play a card. The reply comes once the move is stored; 409 if the game has moved on."""
    played = await app.tables.act(
        *by, lambda table: play.move(table, by.token, body.seq, body.move)
    )
    return await _as_seen(app, played, by)


@operation("POST /api/tables/{id}/take-back")
async def take_back(app: App, by: Bearer, body: TakeBack) -> Written[TableState]:
    """Against bots alone, undo your last move of this deal. The match then counts for nothing."""
    undone = await app.tables.act(*by, lambda table: undoing.take_back(table, by.token, body.seq))
    return await _as_seen(app, undone, by)


@operation("POST /api/tables/{id}/next")
async def go_on(app: App, by: Bearer, body: GoOn) -> Written[TableState]:
    """Leave a score sheet. A deal waits for all who are present to do so; a rematch, for all."""
    sheet = body.match_number, body.deal_number, body.entropy
    gone_on = await app.tables.act(*by, lambda table: play.go_on(table, by.token, *sheet))
    return await _as_seen(app, gone_on, by)


@operation("PATCH /api/tables/{id}/settings")
async def change_settings(app: App, by: Bearer, body: SettingsChange) -> None:
    """For the host, or the deputy."""

    def decide(table: Table, token: str | None, attendance: Attendance) -> Table | None:
        return host.change_settings(
            table, token, attendance, replace(table.settings, **given(body))
        )

    await app.tables.arrange(*by, decide)


@operation("POST /api/tables/{id}/reactions", limit=_REACTIONS)
async def react(app: App, by: Bearer, body: React) -> None:
    await app.tables.look(*by)
    await app.tables.react(*by, body.reaction)


async def _as_seen(app: App, snapshot: Snapshot, by: Bearer) -> Written[TableState]:
    return await state_of(app, snapshot, snapshot.table.viewer(by.token))


def _opened(table: Table, host_token: str) -> OpenedTable:
    return OpenedTable(id=table.id, host_token=host_token, commitment=commit(table.next_secret))
