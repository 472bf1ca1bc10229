"""The coach's requests and replies."""

from dataclasses import dataclass
from typing import Annotated, Literal

from scopa.app.core.wire import Bounds, MessageInfo, Reply, Request
from scopa.app.results.wire import PlayInfo, PointKind
from scopa.coach.explanation import Fault
from scopa.coach.ideas import Idea
from scopa.coach.rating import Trend
from scopa.coach.standing import State


@dataclass(kw_only=True)
class LineInfo(Reply):
    """A move, and best play by both sides to the end of the deal."""

    plays: list[PlayInfo]
    totals: list[int]
    """The deal's points, by seat."""
    last_capturer: int | None


@dataclass(kw_only=True)
class SolutionInfo(Reply):
    seat: int
    table: list[str]
    hands: list[list[str]]
    """By seat. The other hand is what the seat has not seen."""
    best: LineInfo
    worse: LineInfo | None


@dataclass(kw_only=True)
class RiskInfo(Reply):
    """After `move`, an unseen card of one of these `ranks` could take these `cards`."""

    move: str
    cards: list[str]
    ranks: list[str]
    sweep: bool


@dataclass(kw_only=True)
class Explained(Reply):
    reason: MessageInfo
    """One or two sentences on what the advised move does."""
    details: MessageInfo | None
    """The figures and chances."""
    idea: Idea | None
    risk: RiskInfo | None
    kept: list[str]
    """A card that is kept in hand for a purpose, and then those that it is to take."""
    swings: dict[str, float]
    """What the worse move loses on each kind of point, and on `other`. They add up to its loss."""
    solution: SolutionInfo | None
    """In the last round for two, where counting shows the other hand."""


@dataclass(kw_only=True)
class HintInfo(Explained):
    move: str
    rival: str | None
    """The worse move that the reason sets it apart from."""


@dataclass(kw_only=True)
class StandingInfo(Reply):
    """How one point stands for the asking seat's side. `counts` and `cards` go by side."""

    kind: PointKind
    state: State
    counts: list[int]
    cards: list[list[str]]
    """For the primiera, the cards that count so far."""
    left: int
    """For cards and diamonds, how many are in no pile."""


@dataclass(kw_only=True)
class Verdict(Explained):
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
    remark: Literal["bad_luck", "match"] | None
    """What makes a move that is not flagged worth a look."""


@dataclass(kw_only=True)
class DecisionInfo(Verdict):
    play: int
    """How many cards had been played in the deal."""
    hand: list[str]
    table: list[str]


@dataclass(kw_only=True)
class DealReviewInfo(Reply):
    number: int
    decisions: list[DecisionInfo]
    lost: float
    margin: float
    """The side's points less the mean of the others'; negated under `misere`."""
    skill: float
    luck: float
    won: bool | None
    """Whether the side won the match; None unless this deal ended it."""


@dataclass(kw_only=True)
class ReviewStep(Reply):
    done: int
    total: int
    deals: int
    """How many of the match's deals are finished."""
    review: DealReviewInfo | None
    """None until `done` reaches `total`: ask again."""


@dataclass(kw_only=True)
class DealAddress(Request):
    table: Annotated[str, Bounds(max_length=64)]
    match: int
    deal: int
    seat: int


@dataclass(kw_only=True)
class PortraitMatch(Reply):
    table: str
    match: int
    seat: int
    updated_at: float
    lost: list[float]
    """For each reviewed deal, in order."""


@dataclass(kw_only=True)
class FaultCount(Reply):
    fault: Fault
    count: int
    points: float


@dataclass(kw_only=True)
class RatingInfo(Reply):
    """Of the latest deals that had no hint, no take-back and no stand-in."""

    value: int
    interval: list[int]
    """At 95%."""
    deals: int
    trend: Trend | None
    level: str
    """The bot whose rating is nearest."""
    borrowed: list[str]
    """The presets that lent their scale to other rules or another seating."""


@dataclass(kw_only=True)
class PortraitInfo(Reply):
    rating: RatingInfo | None
    matches: list[PortraitMatch]
    """The oldest first."""
    choices: int
    mistakes: int
    """With those whose cause was not found, which are in no entry of `faults`."""
    faults: list[FaultCount]
    """The most frequent first."""
    pending: list[DealAddress]
    """The deals still to be reviewed, the latest first."""
