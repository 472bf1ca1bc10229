"""What happens in a match. A table's log is the table as it once stood, and then these.

They are stored as JSON and must be readable for ever: add kinds, and fields with a default, but
never rename or remove one. None of them names a person.
"""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias, get_args

from scopa.tables.clock import clock
from scopa.tables.errors import StoreError


class StandInChanged(NamedTuple):
    seat: int
    stand_in: bool


class Dealt(NamedTuple):
    deck: Sequence[str]
    contributions: Sequence[str]
    next_secret: str
    prelude: Sequence[str] = ()
    """The moves that a lesson skips."""
    first_leader: int = 0
    """Of the match that this deal begins, if it begins one."""
    at: int = 0
    unproven: bool = False
    """The deck came from a backup file, and not from this table's secret."""


class Played(NamedTuple):
    card: str
    taken: Sequence[str]
    by_bot: bool
    at: int = 0


class TookBack(NamedTuple):
    """The deal goes back to where it stood, and its match becomes practice."""

    plays: int
    """How many of the deal's plays remain."""


class WentOn(NamedTuple):
    """A seat has read the last score sheet."""

    seat: int
    entropy: str


class HostSeen(NamedTuple):
    at: int = 0


Event: TypeAlias = StandInChanged | Dealt | Played | TookBack | WentOn | HostSeen

KINDS: dict[str, type[Event]] = {kind.__name__: kind for kind in get_args(Event)}


def dated(event: Event) -> Event:
    """Give the time, in seconds since 1970, to an event that starts a clock."""
    if isinstance(event, Dealt | Played | HostSeen):
        return event._replace(at=int(clock.now()))
    return event


def encode(event: Event) -> str:
    """Write an event as one line of JSON."""
    return json.dumps({"kind": type(event).__name__, **event._asdict()}, separators=(",", ":"))


def decode(text: str) -> Event:
    """Read what `encode` wrote."""
    fields: dict[str, Any] = json.loads(text)
    kind = KINDS.get(fields.pop("kind"))
    if kind is None or fields.keys() - set(kind._fields):
        raise StoreError("store.newer_table")
    return kind(**fields)
