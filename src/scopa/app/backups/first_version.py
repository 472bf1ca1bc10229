"""Reading a backup of version 1, which held each table with its matches."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from scopa import records
from scopa.app.backups import file
from scopa.app.backups.file import Backup, SavedResult, SavedTable, SavedThing, TableId
from scopa.app.players.player import ONLY, PROFILE
from scopa.app.results.kinds import moves_in, result_id
from scopa.records.shapes import structure


@dataclass
class _Match:
    seats: list[int]
    at: float
    record: dict[str, Any]


@dataclass
class _Table:
    id: TableId
    matches: list[_Match]
    name: str = ""
    rules_name: str = ""
    permanent: bool = False


@dataclass
class _File:
    tables: list[_Table]
    kept: list[SavedThing]
    settings: dict[str, str | bool] = field(default_factory=dict)


def upgraded(fields: dict[str, Any]) -> Backup:
    old: _File = structure(fields, _File)
    backup = Backup(settings=dict(old.settings), results=[], tables=[], kept=old.kept)
    for table in old.tables:
        _add(table, backup)
    if settings := dict(old.settings):
        body = {"name": str(settings.pop("name", "")).strip(), "settings": settings}
        stamp = {"version": 1, "at_ms": 0, "checksum": file.checksum(PROFILE.name, body)}
        backup.kept.append(SavedThing(kind=PROFILE.name, key=ONLY, body=body, **stamp))  # type: ignore[arg-type]
    return backup


def _add(table: _Table, backup: Backup) -> None:
    seen: Counter[str] = Counter()
    for number, match in enumerate(table.matches, 1):
        saved: dict[str, Any] = vars(match) | {
            "origin": table.id,
            "table": table.id,
            "number": number,
            "own": min(match.seats, default=None),
            "rules_name": table.rules_name,
            "table_name": table.name,
        }
        if number == len(table.matches):  # Only the last can be unfinished.
            record = records.from_json(match.record)
            is_over = record.match.winner is not None
            if sum(not each.bot for each in record.players) <= len(match.seats):
                if table.permanent or not is_over:
                    seq = sum(len(deal.plays) + 1 for deal in record.match.deals)
                    backup.tables.append(SavedTable(**saved, seq=seq, permanent=table.permanent))
                if not is_over:
                    return
        moves = moves_in(match.record)
        backup.results.append(SavedResult(**saved, id=result_id(table.id, moves, seen[moves])))
        seen[moves] += 1
