"""What clients ask of a table, and the short replies."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, StrictInt

from scopa.web.wire.base import Ask, Entropy, Wire
from scopa.web.wire.rules import RuleSettings

Reaction: TypeAlias = Literal[
    "hello", "well_played", "thanks", "oops", "lucky", "your_turn", "one_moment", "good_game"
]


class SettingsChange(Ask):
    """What is left out stays as it is."""

    hints: bool | None = None
    clock_seconds: Annotated[int, Field(ge=0, le=3600)] | None = None
    bot_delay_ms: Annotated[int, Field(ge=0, le=10_000)] | None = None
    wait_for_host: bool | None = None
    """Keeps a full table in the lobby. Turning it off starts play."""


class NewTable(Ask):
    rules: RuleSettings | str = "famiglia"
    rules_name: str | None = None
    seats: list[str] = Field(default=["human", "greedy"])
    """For each seat, `human` or a bot's level."""
    teams: StrictInt = 0
    settings: SettingsChange | None = None


class OpenedTable(Wire):
    id: str
    host_token: str
    commitment: str
    """To the secret of the first shuffle."""


class SitDown(Ask):
    name: str
    seat: StrictInt | None = None
    """The first free one, if none is named."""
    entropy: Entropy = ""


class SeatKey(Wire):
    seat: int
    token: str


class Keys(Wire):
    """The tokens that one device holds at a table."""

    host_token: str | None
    seats: list[SeatKey]


class SeatChange(Ask):
    player: str
    """`human` frees the seat; a bot's level fills it."""


class SeatSwap(Ask):
    first: StrictInt
    second: StrictInt


class MoveRequest(Ask):
    seq: StrictInt
    move: str


class GoOn(Ask):
    """Names the score sheet that has been read."""

    match_number: StrictInt
    deal_number: StrictInt
    entropy: Entropy = ""


class React(Ask):
    reaction: Reaction


class Link(Wire):
    url: str
    qr: str
    """The link as a QR code: an SVG image in a `data:` address."""
    reach: Literal["loopback", "lan", "public"]
    """Who can follow it. With `loopback`, only this computer."""


class Invitation(Link):
    code: str
    """Six digits to read aloud."""
    code_seconds: int
    """How long the code still works."""


class FoundTable(Wire):
    id: str
