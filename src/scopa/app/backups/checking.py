"""Checking all of a backup, before any of it is stored."""

from collections.abc import Set
from dataclasses import replace
from typing import NamedTuple

from scopa import records
from scopa.app.backups import file
from scopa.app.backups.file import Backup, SavedMatch, SavedTable, SavedThing, damage_at
from scopa.app.backups.first_version import upgraded
from scopa.app.core.kinds import KINDS
from scopa.app.core.operations import Upload
from scopa.app.core.store import Document
from scopa.app.results import kinds as results
from scopa.app.results.kinds import Result
from scopa.app.results.traces import Trace
from scopa.records import Player, Record
from scopa.records.files import naming
from scopa.records.shapes import structure, to_json
from scopa.tables.clock import clock
from scopa.tables.keys import digest, stranger
from scopa.tables.names import read_name
from scopa.tables.persons import ERASED_NAME

_LONGEST_LEVEL = 200


class Checked(NamedTuple):
    results: list[tuple[Result, Document]]
    """Those that are not here yet, each with its record."""
    removed: list[str]
    traces: list[Trace]
    tables: list[SavedTable]
    kept: list[Document]
    unknown: int
    settings: dict[str, object]


def check(data: Upload, name: str, player: str, known: Set[str]) -> Checked:
    """Read a backup for a player, who has the `known` results."""
    with naming(name):
        version, fields = file.read_fields(data if isinstance(data, bytes) else data.read_bytes())
        with damage_at():
            backup = upgraded(fields) if version == 1 else structure(fields, Backup)
        arriving, tables, kept = {}, [], []
        for index, saved in enumerate(backup.results):
            if saved.id not in known:
                with damage_at("results", index):
                    result, record = read_match(saved)
                    address = digest(f"{player} {saved.id}")[:20]
                    result = replace(result, id=saved.id, address=address)
                    arriving[saved.id] = result, results.its_record(result, record)
        for index, table in enumerate(backup.tables):
            with damage_at("tables", index):
                result, record = read_match(table)
                if result.bots.count(None) != len(result.seats):
                    raise ValueError("someone else sits there")
                plain = records.to_json(record)
                del plain["deals"][len(table.record["deals"]) :]
                tables.append(replace(table, record=plain))
        for index, thing in enumerate(backup.kept):
            with damage_at("kept", index):
                kept.append(_read_thing(thing, player))
    documents = list(filter(None, kept))
    unknown = len(kept) - len(documents)
    return Checked(
        [*arriving.values()],
        backup.removed,
        backup.traces,
        tables,
        documents,
        unknown,
        backup.settings,
    )


def read_match(saved: SavedMatch) -> tuple[Result, Record]:
    """Play a match again. Nobody in it is anyone on this host."""
    record = records.from_json(saved.record)
    record.verify_shuffles()
    match = record.match
    players = record.players or (Player(),) * match.seating.players
    seats = sorted({seat for seat in saved.seats if seat >= 0 and not players[seat].bot})
    result = Result(
        id="",
        origin=saved.origin,
        table=saved.table,
        address="",
        number=saved.number or 1,
        at=_past(saved.at),
        rules=match.rules.options(),
        rules_name=read_name(saved.rules_name) if saved.rules_name else None,
        table_name=saved.table_name and read_name(saved.table_name),
        teams=match.seating.teams,
        names=[None if bot else read_name(name or ERASED_NAME) for name, bot in players],
        bots=[bot[:_LONGEST_LEVEL] if bot else None for _, bot in players],
        copy=True,
        persons=[None if bot else stranger(name) for name, bot in players],
        seats=seats,
        own=saved.own if saved.own in seats else None,
        **results.outcome(record),
    )
    return result, record


def _read_thing(thing: SavedThing, player: str) -> Document | None:
    """Return None for what only a later release knows."""
    if thing.checksum != file.checksum(thing.kind, thing.body):
        raise ValueError("it was edited")
    if (kind := KINDS.get(thing.kind)) is None or thing.version != kind.version:
        return None
    if len(body := to_json(thing.body)) > kind.largest or not (thing.body or thing.lineage):
        raise ValueError("no release writes this")
    if thing.body is not None:
        value = kind.read(body)
        if kind.check:
            kind.check(thing.key, value)
    at = _past(thing.at_ms / 1000)
    return Document(player, kind.name, thing.key, body, kind.version, 1, at, thing.lineage)


def _past(at: float) -> float:
    """Another device's clock may be ahead of this one."""
    return max(0, min(at, clock.now()))
