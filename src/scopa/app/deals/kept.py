"""Matches that were not played here, which a player keeps: from a file, a link or real cards."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from scopa import records
from scopa.app.core.context import App
from scopa.app.core.kinds import LATEST, Kept, Kind
from scopa.app.core.operations import operation
from scopa.app.core.wire import FileName
from scopa.app.deals import sets, wire
from scopa.app.deals.positions import as_typed
from scopa.app.players.player import Player
from scopa.app.results import history
from scopa.app.results.replays import read_record
from scopa.app.rules.presenters import rules_info
from scopa.coach.deals import links
from scopa.coach.deals.position import Position
from scopa.coach.deals.sets import PlayedDeal
from scopa.engine.match import Match
from scopa.records import Record
from scopa.records.files import MAX_BYTES
from scopa.records.shapes import to_json
from scopa.tables.errors import ConflictError, NotFoundError
from scopa.tables.keys import digest

ID_PREFIX = "kept-"


@dataclass
class KeptRecord:
    record: dict[str, Any]
    code: str | None = None

    def read(self) -> Record:
        record = history.read_record(to_json(self.record))
        nobody = (records.Player(),) * record.match.seating.players
        return replace(record, players=record.players or nobody)


RECORDS = Kind("kept-record", KeptRecord, merge=LATEST, most=10_000, check=lambda _, k: k.read())


@operation("POST /api/links")
async def open_link(app: App, me: Player, body: wire.LinkCode) -> wire.OpenedLink:
    """Read a link's code. A deal or a set is kept, and a run joins those of its set."""
    shared = await app.chores.run(lambda: links.read(body.code))
    if isinstance(shared, Position):
        return wire.OpenedLink(kind="position", position=as_typed(shared))
    if isinstance(shared, PlayedDeal):
        kept = await _keep(me, _record_of(shared), body.code)
        return wire.OpenedLink(kind="deal", id=kept.id)
    return wire.OpenedLink(kind="set", id=await sets.gather(me, *shared))


@operation("POST /api/kept-matches", most_bytes=MAX_BYTES)
async def keep_record(
    app: App, me: Player, body: bytes, name: FileName = "record"
) -> wire.KeptMatch:
    """Check a record, and keep its finished deals."""
    return await _keep(me, await app.files.run(partial(read_record, body, name)))


@operation("GET /api/kept-matches")
async def list_kept_matches(app: App, me: Player) -> list[wire.KeptMatch]:
    kept = await me.shelf(RECORDS).all()
    return await app.chores.run(lambda: list(map(_kept_match, kept)))


@operation("DELETE /api/kept-matches/{id}")
async def discard_kept_match(me: Player, id: str) -> None:
    await me.shelf(RECORDS).remove(id.removeprefix(ID_PREFIX))


def _record_of(played: PlayedDeal) -> Record:
    rules, seating, names, (deck, leader, moves) = played
    match = Match.start(rules, seating.players, seating.teams, 0, [deck], leader)
    for move in moves:
        match = match.play(move)
    return Record(match, tuple(map(records.Player, names)))


async def _keep(me: Player, record: Record, code: str | None = None) -> wire.KeptMatch:
    if not record.match.results:
        raise ConflictError("web.replay.empty")
    fields = records.to_json(record, finished_only=True)
    key = digest(to_json(fields))[:20]
    return _kept_match(await me.shelf(RECORDS).update(key, lambda old: KeptRecord(fields, code)))


def _kept_match(kept: Kept[KeptRecord]) -> wire.KeptMatch:
    record = kept.value.read()
    return wire.KeptMatch(
        id=ID_PREFIX + kept.key,
        rules=rules_info(record.match.rules),
        names=[player.name for player in record.players],
        score=list(record.match.score),
        deals=len(record.match.results),
        code=kept.value.code,
        updated_at=kept.updated_at,
    )


async def _find(me: Player, id: str) -> history.Found:
    if (kept := await me.shelf(RECORDS).get(id.removeprefix(ID_PREFIX))) is None:
        raise NotFoundError("table.unknown")
    return history.Found(kept.value.read(), None, id, None)


history.SOURCES[ID_PREFIX] = _find
