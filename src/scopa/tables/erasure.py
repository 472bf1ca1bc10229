"""Taking a person out of a table's log. It is the one rewrite that a log allows."""

from collections.abc import Iterator, Mapping
from typing import TypeAlias

from scopa.tables import events
from scopa.tables.keys import NOBODY, Key
from scopa.tables.table import Table

ERASED_NAME = "?"
ABOUT_PEOPLE = (
    events.Opened,
    events.SatDown,
    events.SeatReset,
    events.SeatsSwapped,
    events.SeatClaimed,
)
Log: TypeAlias = Mapping[int, events.Event]
"""Events by their line. Only those `ABOUT_PEOPLE` need be there."""


def is_shared(log: Log, device: str) -> bool:
    """Tell whether anyone but `device` has ever held a key to the table."""
    keys = (key for event in log.values() for key in _keys(event))
    return any(key.device != device and key != NOBODY for key in keys)


def leave(table: Table, device: str) -> events.Event | None:
    """Give up one of `device`'s seats, so that nobody waits for it. A bot finishes its deal."""
    for number, seat in enumerate(table.seats):
        if seat.key and seat.key.device == device:
            if table.phase != "playing":
                return events.SeatReset(number, None, own=True)
            if not seat.stand_in:
                return events.StandInChanged(number, True)
    return None


def without(log: Log, device: str) -> Log:
    """Return the log with no name or key of `device`'s. Its cards stay: others played them too."""
    holders, seated = _holders(log)
    others = (holders[line] for line in seated if holders[line].device != device)
    heir = next((key for key in others if key != NOBODY), NOBODY)

    def other(key: Key, instead: Key = NOBODY) -> Key:
        return instead if key.device == device else key

    def edited(line: int, event: events.Event) -> events.Event:
        match event:
            case events.Opened():
                return event._replace(host=other(event.host, heir))
            case events.SatDown():
                name = ERASED_NAME if holders[line].device == device else event.name
                return event._replace(name=name, key=other(event.key))
            case events.SeatClaimed(_, key, host):
                return event._replace(key=other(key), host=host and other(host, heir))
        return event

    return {line: edited(line, event) for line, event in log.items()}


def _holders(log: Log) -> tuple[dict[int, Key], list[int]]:
    """Name each person by the line at which they sat. Return their last keys, and who sits now."""
    holders: dict[int, Key] = {}
    seats: dict[int, int | None] = {}
    for line, event in log.items():
        match event:
            case events.SatDown(seat, _, key):
                holders[line], seats[seat] = key, line
            case events.SeatReset(seat):
                seats[seat] = None
            case events.SeatsSwapped(first, second):
                seats[first], seats[second] = seats.get(second), seats.get(first)
            case events.SeatClaimed(seat, key) if (sat := seats.get(seat)) is not None:
                holders[sat] = key
    return holders, [line for _, line in sorted(seats.items()) if line is not None]


def _keys(event: events.Event) -> Iterator[Key]:
    return (field for field in event if isinstance(field, Key))
