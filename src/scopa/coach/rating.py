"""A rating from a player's choices: the points that they lose, on a scale fixed by the bots."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from math import fsum, sqrt
from typing import Literal, NamedTuple, TypeAlias

from scopa.coach.scales import CHAMPION_LOSES, SCALES
from scopa.engine.presets import DEFAULT_PRESET, PRESETS, differences
from scopa.engine.rules import Rules
from scopa.engine.seating import Seating

LEVELS = {"novice": 1000, "greedy": 1250, "ismcts": 1500, "expert": 1750}
FAULTLESS = 2000
MOST_A_CHOICE = 0.5
"""One blunder says less about a player than several slips, so no choice costs more points."""
_TOO_SMALL_TO_TELL = 0.02  # Where `expert` loses less, it is the judge, and the scale ends there.
_Z = 1.96
_FEWEST_FOR_A_TREND = 10

Trend: TypeAlias = Literal["up", "down", "steady"]


class RatedDeal(NamedTuple):
    rules: Rules
    seating: Seating
    losses: Sequence[float]
    """The points lost at each of one seat's choices."""


class Rating(NamedTuple):
    value: int
    interval: tuple[int, int]
    """At 95%."""
    deals: int
    borrowed: tuple[str, ...]
    """The presets that lent their scale to deals with other rules or another seating."""


def rate(deals: Sequence[RatedDeal]) -> Rating:
    """Rate one or more finished deals, which may be of different games."""
    scales = [_scale_for(deal.rules, deal.seating) for deal in deals]
    anchors = [fsum(each) / len(deals) for each in zip(*(s.losses for s in scales), strict=True)]
    losses = [min(loss, MOST_A_CHOICE) for deal in deals for loss in deal.losses]
    total = max(0.0, fsum(losses))
    # Losses come one by one, so the square root of their sum is about as noisy at every level.
    usual_size = (fsum(loss**2 for loss in losses) + MOST_A_CHOICE**2) / (total + MOST_A_CHOICE)
    root, reach = sqrt(total / len(deals)), _Z * sqrt(usual_size / len(deals)) / 2
    value, low, high = (_place(x, anchors) for x in (root, root + reach, max(0.0, root - reach)))
    lenders = dict.fromkeys(scale.preset for scale in scales if scale.is_borrowed)
    return Rating(value, (low, high), len(deals), tuple(lenders))


def trend(deals: Sequence[RatedDeal]) -> Trend | None:
    """Compare the later half of some deals with the earlier, if there are enough of them."""
    if len(deals) < _FEWEST_FOR_A_TREND:
        return None
    before, after = rate(deals[: len(deals) // 2]), rate(deals[len(deals) // 2 :])
    if after.value > before.interval[1] and before.value < after.interval[0]:
        return "up"
    if after.value < before.interval[0] and before.value > after.interval[1]:
        return "down"
    return "steady"


def charged(losses: Iterable[float]) -> float:
    """Return what a deal's choices count for on a scale."""
    return fsum(min(loss, MOST_A_CHOICE) for loss in losses)


def bot_ratings() -> dict[str, int]:
    """Return each level's rating at the default game, weakest first."""
    return LEVELS | {"champion": _place(sqrt(CHAMPION_LOSES), SCALES[DEFAULT_PRESET])}


def nearest_level(rating: int) -> str:
    """Name the bot whose rating is nearest."""
    ratings = bot_ratings()
    return min(ratings, key=lambda level: abs(ratings[level] - rating))


class _Scale(NamedTuple):
    preset: str
    losses: tuple[float, ...]
    is_borrowed: bool


@lru_cache(256)
def _scale_for(rules: Rules, seating: Seating) -> _Scale:
    def changes(name: str) -> int:
        return len(differences(rules, name).keys() - {"target", "lead"})

    name = min(SCALES, key=changes)
    usual = PRESETS[name].seatings[0]
    share = usual.players / seating.players  # With more players, each has fewer cards to play.
    losses = tuple(loss * share for loss in SCALES[name])
    return _Scale(name, losses, changes(name) > 0 or seating != usual)


def _place(root: float, anchors: Sequence[float]) -> int:
    """Read a rating off straight lines between the bots, by the square root of the points lost."""
    marks: list[tuple[float, int]] = []
    for loss, rating in zip(reversed(anchors), reversed(LEVELS.values()), strict=True):
        # A bot that loses no more than a higher level does at this game marks nothing.
        if not marks or sqrt(loss) > marks[-1][0]:
            marks.append((sqrt(max(0.0, loss)), rating))
    marks.insert(0, (-1.0, marks[0][1]) if anchors[-1] < _TOO_SMALL_TO_TELL else (0.0, FAULTLESS))
    lines = list(pairwise(marks))
    (left, above), (right, below) = next((each for each in lines if root <= each[1][0]), lines[-1])
    return max(0, round(above + (below - above) * (root - left) / (right - left)))
