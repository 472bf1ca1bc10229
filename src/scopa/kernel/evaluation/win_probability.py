"""From the points of a deal to the chance of winning the match."""

import math
from typing import Annotated

from scopa.kernel.compiler.jit import inlined, inner
from scopa.kernel.compiler.structs import (
    Array,
    Struct,
)
from scopa.kernel.evaluation.material import probability_of_all, rough_exp
from scopa.kernel.game.scoring import best_lead, ends_match
from scopa.kernel.game.state import State
from scopa.kernel.game.variant import SEATS, Variant

_LOGISTIC = 1.75  # Scales the logistic curve to lie on the normal one.
_OUTRIGHT_POINTS = 10.0  # What winning outright weighs, for a player who thinks in points.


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
        if variant.lead > 1:
            spare = best_lead(variant, match.score, points) - (variant.lead - 0.5)
            goes_on += (1 - goes_on) / (1 + rough_exp(_LOGISTIC * spare / math.sqrt(variance)))
    else:
        goes_on = 0.0 if ends_match(variant, match.score, points) else 1.0
    deals = goes_on * max(1.0, short / match.deal_mean + 0.1)
    steepness = _LOGISTIC / math.sqrt(variance + deals * match.deal_variance + 1e-9)
    odds = 0.0
    for other in range(variant.sides):
        behind = match.score[other] + points[other] - match.score[side] - points[side]
        odds += math.exp(min(variant.sign * behind * steepness, 600.0))
    return 1 / odds if odds < 1e12 else 0.0


@inner
def allow_for_outright(variant: Variant, state: State, side: int, by_score: float) -> float:
    """Correct the chance that the score gives a side, for the wins that take no heed of it."""
    if not variant.match_prize:
        return by_score
    own, rivals = _outright(variant, state, side)
    return own + (1 - own - rivals) * by_score


@inner
def outright_margin(variant: Variant, state: State, side: int) -> float:
    """Return, in points, how much nearer a side is than its rivals to winning outright."""
    own, rivals = _outright(variant, state, side)
    return _OUTRIGHT_POINTS * (own - rivals)


@inlined
def _outright(variant: Variant, state: State, side: int) -> tuple[float, float]:
    """Return the chances that a side takes all of the match's prize, and that a rival does."""
    live = state.unplayed | state.table if state.unplayed else 0
    own = rivals = 0.0
    for other in range(variant.sides):
        pile = state.piles[other]
        probability = probability_of_all(variant.match_prize, pile, live, 1 / variant.sides)
        own += probability if other == side else 0.0
        rivals += 0.0 if other == side else probability
    return own, rivals
