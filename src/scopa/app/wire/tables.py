"""What clients ask of a table, and the short replies."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeAlias

from scopa.app.wire.base import Bounds, Entropy, Reply, Request, StrictInt
from scopa.app.wire.rules import RuleSettings
from scopa.tables.room import Phrase
from scopa.tables.table import Departure

Reach: TypeAlias = Literal["loopback", "lan", "public"]


@dataclass(kw_only=True)
class SettingsChange(Request):
    """What is left out stays as it is."""

    hints: bool | None = None
    clock_seconds: Annotated[int, Bounds(ge=0, le=3600)] | None = None
    bot_delay_ms: Annotated[int, Bounds(ge=0, le=10_000)] | None = None
    wait_for_host: bool | None = None
    """Keeps a full table in the lobby. Turning it off starts play."""
    slow: bool | None = None
    """People come and go between their turns. Its clock is `clock_days`, not `clock_seconds`."""
    clock_days: Annotated[int, Bounds(ge=0, le=30)] | None = None
    slow_stand_ins: bool | None = None
    """Lets a bot stand in at a slow game. Once play has begun, everyone must be there."""
    permanent: bool | None = None
    """The table never expires. It needs a `name`."""
    name: str | None = None


@dataclass(kw_only=True)
class NewTable(Request):
    rules: RuleSettings | str = "famiglia"
    rules_name: str | None = None
    seats: list[str] = field(default_factory=lambda: ["human", "greedy"])
    """For each seat, `human` or a bot's level."""
    teams: StrictInt = 0
    settings: SettingsChange | None = None


@dataclass(kw_only=True)
class OpenedTable(Reply):
    id: str
    host_token: str
    commitment: str
    """To the secret of the first shuffle."""


@dataclass(kw_only=True)
class SitDown(Request):
    name: str
    seat: StrictInt | None = None
    """The first free one, if none is named."""
    entropy: Entropy = ""


@dataclass(kw_only=True)
class SeatKey(Reply):
    seat: int
    token: str


@dataclass(kw_only=True)
class Keys(Reply):
    """The tokens that one device holds at a table."""

    host_token: str | None
    seats: list[SeatKey]
    departure: Departure | None = None
    """Why a device that had a seat here has none now."""


@dataclass(kw_only=True)
class SeatChange(Request):
    player: str
    """`human` frees the seat; a bot's level fills it."""


@dataclass(kw_only=True)
class SeatSwap(Request):
    first: StrictInt
    second: StrictInt


@dataclass(kw_only=True)
class MoveRequest(Request):
    seq: StrictInt
    move: str


@dataclass(kw_only=True)
class TakeBack(Request):
    seq: StrictInt


@dataclass(kw_only=True)
class GoOn(Request):
    """Names the score sheet that has been read."""

    match_number: StrictInt
    deal_number: StrictInt
    entropy: Entropy = ""


@dataclass(kw_only=True)
class React(Request):
    reaction: Phrase


@dataclass(kw_only=True)
class Link(Reply):
    url: str
    qr: str
    """The link as a QR code: an SVG image in a `data:` address."""
    reach: Reach
    """Who can follow it. With `loopback`, only this computer."""


@dataclass(kw_only=True)
class Invitation(Link):
    code: str
    """Six digits to read aloud."""
    code_seconds: int
    """How long the code still works."""


@dataclass(kw_only=True)
class FoundTable(Reply):
    id: str
