"""One file with all of a player's data, which opens on any host."""

import time
from collections import defaultdict
from contextlib import aclosing, suppress
from functools import partial
from itertools import count

from scopa.app import review_cache
from scopa.app.context import App
from scopa.app.devices import MOST_DOCUMENTS
from scopa.app.ports import StoredDocument, StoredListing
from scopa.app.profile import backup_file
from scopa.app.profile.backup_file import Backup, SavedMatch, SavedTable
from scopa.app.profile.restoring import Moves, Restored, restored
from scopa.app.profile.saving import saved_matches, saved_table
from scopa.app.registry import use_case
from scopa.app.use_cases.profile import LINK, PUSH
from scopa.app.wire.base import Download
from scopa.app.wire.profile import BackupRequest, OpenedBackup
from scopa.engine.errors import FileError
from scopa.records.files import naming
from scopa.tables import events
from scopa.tables.errors import LimitError, NotFoundError
from scopa.tables.keys import digest
from scopa.tables.rooms import read_table
from scopa.tables.store import StaleRevisionError

_LEFT_OUT = (LINK, PUSH, review_cache.REVIEW)
"""Two mean something to one server only, and a review is worked out again."""
_MOST_KINDS = 20
_ALL = 1_000_000
_MATCHES_A_CHORE = 20


@use_case
async def make_backup(app: App, body: BackupRequest, device: str) -> Download:
    mine, tables = digest(device), []
    for table_id, played_at in (await _listed(app, mine)).items():
        with suppress(NotFoundError):  # It has just expired.
            tables.append(await _save(app, mine, table_id, played_at))
    kept = [each for each in await app.profiles.documents(mine) if each[0] not in _LEFT_OUT]
    backup = Backup([table for table in reversed(tables) if table.matches], kept, body.settings)
    text = await app.files.run(partial(backup_file.to_text, backup))
    return Download(filename=time.strftime("scopa-backup-%Y-%m-%d.json"), text=text)


@use_case
async def open_backup(app: App, body: bytes, device: str, name: str = "backup") -> OpenedBackup:
    """Add what is not here yet. Nothing is stored until all of the file has been checked."""

    def read() -> Backup:
        with naming(name):
            backup = backup_file.from_bytes(body)
            if len({kind for kind, _ in backup.documents}) > _MOST_KINDS:
                raise FileError("backup.damaged", field="kept")
            return backup

    def play_again(table: SavedTable) -> Restored:
        with naming(name):
            return restored(table, device)

    mine, backup = digest(device), await app.files.run(read)
    tables = [table for table in backup.tables if table.matches]
    logs = [await app.files.run(partial(play_again, table)) for table in tables]
    copies = await _copies(app, mine)
    added = [
        await _add_table(app, mine, table.id, log, copies[table.id])
        for table, log in zip(tables, logs, strict=True)
    ]
    kept = [
        await _add_document(app, mine, kind, document)
        for kind, document in backup.documents
        if kind not in _LEFT_OUT
    ]
    return OpenedBackup(tables=sum(added), kept=sum(kept), settings=dict(backup.settings))


async def _save(app: App, device: str, table_id: str, played_at: dict[int, float]) -> SavedTable:
    table = await read_table(app.tables.rooms.store, table_id)
    games, saved = table.matches, list[SavedMatch]()
    for start in range(0, len(games), _MATCHES_A_CHORE):
        some = games[start : start + _MATCHES_A_CHORE]
        saved += await app.chores.run(partial(saved_matches, some, device, played_at))
    return saved_table(table, saved)


async def _listed(app: App, device: str) -> dict[str, dict[int, float]]:
    """Return the time of each match on a device's list, by table and number."""
    found: dict[str, dict[int, float]] = defaultdict(dict)
    for listing in await app.devices.listings(device, _ALL):
        found[listing.table_id][listing.match_number] = listing.updated_at
    return found


async def _copies(app: App, device: str) -> dict[str, list[str]]:
    """Return the tables on a device's list, by the table that each is a copy of, or is."""
    copies: dict[str, list[str]] = defaultdict(list)
    for table_id in await _listed(app, device):
        async with aclosing(app.tables.rooms.store.pages(table_id)) as pages:
            lines = await anext(pages, None)
        if lines and isinstance(opened := events.decode(lines[0]), events.Opened):
            copies[opened.origin or table_id].append(table_id)
    return copies


async def _add_table(app: App, device: str, origin: str, log: Restored, copies: list[str]) -> bool:
    """Add a table, unless a copy here is as far on. Copies that it has overtaken are hidden."""
    moves, overtaken = log.moves, []
    for table_id in copies:
        here = await _moves_at(app, table_id)
        if moves in here:  # Not only at its start: a guest's backup lacks the earlier matches.
            return False
        if moves.startswith(here):
            overtaken.append(table_id)
    # Keeping the id keeps what refers to it. The others are the same for two tabs that race.
    for attempt in count():
        table_id = digest(f"{device} {origin} {moves} {attempt}")[:20] if attempt else origin
        listed = [StoredListing(table_id, number, *each) for number, each in log.listed.items()]
        with suppress(StaleRevisionError):
            await app.profiles.add_table(
                log.lines(), log.last._replace(table_id=table_id), device, listed
            )
            break
        if table_id not in copies and table_id in await _listed(app, device):
            return False
    copies.append(table_id)
    for older in overtaken:
        await app.devices.hide(device, older)
    return True


async def _moves_at(app: App, table_id: str) -> str:
    moves = Moves()
    async for lines in app.tables.rooms.store.pages(table_id):
        for line in lines:
            moves.add(events.decode(line))
    return str(moves)


async def _add_document(app: App, device: str, kind: str, document: StoredDocument) -> bool:
    """Of two with one key, the one that was changed last stays."""
    while True:
        old = await app.devices.document(device, kind, document.key)
        if old and (old.updated_at >= document.updated_at or old.body == document.body):
            return False
        if not old and await app.devices.count(device, kind) >= MOST_DOCUMENTS:
            if kind == review_cache.TRAITS:
                return False
            raise LimitError("limit.documents", most=MOST_DOCUMENTS)
        with suppress(StaleRevisionError):
            revision = old.revision + 1 if old else 1
            await app.devices.put(device, kind, document._replace(revision=revision))
            return True
