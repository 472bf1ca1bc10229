"""The line that a match gets in its players' lists, so that listing needs no replay."""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scopa.engine.options import Value
from scopa.tables import events, play, waiting
from scopa.tables.store import Entry, Listing
from scopa.tables.table import Phase, Seat, Table, TableMatch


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
    absentees: Sequence[int] = ()

    @classmethod
    def read(cls, text: str) -> "Summary":
        return cls(**json.loads(text))

    @property
    def is_closed(self) -> bool:
        """Whether it is over, with nobody else who could ask for another."""
        return self.phase == "over" and self.bots.count(None) <= len(self.seats)


class Status(NamedTuple):
    """What changes with every move, and so is stored once for the table, not in each list.

    Stored as JSON: add fields with a default, never rename one. It names no player.
    """

    match_number: int
    awaited: list[int]
    rematch: list[int]
    """The seats that played the last match, and have asked for another."""
    due_at: float | None
    slow: bool
    permanent: bool
    name: str

    @classmethod
    def read(cls, text: str) -> "Status":
        return cls(**json.loads(text))

    @classmethod
    def of(cls, table: Table) -> "Status":
        settings, ready = table.settings, waiting.want_a_rematch(table)
        return cls(
            match_number=table.match_number,
            awaited=waiting.awaited(table),
            rematch=[seat for seat in ready if table.game.was_played_by(table.seats[seat])],
            due_at=table.due_at,
            slow=settings.slow,
            permanent=settings.permanent,
            name=settings.name,
        )


def entry(table: Table, event: events.Event) -> Entry:
    """Return what to store for `event`, which has led to `table`."""
    number, listings = _relisted(table, event)
    return Entry(
        table.id,
        table.revision,
        events.encode(event),
        play.awaits_server(table),
        relists=number,
        listings=listings,
        status=json.dumps(Status.of(table)._asdict()),
        due_at=table.due_at,
        permanent=table.settings.permanent,
    )


def _relisted(table: Table, event: events.Event) -> tuple[int | None, list[Listing]]:
    """Return the number of the match whose lines `event` changes, and its new lines."""
    if not _changes_the_lists(table, event):
        return None, []
    game, number, seats = table.latest, table.match_number, table.seats
    keys = [table.host, *(seat.key for seat in seats)]
    if game and table.phase == "over":
        claimed = isinstance(event, events.SeatClaimed) and game.was_played_by(seats[event.seat])
        if claimed or isinstance(event, events.Played):
            seats = game.seats if claimed else seats
            keys = [table.host, *(seat.key for seat in seats)]
        else:  # A finished match stays with those who played it. Newcomers list the coming one.
            keys = [seat.key for seat in seats if not game.was_played_by(seat)]
            game, number = None, number + 1
    devices = {key.device for key in keys if key and key.device}
    return number, [
        Listing(
            each, number, json.dumps(_summary(table, game, seats, each)._asdict()), table.lesson
        )
        for each in devices
    ]


def _changes_the_lists(table: Table, event: events.Event) -> bool:
    if isinstance(event, events.Played):
        return table.phase != "playing"
    return not isinstance(event, events.WentOn | events.StandInChanged | events.SettingsChanged)


def _summary(table: Table, game: TableMatch | None, seats: Sequence[Seat], device: str) -> Summary:
    return Summary(
        phase=table.phase if game else "lobby",
        rules=table.rules.options(),
        rules_name=table.rules_name,
        teams=table.seating.teams,
        names=[seat.name for seat in seats],
        bots=[seat.bot for seat in seats],
        seats=[
            number for number, seat in enumerate(seats) if seat.key and seat.key.device == device
        ],
        score=list(game.match.score) if game else [0] * table.seating.sides,
        winner=game.match.winner if game else None,
        finished_deals=len(game.match.results) if game else 0,
        practice=game is not None and game.practice,
        absentees=game.absentees if game else (),
    )
