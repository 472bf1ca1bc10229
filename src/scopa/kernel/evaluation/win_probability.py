"""From the points of a deal to the chance of winning the match."""

import math
from typing import Annotated

from scopa.kernel.compiler.jit import inner
from scopa.kernel.compiler.structs import (
    Array,
    Struct,
)
from scopa.kernel.evaluation.material import rough_exp
from scopa.kernel.game.scoring import ends_match
from scopa.kernel.game.variant import SEATS, Variant

_LOGISTIC = 1.75  # Scales the logistic curve to lie on the normal one.


class MatchState(Struct):
    """The score, and what one deal usually does to it."""

    score: Annotated[Array, int, SEATS]
    deal_mean: float
    """A side's mean points a deal."""
    deal_variance: float
    """The variance of a deal's margin."""


@inner
def win_probability(
    variant: Variant, match: MatchState, points: Array, side: int, variance: float
) -> float:
    """Return a side's chance, if this deal gives `points`, give or take a margin of `variance`.

    The lead is treated as a random walk over the deals that the front side still needs. It is
    exactly 0 or 1 when `variance` is 0 and the match is decided.
    """
    front = 0.0
    for other in range(variant.sides):
        front = max(front, match.score[other] + points[other])
    short = variant.target - front
    if variance > 0:
        goes_on = 1 / (1 + rough_exp(_LOGISTIC * (0.5 - short) / math.sqrt(variance / 3)))
    else:
        goes_on = 0.0 if ends_match(variant, match.score, points) else 1.0
    deals = goes_on * max(1.0, short / match.deal_mean + 0.1)
    steepness = _LOGISTIC / math.sqrt(variance + deals * match.deal_variance + 1e-9)
    odds = 0.0
    for other in range(variant.sides):
        behind = match.score[other] + points[other] - match.score[side] - points[side]
        odds += math.exp(min(variant.sign * behind * steepness, 600.0))
    return 1 / odds if odds < 1e12 else 0.0
