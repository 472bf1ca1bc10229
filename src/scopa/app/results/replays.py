"""Finished deals: to replay, to download, and from a file."""

from scopa import records
from scopa.app.core.context import App
from scopa.app.core.operations import operation
from scopa.app.core.wire import Download, FileName, Written
from scopa.app.players.player import Player
from scopa.app.results.history import find_match
from scopa.app.results.presenters import match_replay
from scopa.app.results.wire import MatchReplay
from scopa.records.files import MAX_BYTES, naming
from scopa.records.shapes import to_json
from scopa.tables.errors import ConflictError

MOST_DEALS = 250
"""In a record that the page opens. A match to 11 takes about 5, and one to 101 about 45."""


@operation("GET /api/tables/{id}/matches/{number}")
async def replay(
    app: App, me: Player | None, id: str, number: int, deal: int | None = None
) -> Written[MatchReplay]:
    """A match's finished deals with all hands open, or only one of them."""
    record, rules_name, *_ = await find_match(app, id, number, me)
    if deal is not None and not 1 <= deal <= len(record.match.results):
        raise ConflictError("table.deal_not_over")
    return Written(
        await app.chores.run(lambda: to_json(match_replay(record, number, rules_name, deal)))
    )


@operation("GET /api/tables/{id}/matches/{number}/record")
async def download(app: App, me: Player | None, id: str, number: int) -> Download:
    """The record of a match's finished deals, which `scopa replay` reads."""
    record = (await find_match(app, id, number, me)).record
    if not record.match.results:
        raise ConflictError("table.deal_not_over")
    text = records.to_text(record, finished_only=True)
    return Download(filename=f"scopa-{id[:6]}-{number}.json", text=text)


@operation("POST /api/records", most_bytes=MAX_BYTES)
async def open_record(app: App, body: bytes, name: FileName = "record") -> Written[MatchReplay]:
    """Check a record, its shuffles included, and lay out its finished deals."""
    # The reply can be megabytes, so it is written where the file is read.
    return Written(await app.files.run(lambda: to_json(match_replay(read_record(body, name)))))


def read_record(body: bytes, name: str) -> records.Record:
    record = records.from_bytes(body, name, MOST_DEALS)
    with naming(name):
        record.verify_shuffles()
    return record
