"""A finished match is a value. Its record is stored once, with no name, and outlives its table.

Beside the record lies a short `Result`, and each of its players has one too, for their lists.
"""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from scopa import records
from scopa.app.core.kinds import REMOVED
from scopa.app.core.store import Change, Document, Store
from scopa.engine.match import Match
from scopa.engine.options import Value
from scopa.records import Record
from scopa.records.shapes import to_json
from scopa.tables import proxies
from scopa.tables.keys import digest
from scopa.tables.persons import belongs
from scopa.tables.table import Table, TableMatch

RESULT, RECORD = "result", "record"
COPIERS = "copier"
"""At a table, the players whom a backup has brought its results."""


@dataclass(kw_only=True)
class Result:
    """Who played a match, and how it ended or stands. Add fields with a default."""

    id: str
    """The same for every copy of a finished match; empty for one that goes on."""
    origin: str
    """The table where it began."""
    table: str
    """The table where it ended, on whichever host."""
    address: str
    """Where its record lies on this host: at that table, or alone if it is a `copy`."""
    number: int
    at: float
    rules: dict[str, Value]
    rules_name: str | None
    table_name: str
    teams: int
    names: list[str | None]
    bots: list[str | None]
    score: list[int]
    winner: int | None
    finished_deals: int
    practice: bool = False
    absentees: list[int] = field(default_factory=list)
    copy: bool = False
    """It came in a backup."""
    persons: list[str | None] = field(default_factory=list)
    """By seat. Only the table has these."""
    seats: list[int] = field(default_factory=list)
    """Of the player whose history this is in, and of their guests."""
    own: int | None = None
    """Which of those was the player's own."""

    def seen_by(self, player: str) -> "Result":
        seats = [seat for seat, person in enumerate(self.persons) if belongs(person, player)]
        own = self.persons.index(player) if player in self.persons else None
        return replace(self, persons=[], seats=seats, own=own)


def moves_of(match: Match) -> str:
    return "".join(f"{play.move} " for deal in match.deals for play in deal.plays)


def moves_in(record: dict[str, Any]) -> str:
    """Return the same for a record that we wrote, without playing it again."""
    return "".join(f"{move} " for deal in record["deals"] for move in deal["moves"])


def result_id(origin: str, moves: str, repeat: int = 0) -> str:
    """Its number is no part of it, since 1.1's backups lost that. `repeat` counts equal matches."""
    return digest(f"{origin} {repeat} {moves}")[:32]


def outcome(record: Record) -> dict[str, Any]:
    """Return the fields of a `Result` that follow from its record."""
    match = record.match
    return {
        "score": list(match.score),
        "winner": match.winner,
        "finished_deals": len(match.results),
        "practice": record.practice,
        "absentees": proxies.absentees(match, record.proxy_plays),
    }


def nameless_record(game: TableMatch) -> Record:
    """Return a match's record. Only its finished deals may be shown or written."""
    finished = len(game.match.results)
    proxy_plays = tuple(each for each in game.proxy_plays if each.deal < finished)
    return Record(game.match, (), game.proofs[:finished], proxy_plays, game.practice)


def result_of(table: Table, as_played: bool = True) -> Result:
    """Describe a table's latest match: among those who were dealt in, or those who sit now."""
    game = table.latest
    seats = game.seats if game and as_played else table.seats
    lobby: dict[str, Any] = {
        "score": [0] * table.seating.sides,
        "winner": None,
        "finished_deals": 0,
    }
    return Result(
        id=result_id(table.origin, moves_of(game.match)) if game and table.phase == "over" else "",
        origin=table.origin,
        table=table.id,
        address=table.id,
        number=table.match_number,
        at=game.played_at if game else 0,
        rules=table.rules.options(),
        rules_name=table.rules_name,
        table_name=table.settings.name,
        teams=table.seating.teams,
        names=[seat.name for seat in seats],
        bots=[seat.bot for seat in seats],
        persons=[seat.person for seat in seats],
        **(outcome(nameless_record(game)) if game else lobby),
    )


def numbered(number: int) -> str:
    """Return the key under which a table has a match, or a line of its log."""
    return f"{number:010}"[-64:]


def of_its_table(result: Result) -> Document:
    key, body = numbered(result.number), to_json(result)
    return Document(result.address, RESULT, key, body, updated_at=result.at)


def of_a_player(result: Result, player: str) -> Document:
    return Document(player, RESULT, result.id, to_json(result), updated_at=result.at)


def its_record(result: Result, record: Record) -> Document:
    text = to_json(records.to_json(replace(record, players=()), finished_only=True))
    return Document(result.address, RECORD, numbered(result.number), text, updated_at=result.at)


def places_of_copy(result: Result, player: str) -> list[tuple[str, ...]]:
    return [(result.address,), (result.origin, COPIERS, player)]


def removing(gone: list[Result], player: str) -> Change:
    """Return what takes results out of a player's history, for good. A copy goes with them."""
    marks = [of_a_player(each, player)._replace(body=REMOVED) for each in gone]
    return Change((), [(each.address,) for each in gone if each.copy], marks)


def read_all(documents: Iterable[Document]) -> Iterator[Result]:
    """Read those that were not removed."""
    return (Result(**json.loads(each.body)) for each in documents if each.body != REMOVED)


async def owned_by(store: Store, owner: str) -> list[Result]:
    """Return a player's or a table's results, the latest first."""
    found = read_all(await store.read(owner, RESULT))
    return sorted(found, key=lambda each: (each.at, each.number), reverse=True)
