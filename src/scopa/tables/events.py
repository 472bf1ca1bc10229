"""What can happen at a table. Its log is a list of these, and all else is derived by replay.

They are stored as JSON and must be readable for ever: add kinds, and fields with a default, but
never rename or remove one.
"""

import json
import time
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias, get_args

from scopa.engine.options import Value
from scopa.tables.errors import StoreError
from scopa.tables.keys import Key

FORMAT = 1


class Settings(NamedTuple):
    """What the host decides, beside the rules."""

    hints: bool = False
    clock_seconds: int = 0
    bot_delay_ms: int = 0
    wait_for_host: bool = False
    slow: bool = False
    """People come and go between their turns."""
    clock_days: int = 0
    """A slow game's clock. It runs whether or not anyone is there."""
    slow_stand_ins: bool = False
    """The players of a slow game have agreed that a bot may stand in."""
    permanent: bool = False
    name: str = ""

    @property
    def allows_stand_ins(self) -> bool:
        return self.slow_stand_ins or not self.slow


class Opened(NamedTuple):
    rules: Mapping[str, Value]
    rules_name: str | None
    bots: Sequence[str | None]
    """By seat: a bot's level, or None for a person."""
    teams: int
    settings: Settings
    host: Key
    secret: str
    """Of the first shuffle."""
    lesson: bool = False
    format: int = FORMAT
    origin: str = ""
    """The table that this one was restored from, by a backup file."""


class SatDown(NamedTuple):
    seat: int
    name: str
    key: Key
    entropy: str


class SeatReset(NamedTuple):
    seat: int
    bot: str | None
    own: bool = False
    """Its player got up, and was not made to."""


class SeatsSwapped(NamedTuple):
    first: int
    second: int


class SeatClaimed(NamedTuple):
    seat: int
    key: Key
    host: Key | None
    """The host's new key, when it is the host who changes device."""


class SettingsChanged(NamedTuple):
    settings: Settings
    at: int = 0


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


class Erased(NamedTuple):
    """Earlier lines have been rewritten without a person, so the log must be read again."""


Event: TypeAlias = (
    Opened
    | SatDown
    | SeatReset
    | SeatsSwapped
    | SeatClaimed
    | SettingsChanged
    | StandInChanged
    | Dealt
    | Played
    | TookBack
    | WentOn
    | Erased
)

_KINDS: dict[str, type[Event]] = {kind.__name__: kind for kind in get_args(Event)}
_PARTS: dict[str, type[Key | Settings]] = {"key": Key, "host": Key, "settings": Settings}


def dated(event: Event) -> Event:
    """Give the time, in seconds since 1970, to an event that starts a clock."""
    if isinstance(event, Dealt | Played | SettingsChanged):
        return event._replace(at=int(time.time()))
    return event


def encode(event: Event) -> str:
    """Write an event as one line of JSON."""
    fields = {
        name: value._asdict() if isinstance(value, Key | Settings) else value
        for name, value in event._asdict().items()
    }
    return json.dumps({"kind": type(event).__name__, **fields}, separators=(",", ":"))


def decode(text: str) -> Event:
    """Read what `encode` wrote."""
    fields: dict[str, Any] = json.loads(text)
    kind = _KINDS.get(fields.pop("kind"))
    if kind is None or fields.get("format", FORMAT) > FORMAT or fields.keys() - set(kind._fields):
        raise StoreError("store.newer_table")
    for name in fields.keys() & _PARTS.keys():
        fields[name] = fields[name] and _PARTS[name](**fields[name])
    return kind(**fields)
