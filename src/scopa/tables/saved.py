"""A whole table as one line of JSON, with which its log begins.

It must be readable for ever: add fields with a default, but never rename or remove one.
"""

import json
from functools import lru_cache
from typing import Any

from scopa import records
from scopa.engine.options import Value
from scopa.engine.rules import Rules, stored_rules
from scopa.engine.seating import Seating
from scopa.records import Record
from scopa.tables.keys import Key
from scopa.tables.settings import Settings
from scopa.tables.table import Offer, Seat, Table, TableMatch, Win


def encode(table: Table) -> str:
    fields = table._asdict() | {
        "rules": table.rules.options(),
        "seating": table.seating.teams,
        "seats": [seat._asdict() for seat in table.seats],
        "settings": vars(table.settings),
        "latest": table.latest and _match_fields(table.latest),
        "wins": list(table.wins.items()),
        "names": dict(table.names),
        "departures": dict(table.departures),
    }
    return json.dumps(fields, separators=(",", ":"))


def decode(text: str) -> Table:
    """Read what `encode` wrote, and play its match again."""
    table = json.loads(text)
    read = {
        "rules": shared_rules(tuple(table["rules"].items())),
        "seating": Seating(len(table["seats"]), table["seating"]),
        "seats": tuple(map(_seat, table["seats"])),
        "settings": Settings(**table["settings"]),
        "host_keys": tuple(Key(*key) for key in table["host_keys"]),
        "latest": table["latest"] and _match(**table["latest"]),
        "wins": {Win(side, tuple(who), tuple(bots)): n for (side, who, bots), n in table["wins"]},
        "source": table["source"] and tuple(table["source"]),
    }
    return Table(**table | read)


def table_match(record: Record, dealt: int, **fields: Any) -> TableMatch:
    """Return the match of a record, of which `dealt` deals were really dealt."""
    return TableMatch(
        match=record.match,
        proofs=(*record.shuffles, *[None] * dealt)[:dealt],
        practice=record.practice,
        proxy_plays=record.proxy_plays,
        **fields,
    )


@lru_cache(maxsize=256)
def shared_rules(options: tuple[tuple[str, Value], ...]) -> Rules:
    """Read stored options once, for all the tables and results that have them."""
    return stored_rules(dict(options))


def _match_fields(game: TableMatch) -> dict[str, object]:
    record = Record(game.match, (), game.proofs, game.proxy_plays, game.practice)
    return {
        "record": records.to_json(record),
        "dealt": len(game.proofs),
        "number": game.number,
        "seats": [seat._asdict() for seat in game.seats],
        "players": sorted(game.players),
        "played_at": game.played_at,
    }


def _match(record: Any, seats: list[Any], players: list[str], **fields: Any) -> TableMatch:
    dealt_in: dict[str, Any] = {"seats": tuple(map(_seat, seats)), "players": frozenset(players)}
    return table_match(records.from_json(record), **dealt_in, **fields)


def _seat(fields: dict[str, Any]) -> Seat:
    keys, offer = tuple(Key(*key) for key in fields["keys"]), fields["offer"]
    return Seat(**fields)._replace(keys=keys, offer=offer and Offer(*offer))
