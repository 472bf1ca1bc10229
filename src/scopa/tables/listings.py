"""The line that a match gets in its players' lists, so that listing needs no replay."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from scopa.engine.options import Value
from scopa.tables import events, play
from scopa.tables.store import Entry, Listing
from scopa.tables.table import Phase, Table

_NO_MATCH = 0


class Summary(NamedTuple):
    """Stored as JSON: add fields with a default, never rename one."""

    phase: Phase
    rules: Mapping[str, Value]
    rules_name: str | None
    teams: int
    names: list[str | None]
    bots: list[str | None]
    seats: list[int]
    """Those of the device whose list this is."""
    score: list[int]
    winner: int | None
    finished_deals: int
    practice: bool = False

    @classmethod
    def read(cls, text: str) -> "Summary":
        return cls(**json.loads(text))


def entry(table: Table, event: events.Event) -> Entry:
    """Return what to store for `event`, which has led to `table`."""
    line = Entry(table.id, table.revision, events.encode(event), play.awaits_server(table))
    if table.phase == "over" and isinstance(event, events.SatDown | events.SeatClaimed):
        # The finished match is not theirs, but forgetting them must find this table.
        device = event.key.device
        return line._replace(listings=[Listing(device, _NO_MATCH, "{}", True)] if device else [])
    if not _changes_the_lists(table, event):
        return line
    number = max(1, len(table.matches))
    keys = [seat.key for seat in table.seats if seat.key]
    devices = {key.device for key in (table.host, *keys) if key.device}
    listings = [
        Listing(device, number, json.dumps(_summary(table, device)._asdict()), table.lesson)
        for device in devices
    ]
    return line._replace(relists=number, listings=listings)


def _changes_the_lists(table: Table, event: events.Event) -> bool:
    if isinstance(event, events.Played):
        return table.phase != "playing"
    if isinstance(event, events.SatDown | events.SeatReset | events.SeatClaimed):
        return table.phase != "over"  # A finished match stays with those who played it.
    return not isinstance(event, events.WentOn | events.StandInChanged | events.SettingsChanged)


def _summary(table: Table, device: str) -> Summary:
    match = table.matches[-1].match if table.matches else None
    return Summary(
        phase=table.phase,
        rules=table.rules.options(),
        rules_name=table.rules_name,
        teams=table.seating.teams,
        names=[seat.name for seat in table.seats],
        bots=[seat.bot for seat in table.seats],
        seats=[n for n, seat in enumerate(table.seats) if seat.key and seat.key.device == device],
        score=list(match.score) if match else [0] * table.seating.sides,
        winner=table.winner,
        finished_deals=len(match.results) if match else 0,
        practice=table.is_practice,
    )
