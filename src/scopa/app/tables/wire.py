"""What clients ask of a table, and the short replies."""

from dataclasses import dataclass, field
from typing import Annotated, TypeAlias

from scopa.app.core.wire import Bounds, Link, Reply, Request, some_of
from scopa.app.rules.wire import RuleSettings
from scopa.app.tables.live.room import Phrase
from scopa.tables.settings import Settings
from scopa.tables.table import Departure

Entropy: TypeAlias = Annotated[str, Bounds(pattern=r"^[0-9a-f]{0,64}$")]


@some_of(Settings)
class SettingsChange(Request):
    """Some of a table's `Settings`. What is left out stays as it is."""


@dataclass(kw_only=True)
class NewTable(Request):
    rules: RuleSettings | str = "famiglia"
    rules_name: str | None = None
    seats: list[str] = field(default_factory=lambda: ["human", "greedy"])
    """For each seat, `human` or a bot's level."""
    teams: int = 0
    settings: SettingsChange | None = None


@dataclass(kw_only=True)
class NewLesson(Request):
    rules: RuleSettings | str = "famiglia"


@dataclass(kw_only=True)
class OpenedTable(Reply):
    id: str
    host_token: str
    commitment: str
    """To the secret of the first shuffle."""


@dataclass(kw_only=True)
class SitDown(Request):
    name: str
    seat: int | None = None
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
    """Why a player who had a seat here has none now."""


@dataclass(kw_only=True)
class SeatChange(Request):
    player: str
    """`human` frees the seat; a bot's level fills it."""


@dataclass(kw_only=True)
class SeatSwap(Request):
    first: int
    second: int


@dataclass(kw_only=True)
class MoveRequest(Request):
    seq: int
    move: str


@dataclass(kw_only=True)
class TakeBack(Request):
    seq: int


@dataclass(kw_only=True)
class GoOn(Request):
    """Names the score sheet that has been read."""

    match_number: int
    deal_number: int
    entropy: Entropy = ""


@dataclass(kw_only=True)
class React(Request):
    reaction: Phrase


@dataclass(kw_only=True)
class Invitation(Link):
    code: str
    """Six digits to read aloud."""
    code_seconds: int
    """How long the code still works."""


@dataclass(kw_only=True)
class FoundTable(Reply):
    id: str
