"""The coach's requests and replies."""

from typing import Annotated, TypeAlias

from pydantic import Field

from scopa.coach.advice import Hint
from scopa.coach.reasons import Fault
from scopa.coach.standing import State, standings
from scopa.engine.points import Kind
from scopa.engine.view import View
from scopa.web.wire.base import Ask, Said, Wire
from scopa.web.wire.rules import RuleSettings, RulesInfo
from scopa.web.wire.sheets import PlayerInfo, ResultInfo
from scopa.web.wire.state import ViewInfo

Seed: TypeAlias = Annotated[int, Field(ge=0, lt=2**52)]
MoveText: TypeAlias = Annotated[str, Field(max_length=200)]


class HintInfo(Wire):
    move: str
    reason: Said

    @classmethod
    def of(cls, hint: Hint) -> "HintInfo":
        return cls(move=str(hint.move), reason=Said.of(hint.reason))


class StandingInfo(Wire):
    """How one point stands for the asking seat's side. `counts` and `cards` go by side."""

    kind: Kind
    state: State
    counts: list[int]
    cards: list[list[str]]
    """For the primiera, the cards that count so far."""
    left: int
    """For cards and diamonds, how many are in no pile."""

    @classmethod
    def all_of(cls, view: View, seat: int) -> list["StandingInfo"]:
        found = standings(view.piles, view.seating.side(seat), view.rules)
        return [
            cls(
                kind=kind,
                state=state,
                counts=point.counts,
                cards=point.cards if kind == "primiera" else [],
                left=left,
            )
            for kind, (state, point, left) in found.items()
        ]


class Verdict(Wire):
    """One move against the best. It is flagged when it has a `fault`."""

    move: str
    forced: bool
    best: str
    loss: float
    """Expected points. Noise can take it below 0."""
    error: float
    win: float
    """The chance of winning the match after the move."""
    fault: Fault | None
    reason: Said | None


class DecisionInfo(Verdict):
    play: int
    """How many cards had been played in the deal."""
    hand: list[str]
    table: list[str]


class DealReviewInfo(Wire):
    number: int
    decisions: list[DecisionInfo]
    lost: float
    margin: float
    """The side's points less the mean of the others'; negated under `misere`."""
    skill: float
    luck: float
    won: bool | None
    """Whether the side won the match; None unless this deal ended it."""


class ReviewStep(Wire):
    done: int
    total: int
    deals: int
    """How many of the match's deals are finished."""
    review: DealReviewInfo | None
    """None until `done` reaches `total`: ask again."""


class DealAddress(Ask):
    table: Annotated[str, Field(max_length=64)]
    match: int
    deal: int
    seat: int


class PortraitMatch(Wire):
    table: str
    match: int
    seat: int
    updated_at: float
    lost: list[float]
    """For each reviewed deal, in order."""


class FaultCount(Wire):
    fault: Fault
    count: int
    points: float


class PortraitInfo(Wire):
    matches: list[PortraitMatch]
    """The oldest first."""
    choices: int
    faults: list[FaultCount]
    """The most frequent first."""
    pending: list[DealAddress]
    """The deals still to be reviewed, the latest first."""


class Retry(DealAddress):
    play: int
    """How many cards had been played."""


class PuzzleAddress(Ask):
    rules: RuleSettings | str
    seed: Seed
    at: int


class PracticeAsk(Ask):
    start: Retry | PuzzleAddress
    line: list[MoveText] = Field(default=[], max_length=40)
    """Every move since the start, as the last reply gave them."""
    move: MoveText | None = None


class Practice(Wire):
    """A position to play on from, once the others have answered the move."""

    rules: RulesInfo
    players: list[PlayerInfo]
    seat: int
    view: ViewInfo
    line: list[str]
    standing: list[StandingInfo]
    hint: HintInfo | None
    verdict: Verdict | None
    result: ResultInfo | None
    """Once the deal is over."""
    original: list[int] | None
    """For a deal that was really played, its points by side."""


class DrillAsk(Ask):
    rules: RuleSettings | str
    seed: Seed


class MemoryAsk(DrillAsk):
    share: Annotated[float, Field(ge=0.1, le=0.9)] = 0.5
    """How much of the deal is played before it stops."""


class RecallInfo(Wire):
    ask: Said
    among: list[str]
    out: list[str]


class MemoryDrill(Wire):
    rules: RulesInfo
    views: list[ViewInfo]
    """Seat 0's, before each play and after the last."""
    questions: list[RecallInfo]
