"""A table as one seat, or a spectator, sees it."""

from dataclasses import dataclass
from typing import Literal

from scopa.app.wire.base import MessageInfo, Reply
from scopa.app.wire.rules import RulesInfo
from scopa.app.wire.sheets import PlayerInfo, PlayInfo, Sheet
from scopa.tables.table import Phase


@dataclass(kw_only=True)
class ViewInfo(Reply):
    """The cards. Empty in the lobby; between deals, as the last card left them."""

    turn: int | None
    """None when no card is due."""
    hand: list[str]
    table: list[str]
    moves: list[str]
    """This seat's legal moves, such as `7Dx3H+4S`; none when it is not its turn."""
    blocked: dict[str, MessageInfo]
    """On this seat's turn, why each card without a move may not be played."""
    dealer: int | None
    hand_sizes: list[int]
    stock: int
    opening: list[str]
    opening_sweeps: int
    """When not 0, the dealer took the opening table."""
    plays: list[PlayInfo]
    """This deal so far. With `opening`, it gives every table since the deal began."""
    pile_sizes: list[int]
    sweeps: list[int]
    score: list[int]
    """The match's points by side, from finished deals."""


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
    """This person did not play the deal of `sheet`."""
    is_host: bool
    """This seat is on the host's device."""


@dataclass(kw_only=True)
class SettingsInfo(Reply):
    hints: bool
    """The host allows hints among people."""
    clock_seconds: int
    """0 is no clock."""
    bot_delay_ms: int
    wait_for_host: bool
    slow: bool
    clock_days: int
    slow_stand_ins: bool
    permanent: bool
    name: str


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
class TableState(Reply):
    type: Literal["state"]
    id: str
    seq: int
    """Counts changes to the game. A move names the `seq` that it answers."""
    revision: int
    """Counts every stored change. Drop a state that is older than the one you hold."""
    phase: Phase
    seat: int | None
    """Whose view this is; None for a spectator."""
    rules: RulesInfo
    teams: int
    seats: list[SeatInfo]
    settings: SettingsInfo
    hints_allowed: bool
    may_take_back: bool
    practice: bool
    """A move of this match has been taken back."""
    match_number: int
    deal_number: int
    """Both from 1; the deal is 0 in the lobby."""
    view: ViewInfo
    sheet: Sheet | None
    """The last finished deal: between deals, and after that until this seat has gone on."""
    sheet_players: list[PlayerInfo]
    """Who played that deal, whoever sits there now."""
    awaited: list[int]
    """The seats that the table waits for, free ones and bots included."""
    deputy: int | None
    """The seat that has the host's powers while the host is away."""
    winner: int | None
    tally: list[int]
    """Matches won at this table, by side."""
    count: list[WinCount]
    """The same by player, the best first."""
    clock_ms: int | None
    """What is left of the turn."""
    spectators: int
    shuffle: ShuffleInfo
    lesson: LessonInfo | None


@dataclass(kw_only=True)
class TableSummary(Reply):
    """One match in a device's list."""

    id: str
    match_number: int
    phase: Phase
    rules: RulesInfo
    teams: int
    names: list[str | None]
    bots: list[str | None]
    seats: list[int]
    """This device's."""
    score: list[int]
    winner: int | None
    finished_deals: int
    practice: bool
    absentees: list[int]
    """The seats that had most of their cards played by a stand-in or the clock."""
    updated_at: float
    """In seconds since 1970."""
    your_turn: bool
    """The table waits for one of this device's seats."""
    awaited: list[int]
    """The people whom it waits for. Like the next two, it is empty on a table's earlier matches."""
    rematch: list[int]
    """The seats that have asked to play again."""
    due_at: float | None
    """When a slow game's clock runs out."""
    slow: bool
    permanent: bool
    name: str
    """The table's."""


@dataclass(kw_only=True)
class PastMatch(Reply):
    """One match of a table's history."""

    number: int
    players: list[PlayerInfo]
    score: list[int]
    winner: int | None
    finished_deals: int
    played_at: int | None
    """When its latest card was played, in seconds since 1970, if that is known."""
