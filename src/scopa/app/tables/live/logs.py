"""A table in the store: its log, how it stands, and who has it on their list.

A log is the table as it last stood, and then the events of its match since. A new match, or any
change of people, writes the table afresh and drops the lines before. So a table wakes as quickly
after a thousand matches as after one, and an erased name is gone from its log.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from scopa.app.core.ports import Worker, run_if
from scopa.app.core.store import Change, Document, Store
from scopa.app.results import kinds as results
from scopa.app.results.kinds import Result, numbered
from scopa.engine.errors import ScopaError
from scopa.records.shapes import to_json
from scopa.tables import events, play, replay, saved, waiting
from scopa.tables.clock import clock
from scopa.tables.errors import NotFoundError, StoreError
from scopa.tables.keys import is_stranger
from scopa.tables.table import Phase, Table

STATUS, LOG, PLAYERS = "status", "log", "sat"
LISTED = "table"
"""A player's, for each table where they have been: whether it is listed, and if they hid it."""
GREW = "grew"
"""The signal of a table's new revision."""
LONG = 20_000
"""The length of a stored match that takes too long to replay on the event loop."""
WHOLE, _EVENT = 2, 1
"""A line's version says which it holds."""


class DamagedTableError(StoreError):
    """Its log does not replay."""

    status = 503


@dataclass
class Status:
    """How a table stands, so that listing it needs no replay. Add fields with a default."""

    match: Result
    """Among those who sit there now."""
    phase: Phase
    seq: int
    awaited: list[int]
    rematch: list[int]
    """The seats that played the last match, and have asked for another."""
    due_at: float | None
    clock_days: int
    slow: bool
    permanent: bool

    @classmethod
    def read(cls, document: Document) -> "Status":
        fields = json.loads(document.body)
        return cls(**fields | {"match": Result(**fields["match"])})


is_table_id = re.compile(r"[0-9a-f]{20}").fullmatch


def places(table_id: str) -> list[tuple[str, ...]]:
    """Return where all that is live of a table lies. Its results outlive that."""
    return [(table_id, STATUS), (table_id, LOG)]


def step(before: Table, decided: events.Event | Table) -> tuple[Table, Change]:
    """Return a table after what was decided, and what to store."""
    if isinstance(decided, Table):
        return (table := decided._replace(revision=before.revision + 1)), change(before, table)
    table = replay.after(before, event := events.dated(decided))
    return table, change(before, table, event)


def change(
    before: Table | None, table: Table, event: events.Event | None = None, at: float = 0
) -> Change:
    """Return what to store for a step from `before`: the `event`, or else the whole table."""
    now = clock.now()
    is_whole = not (event and before and before.match_number == table.match_number)
    body = events.encode(event) if event and not is_whole else saved.encode(table)
    written = [
        Document(table.id, LOG, numbered(table.revision), body, WHOLE if is_whole else _EVENT)
    ]
    if is_whole or not before or before.phase != table.phase:
        written += _listings(before, table)
    if table.phase == "over" and before:
        written += _results(before, table, now)
    # A copy from a backup stands still until someone comes, since its original may be played on.
    due_at = None if table.source else now if play.awaits_server(table) else table.due_at
    head = status(table, at or now)._replace(due_at=due_at)
    return Change([head], [(table.id, LOG)] * is_whole, written, (GREW, table.id, table.revision))


def status(table: Table, at: float) -> Document:
    settings, ready = table.settings, waiting.want_a_rematch(table)
    stands = Status(
        results.result_of(table, as_played=False),
        table.phase,
        table.seq,
        waiting.awaited(table),
        [seat for seat in ready if table.game.was_played_by(table.seats[seat])],
        table.due_at,
        settings.clock_days,
        settings.slow,
        settings.permanent,
    )
    return Document(table.id, STATUS, "", to_json(stands), 1, table.revision, at)


def members(table: Table) -> dict[str, bool]:
    """Return the players of a table, and whether their lists show it. Their results show anyway."""
    seated = {seat.player for seat in table.seats if seat.player and not seat.leaving}
    is_over, players = table.phase == "over", seated | {table.host}
    if table.latest and not is_over:
        players |= table.latest.players
    is_closed = is_over and not table.settings.permanent and len(players) == 1
    is_closed = is_closed and not any(seat.is_free for seat in table.seats)
    return dict.fromkeys(players, not (table.lesson or is_closed))


def listing(player: str, table_id: str, listed: bool, hidden: Sequence[int] = ()) -> Document:
    """`hidden` is the table's `seq` and revision when the player took it off their list."""
    return Document(player, LISTED, table_id, to_json({"listed": listed, "hidden": hidden}))


async def load(store: Store, worker: Worker, table_id: str) -> Table:
    lines = await store.read(table_id, LOG) if is_table_id(table_id) else []
    if not lines:
        raise NotFoundError("table.unknown")
    return await advance(worker, None, lines)


async def advance(worker: Worker, table: Table | None, lines: Sequence[Document]) -> Table:
    """Return a table after some lines of its log."""
    is_long = sum(len(line.body) for line in lines) > LONG
    return await run_if(is_long, worker, partial(_replay, table, lines))


async def tables_of(store: Store, player: str, listed_only: bool = False) -> list[str]:
    documents = await store.read(player, LISTED)
    return [each.key for each in documents if not listed_only or json.loads(each.body)["listed"]]


async def players_at(store: Store, table_id: str) -> set[str]:
    """Return all who have ever had a seat there or hosted it, but for those who were erased."""
    return {each.key for each in await store.read(table_id, PLAYERS)}


async def listed(store: Store, player: str) -> list[tuple[Status, float]]:
    """Return the tables on a player's list, each with the time of its last change."""
    mine = {each.key: json.loads(each.body) for each in await store.read(player, LISTED)}
    heads = await store.get_many([(id, STATUS, "") for id in mine if mine[id]["listed"]])
    shown = (
        head for head in heads.values() if not is_hidden(head, mine[head.owner]["hidden"], player)
    )
    return [(Status.read(head), head.updated_at) for head in shown]


def is_hidden(head: Document, hidden: Sequence[int], player: str) -> bool:
    """A hidden table returns with its next card, or when it has something new to ask."""
    if not hidden or (stands := Status.read(head)).seq != hidden[0]:
        return False
    is_awaited = set(stands.match.seen_by(player).seats) & set(stands.awaited)
    return head.revision == hidden[1] or not is_awaited


async def hiding(store: Store, player: str, table_id: str) -> list[Document]:
    """Return what takes a table off a player's list, if it is on it."""
    mine = await store.get(player, LISTED, table_id) if is_table_id(table_id) else None
    if not (
        mine and json.loads(mine.body)["listed"] and (head := await store.get(table_id, STATUS))
    ):
        return []
    return [listing(player, table_id, True, (Status.read(head).seq, head.revision))]


def _listings(before: Table | None, table: Table) -> list[Document]:
    were, are = members(before) if before else {}, members(table)
    # The host whom an erased player leaves behind has no key, and is nobody.
    came = [each for each in are.keys() - were.keys() if each != table.host or table.host_keys]
    changed = (dict.fromkeys(were, False) | are).items() - were.items()
    return [
        *(Document(table.id, PLAYERS, player, "{}") for player in came),
        *(listing(player, table.id, shown) for player, shown in changed if not is_stranger(player)),
    ]


def _results(before: Table, table: Table, now: float) -> list[Document]:
    """The last card stores the result. One who then takes over a seat of that match gets it too."""
    has_ended = before.phase != "over"
    players = (
        table.game.players | {table.host} if has_ended else table.game.players - before.game.players
    )
    if table.lesson or not (players or has_ended):
        return []
    result = replace(results.result_of(table), at=now if has_ended else table.game.played_at)
    theirs = [results.of_a_player(result.seen_by(p), p) for p in players if not is_stranger(p)]
    record = results.its_record(result, results.nameless_record(table.game))
    return [record, results.of_its_table(result), *theirs]


def _replay(table: Table | None, lines: Sequence[Document]) -> Table:
    for line in lines:
        if line.version > WHOLE:
            raise StoreError("store.newer_table")
        try:
            if line.version == WHOLE:
                table = saved.decode(line.body)
            elif table and line.key == numbered(table.revision + 1):
                table = replay.after(table, events.decode(line.body))
            else:
                break
        except StoreError:
            raise
        except (ScopaError, ValueError, TypeError, LookupError, AttributeError):
            break  # The engine's own refusal could name a hidden card.
    else:
        if table:
            return table
    raise DamagedTableError("store.damaged_table", line=int(line.key))
