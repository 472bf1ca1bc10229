"""Writing a backup."""

import json
import time
from dataclasses import dataclass, field
from functools import partial

from scopa.app.backups import file, tables
from scopa.app.backups.file import Backup, SavedResult, SavedThing
from scopa.app.core.context import App
from scopa.app.core.kinds import KINDS, REMOVED
from scopa.app.core.operations import operation
from scopa.app.core.store import Document
from scopa.app.core.wire import Download, Request
from scopa.app.players.player import Player
from scopa.app.results import kinds as results
from scopa.app.results.kinds import RECORD, RESULT, Result, numbered
from scopa.app.results.names import named_players
from scopa.app.results.traces import TRACE, Trace
from scopa.app.tables.live import logs
from scopa.tables.clock import clock
from scopa.tables.errors import LimitError, NotFoundError

_OVERLAP_SECONDS = 30
"""What is being stored as a backup is read must be in the next one."""


@dataclass(kw_only=True)
class BackupRequest(Request):
    settings: dict[str, str | bool] = field(default_factory=dict)
    """A client's own. They come back when the file is opened."""
    since: float = 0
    """An earlier backup's `cursor`. It leaves out the results and kept things that that one had."""
    only_results: bool = False


@operation("POST /api/profile/backup", at_once="backups_at_once")
async def make_backup(app: App, me: Player, body: BackupRequest) -> Download:
    """All of this player's data, as one file."""
    cursor, store = clock.now() - _OVERLAP_SECONDS, app.store
    backup = Backup(cursor=cursor, settings=dict(body.settings), results=[], tables=[], kept=[])
    for status, _ in [] if body.only_results else await logs.listed(store, me.id):
        try:
            table = await logs.load(store, app.chores, status.match.address)
            if tables.is_only_for(me.id, table):
                backup.tables.append(
                    await app.chores.run(partial(tables.saved_table, table, me.id))
                )
        except logs.DamagedTableError:
            backup.damaged.append(status.match.table_name or status.match.address)
        except NotFoundError:
            pass  # It has just expired.

    async def since(kind: str) -> list[Document]:
        return [each for each in await store.read(me.id, kind) if each.stored_at >= body.since]

    kept = [each for kind in ([] if body.only_results else KINDS) for each in await since(kind)]
    listed = await since(RESULT)
    backup.removed = [each.key for each in listed if each.body == REMOVED]
    backup.traces = [] if body.only_results else list(map(Trace.read, await since(TRACE)))
    played = {(r.address, RECORD, numbered(r.number)): r for r in results.read_all(listed)}
    found = [
        (played[place], each.body) for place, each in (await store.get_many([*played])).items()
    ]
    text = await app.files.run(partial(_written, backup, found, kept))
    if len(text) > (most := file.MOST_MEGABYTES * 1_000_000):
        raise LimitError("limit.size", most=most)
    return Download(filename=time.strftime("scopa-backup-%Y-%m-%d.json"), text=text)


def _written(backup: Backup, played: list[tuple[Result, str]], kept: list[Document]) -> str:
    for result, text in sorted(played, key=lambda each: (each[0].at, each[0].number)):
        seats = [each._asdict() for each in named_players(result.names, result.bots)]
        fields = {name: getattr(result, name, None) for name in SavedResult.__dataclass_fields__}
        record = json.loads(text) | {"seats": seats}
        backup.results.append(SavedResult(**fields | {"record": record}))  # type: ignore[arg-type]
    backup.kept = [
        SavedThing(
            kind=each.kind,
            key=each.key,
            version=each.version,
            at_ms=each.updated_at * 1000,
            lineage=each.lineage,
            body=(body := json.loads(each.body)),
            checksum=file.checksum(each.kind, body),
        )
        for each in kept
    ]
    return file.to_text(backup)
