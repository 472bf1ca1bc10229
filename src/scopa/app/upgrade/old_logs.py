"""Replaying a log that held all of a table's history, and knew people only by their devices."""

import json
from collections import Counter
from collections.abc import Sequence
from typing import Any

from scopa.app.results import kinds as results
from scopa.app.results.kinds import Result, moves_of, result_id
from scopa.engine.errors import ScopaError
from scopa.engine.seating import Seating
from scopa.records import Record
from scopa.tables import events, handing_over, host, replay, seats
from scopa.tables.keys import Key, digest, stranger
from scopa.tables.persons import ERASED_NAME
from scopa.tables.saved import shared_rules
from scopa.tables.settings import Settings
from scopa.tables.table import Seat, Table


class OldLog:
    def __init__(self, table_id: str, lines: Sequence[str]) -> None:
        self.id = table_id
        self.table: Table | None = None
        self.is_copy = False
        self.players: set[str] = set()
        """All who ever held a key."""
        self.finished: list[tuple[Result, Record, set[str]]] = []
        """Each with its players."""
        self.whole = 0
        """How many lines replay."""
        self._seen: Counter[str] = Counter()
        for line in lines:
            try:
                self.table = self._after(self.table, line)._replace(revision=self.whole + 1)
            except (ScopaError, ValueError, TypeError, LookupError, AttributeError):
                break
            self.whole += 1
        if self.table:
            self._note_result(self.table)
            self.table = _without_the_erased(self.table)

    def _after(self, table: Table | None, line: str) -> Table:
        event = json.loads(line)
        if table is None:
            return self._opened(event)
        match event["kind"]:
            case "SatDown":
                name = event["name"]
                player, keys = self._holder(
                    event["key"], self.whole if name == ERASED_NAME else name
                )
                first = next((table.seats[each].name for each in table.seats_of(player)), None)
                seat = Seat(name, player, keys, entropy=event["entropy"])
                return seats.seated(table, event["seat"], seat, first or name)
            case "SeatReset":
                return seats.vacated(table, event["seat"], event["bot"], event.get("own", False))
            case "SeatsSwapped":
                return seats.swapped(table, event["first"], event["second"])
            case "SeatClaimed":
                player, _ = self._holder(event["key"], self.whole)
                host_key = event["host"] and Key(**event["host"])
                moved = handing_over.moved(table, event["seat"], player, Key(**event["key"]), None)
                if host_key:
                    heir, keys = self._holder(event["host"], "")
                    moved = moved._replace(host=heir, host_keys=keys)
                return moved
            case "SettingsChanged":
                return host.with_settings(table, Settings(**event["settings"]), event.get("at", 0))
            case "Erased":
                return table
        after = replay.after(table, events.decode(line))
        if after.match_number > table.match_number:
            self._note_result(table)
        return after

    def _opened(self, event: dict[str, Any]) -> Table:
        player, keys = self._holder(event["host"], "")
        self.is_copy = bool(event.get("origin"))
        return Table(
            id=self.id,
            origin=event.get("origin") or self.id,
            rules=shared_rules(tuple(event["rules"].items())),
            rules_name=event["rules_name"],
            seating=Seating(len(event["bots"]), event["teams"]),
            seats=tuple(Seat(bot=bot) for bot in event["bots"]),
            settings=Settings(**event["settings"]),
            host=player,
            host_keys=keys,
            next_secret=event["secret"],
            lesson=event.get("lesson", False),
        )

    def _holder(self, fields: dict[str, Any], called: object) -> tuple[str, tuple[Key, ...]]:
        """One who was erased, or was known only from a backup, has no key."""
        if not (key := Key(**fields)).digest:
            return stranger(digest(f"{self.id} {called}")), ()
        self.players.add(player := key.device or stranger(key.digest))
        return player, (key,)

    def _note_result(self, table: Table) -> None:
        if table.phase == "over" and not table.lesson:
            result, moves = results.result_of(table), moves_of(table.game.match)
            result.id = result_id(table.origin, moves, self._seen[moves])
            self._seen[moves] += 1
            self.finished.append(
                (result, results.nameless_record(table.game), {*table.game.players})
            )


def _without_the_erased(table: Table) -> Table:
    for number, seat in enumerate(table.seats):
        if seat.name == ERASED_NAME and not any(key.digest for key in seat.keys):
            leaving = Seat(seat.name, seat.person, leaving=True)
            table = table.with_seat(number, leaving if table.phase == "playing" else Seat())
    return table
