"""Finished deals: their score sheets, and their replay with all hands open."""

from dataclasses import dataclass
from typing import TypeAlias

from scopa.app.core.wire import MessageInfo, Reply
from scopa.app.rules.wire import RulesInfo
from scopa.engine.declarations import DeclarationKind
from scopa.records.record import Proxy

PointKind: TypeAlias = str
"""`cards`, `coins`, `settebello`, `primiera`, `sweeps`, or the name of the option that adds it."""


@dataclass(kw_only=True)
class PlayInfo(Reply):
    seat: int
    card: str
    taken: list[str]
    sweep: bool
    by: Proxy | None = None
    """What played this card for a person, if they did not."""


@dataclass(kw_only=True)
class DeclarationInfo(Reply):
    """A hand that scored as it was dealt."""

    seat: int
    cards: list[str]
    kind: DeclarationKind
    points: int
    wild_rank: str | None
    play: int
    """How many plays came before it."""


@dataclass(kw_only=True)
class StepInfo(Reply):
    """One comparison of the primiera. All but `rank` and `contenders` go by side."""

    rank: str | None
    """None when the primiera goes by points."""
    contenders: list[int]
    counts: list[int]
    counted: list[list[str]]
    cancelled: list[list[str]]
    cancelled_by: list[list[str]]
    """For each cancelled card, the one that cancels it."""


@dataclass(kw_only=True)
class PointInfo(Reply):
    """One line of a score sheet. Its awards, counts and cards go by side."""

    kind: PointKind
    compared: bool
    """Whether the sides' counts were set against each other. Other points are just had."""
    awards: list[int]
    counts: list[int]
    cards: list[list[str]]
    steps: list[StepInfo]


@dataclass(kw_only=True)
class ResultInfo(Reply):
    totals: list[int]
    points: list[PointInfo]
    piles: list[list[str]]
    sweeps: list[int]
    leftovers: list[str]
    last_capturer: int | None
    """The side that got the leftovers."""


@dataclass(kw_only=True)
class ProofInfo(Reply):
    """All that is needed to shuffle a finished deal again."""

    commitment: str
    secret: str
    contributions: list[str]
    """By seat; empty for a seat that gave none."""


@dataclass(kw_only=True)
class Sheet(Reply):
    """How a deal ended."""

    match_number: int
    deal_number: int
    result: ResultInfo
    score: list[int]
    """The match's points by side after this deal."""
    winner: int | None
    verdict: MessageInfo | None
    """Why the match has ended or goes on, where its score would suggest otherwise."""
    deck: list[str]
    proof: ProofInfo | None
    """None for a deck that no server shuffled."""


@dataclass(kw_only=True)
class Position(Reply):
    hands: list[list[str]]
    table: list[str]
    turn: int | None
    pile_sizes: list[int]
    sweeps: list[int]
    stock: int


@dataclass(kw_only=True)
class DealReplay(Reply):
    sheet: Sheet
    dealer: int
    plays: list[PlayInfo]
    declarations: list[DeclarationInfo]
    positions: list[Position]
    """Before each play, and then after the last."""


@dataclass(kw_only=True)
class PlayerInfo(Reply):
    name: str
    bot: str | None
    side: int
    absent: bool = False
    """Most of this person's cards were played for them, so the match counts for nobody."""


@dataclass(kw_only=True)
class MatchReplay(Reply):
    """The finished deals of a match."""

    rules: RulesInfo
    teams: int
    players: list[PlayerInfo]
    deals: list[DealReplay]
    practice: bool
    score: list[int]
    winner: int | None
