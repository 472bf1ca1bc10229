"""Finished deals: to replay, to download, and from a file."""

from scopa import records
from scopa.app import kept_days
from scopa.app.context import App
from scopa.app.presenters.replays import match_replay, record_of
from scopa.app.registry import use_case
from scopa.app.wire.base import Download
from scopa.app.wire.sheets import MatchReplay
from scopa.records.files import naming
from scopa.tables.errors import ConflictError
from scopa.tables.table import TableMatch

MOST_DEALS = 250
"""In a record that the page opens. A match to 11 takes about 5, and one to 101 about 45."""


@use_case
async def replay(
    app: App, id: str, number: int, deal: int | None = None, device: str | None = None
) -> MatchReplay:
    game, rules_name = await find_match(app, id, number, device)
    record = record_of(game)
    if deal is not None and not 1 <= deal <= len(record.match.results):
        raise ConflictError("table.deal_not_over")
    return await app.chores.run(lambda: match_replay(record, number, rules_name, deal))


async def find_match(
    app: App, id: str, number: int, device: str | None
) -> tuple[TableMatch, str | None]:
    """Return a table's match, or a device's own deal of the day, with the name of its rules."""
    if device and kept_days.is_day(id) and number == 1:
        return await kept_days.as_match(app.device(device), id), None
    table = await app.tables.table(id)
    return table.match(number), table.rules_name


@use_case
async def download(app: App, id: str, number: int) -> Download:
    """Return a match's record."""
    record = record_of((await app.tables.table(id)).match(number))
    if not record.match.results:
        raise ConflictError("table.deal_not_over")
    text = records.to_text(record, finished_only=True)
    return Download(filename=f"scopa-{id[:6]}-{number}.json", text=text)


@use_case
async def open_record(app: App, body: bytes, name: str = "record") -> MatchReplay:
    return await app.files.run(lambda: read_replay(body, name))


def read_replay(body: bytes, name: str) -> MatchReplay:
    record = records.from_bytes(body, name, MOST_DEALS)
    with naming(name):
        record.verify_shuffles()
    return match_replay(record)
