"""A table as one seat, or a spectator, sees it."""

from dataclasses import dataclass
from typing import Literal

from scopa.app.core.wire import MessageInfo, Reply
from scopa.app.results.wire import PlayerInfo, Sheet
from scopa.app.rules.wire import RulesInfo
from scopa.app.tables.views import ViewInfo
from scopa.tables.settings import Settings
from scopa.tables.table import Phase


@dataclass(kw_only=True)
class SeatInfo(Reply):
    side: int
    name: str | None
    """None while the seat is free."""
    bot: str | None
    note: MessageInfo | None
    """What players should know about this bot here."""
    away: bool
    stand_in: bool
    """A bot plays for this person until they return."""
    ready: bool
    """Has asked for the next deal, or for a rematch."""
    newcomer: bool
    """This person did not play the deal that has just ended."""
    is_host: bool
    """This seat is the host's, or their guest's."""


@dataclass(kw_only=True)
class WinCount(Reply):
    """The matches that one player, or one team, has won at this table."""

    names: list[str]
    wins: int
    side: int | None
    """Where they sit now, if they do."""


@dataclass(kw_only=True)
class ShuffleInfo(Reply):
    """The server's commitments to its secrets."""

    current: str | None
    next: str
    """Note it before sending randomness for the coming deal."""


@dataclass(kw_only=True)
class LessonInfo(Reply):
    step: int
    steps: int
    say: MessageInfo
    move: str | None
    """The move to make now."""


@dataclass(kw_only=True)
class PublicState(Reply):
    type: Literal["state"]
    id: str
    seq: int
    """Counts deals, moves and moves taken back. A move names the `seq` that it answers."""
    revision: int
    """Counts every stored change. Drop a state that is older than the one you hold."""
    phase: Phase
    """`sheet` is between deals."""
    rules: RulesInfo
    teams: int
    seats: list[SeatInfo]
    settings: Settings
    hints_allowed: bool
    practice: bool
    """A move of this match has been taken back."""
    match_number: int
    deal_number: int
    """Both from 1; the deal is 0 in the lobby."""
    awaited: list[int]
    """The seats that the table waits for, free ones and bots included."""
    deputy: int | None
    """The seat that has the host's powers while the host is away."""
    winner: int | None
    tally: list[int]
    """Matches won at this table, by side. One with an `absent` player is left out."""
    count: list[WinCount]
    """The same by player, the best first."""
    spectators: int
    shuffle: ShuffleInfo


@dataclass(kw_only=True)
class OwnState(Reply):
    seat: int | None
    """Whose view this is; None for a spectator."""
    may_take_back: bool
    sheet: Sheet | None
    """The match's last finished deal: between deals, and after that until this seat has gone on."""
    sheet_players: list[PlayerInfo]
    """Who played that deal, whoever sits there now."""
    lesson: LessonInfo | None


@dataclass(kw_only=True)
class TableState(OwnState, PublicState):
    view: ViewInfo
    clock_ms: int | None
    """What is left of the turn."""
    host_is_gone: bool
    """This permanent table's host has been away a week. A bot may then stand in for them."""
    may_take_over: bool
    """This seat can become the host."""
