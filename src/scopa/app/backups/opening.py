"""Opening a backup. It changes nothing but its opener's data, and a second time nothing at all."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from scopa.app.backups import checking, kept, tables
from scopa.app.backups.checking import Checked
from scopa.app.backups.file import MOST_MEGABYTES
from scopa.app.core.context import App
from scopa.app.core.kinds import REMOVED
from scopa.app.core.operations import Limit, Upload, operation
from scopa.app.core.store import Change, Document, StaleRevisionError
from scopa.app.core.wire import FileName, Reply
from scopa.app.players.player import Player
from scopa.app.results import kinds as results
from scopa.app.results.kinds import COPIERS, RESULT, Result
from scopa.app.results.traces import TRACE
from scopa.app.tables.live import logs

_RESULTS_A_WRITE = 100
"""So that no move waits long for the store."""
_OPENINGS = "openings"
"""Its revision counts them, so that two tabs do not both add a table."""


@dataclass(kw_only=True)
class OpenedBackup(Reply):
    """What was added. What was here already is not counted."""

    matches: int
    """Finished ones."""
    unfinished: int
    """Tables that go on."""
    tables: int
    """At how many tables all those were played."""
    kept: int
    """Rules, scores and the like, which are new or have changed."""
    removed: int
    """Matches and kept things that the player had removed elsewhere."""
    unknown: int
    """Things that only a later release knows, which were left in the file."""
    settings: dict[str, Any]


@operation(
    "PUT /api/profile/backup",
    limit=Limit("limit.backups", "backup_burst", "backups_per_hour"),
    most_bytes=MOST_MEGABYTES * 1_000_000,
    at_once="backups_at_once",
)
async def open_backup(
    app: App, me: Player, body: Upload, name: FileName = "backup", only_results: bool = False
) -> OpenedBackup:
    """Add what a backup holds and this player lacks. All of it is checked first."""
    here = {each.key: each for each in await app.store.read(me.id, RESULT)}
    backup = await app.files.run(partial(checking.check, body, name, me.id, set(here)))
    if only_results:
        backup = backup._replace(traces=[], tables=[], kept=[])
    await kept.merged(me, backup.kept)  # It refuses what there is no room for.
    # Version 1 also held the finished deals of a match that went on among friends.
    known = {*await logs.tables_of(app.store, me.id)}
    arriving = [
        (result, record)
        for result, record in backup.results
        if result.id not in backup.removed
        and (result.winner is not None or result.origin not in known)
    ]
    for start in range(0, len(arriving), _RESULTS_A_WRITE):
        some = arriving[start : start + _RESULTS_A_WRITE]
        await app.store.write(Change(written=[d for each in some for d in _copy(me.id, *each)]))
    gone = list(results.read_all(here[id] for id in {*backup.removed} if id in here))
    unheard_of = [Document(me.id, RESULT, id, REMOVED) for id in backup.removed if id not in here]
    traced = {each.key for each in await app.store.read(me.id, TRACE)}
    unheard_of += [each.document(me.id) for each in backup.traces if each.id not in traced]
    if gone or unheard_of:
        await app.store.write(Change.of(results.removing(gone, me.id), Change(written=unheard_of)))
    while True:
        with suppress(StaleRevisionError):
            reply = await _add_the_rest(app, me, backup, [result for result, _ in arriving])
            return replace(reply, removed=reply.removed + len(gone))


def _copy(player: str, result: Result, record: Document) -> list[Document]:
    own = results.of_a_player(replace(result, persons=[]), player)
    return [
        record,
        results.of_its_table(result),
        own,
        Document(result.origin, COPIERS, player, "{}"),
    ]


async def _add_the_rest(app: App, me: Player, backup: Checked, new: list[Result]) -> OpenedBackup:
    count = await app.store.get(me.id, _OPENINGS)
    turn = Document(me.id, _OPENINGS, "", "{}", revision=count.revision + 1 if count else 1)
    things = await kept.merged(me, backup.kept)
    ended = {each.origin for each in new} | {each.origin for each in backup.traces}
    added, overtaken = await tables.merged(app, me, backup.tables, ended)
    changes = [logs.change(None, table, at=table.clock_began) for table in added]
    changes += [tables.retiring(table, me.id) for table in overtaken]
    if changes or things:
        await app.store.write(Change.of(Change([turn, *(thing for _, thing in things)]), *changes))
    for table in overtaken:
        app.tables.rooms.let_go(table.id)
    bodies = [thing.body for old, thing in things if thing.body != (old.body if old else REMOVED)]
    brought = {table.origin for table in added} | {each.origin for each in new}
    return OpenedBackup(
        matches=sum(each.winner is not None for each in new),
        unfinished=[*(t.winner for t in added), *(each.winner for each in new)].count(None),
        tables=len(brought),
        kept=len(bodies) - bodies.count(REMOVED),
        removed=bodies.count(REMOVED) + sum(each.origin not in brought for each in overtaken),
        unknown=backup.unknown,
        settings=backup.settings,
    )
