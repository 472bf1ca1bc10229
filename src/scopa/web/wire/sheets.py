"""Finished deals: their score sheets, and their replay with all hands open."""

from scopa.engine.points import Kind
from scopa.web.wire.base import Wire
from scopa.web.wire.rules import RulesInfo


class PlayInfo(Wire):
    seat: int
    card: str
    taken: list[str]
    sweep: bool


class StepInfo(Wire):
    """One comparison of the primiera. All but `rank` and `contenders` go by side."""

    rank: str | None
    """None when the primiera goes by points."""
    contenders: list[int]
    counts: list[int]
    counted: list[list[str]]
    cancelled: list[list[str]]


class PointInfo(Wire):
    """One line of a score sheet. All but `kind` and `steps` go by side."""

    kind: Kind
    awards: list[int]
    counts: list[int]
    cards: list[list[str]]
    steps: list[StepInfo]


class ResultInfo(Wire):
    totals: list[int]
    points: list[PointInfo]
    piles: list[list[str]]
    sweeps: list[int]
    leftovers: list[str]
    last_capturer: int | None
    """The side that got the leftovers."""


class ProofInfo(Wire):
    """All that is needed to shuffle a finished deal again."""

    commitment: str
    secret: str
    contributions: list[str]
    """By seat; empty for a seat that gave none."""


class Sheet(Wire):
    """How a deal ended."""

    match_number: int
    deal_number: int
    result: ResultInfo
    score: list[int]
    """The match's points by side after this deal."""
    winner: int | None
    deck: list[str]
    proof: ProofInfo | None
    """None for a deck that no server shuffled."""


class Position(Wire):
    hands: list[list[str]]
    table: list[str]
    turn: int | None
    pile_sizes: list[int]
    sweeps: list[int]
    stock: int


class DealReplay(Wire):
    sheet: Sheet
    dealer: int
    plays: list[PlayInfo]
    positions: list[Position]
    """Before each play, and then after the last."""


class PlayerInfo(Wire):
    name: str
    bot: str | None
    side: int


class MatchReplay(Wire):
    """The finished deals of a match."""

    rules: RulesInfo
    teams: int
    players: list[PlayerInfo]
    deals: list[DealReplay]
    score: list[int]
    winner: int | None
