"""From the points of a deal to the chance of winning the match."""

import math
from typing import Annotated

from scopa.kernel.game import SEATS, Game
from scopa.kernel.jit import inner
from scopa.kernel.outlook import rough_exp
from scopa.kernel.structs import Array, Struct

_LOGISTIC = 1.75  # Scales the logistic curve to lie on the normal one.


class Stakes(Struct):
    """The score, and what one deal usually does to it."""

    score: Annotated[Array, int, SEATS]
    pace: float
    """A side's mean points a deal."""
    swing: float
    """The variance of a deal's margin."""


@inner
def win_chance(game: Game, stakes: Stakes, points: Array, side: int, variance: float) -> float:
    """Return a side's chance, if this deal gives `points`, give or take a margin of `variance`.

    The lead is treated as a random walk over the deals that the front side still needs. It is
    exactly 0 or 1 when `variance` is 0 and the match is decided.
    """
    front = 0.0
    for other in range(game.sides):
        front = max(front, stakes.score[other] + points[other])
    short = game.target - front
    goes_on = 1.0 if short > 0 else 0.0
    if variance > 0:
        goes_on = 1 / (1 + rough_exp(_LOGISTIC * (0.5 - short) / math.sqrt(variance / 3)))
    deals = goes_on * max(1.0, short / stakes.pace + 0.1)
    steepness = _LOGISTIC / math.sqrt(variance + deals * stakes.swing + 1e-9)
    odds = 0.0
    for other in range(game.sides):
        behind = stakes.score[other] + points[other] - stakes.score[side] - points[side]
        odds += math.exp(min(game.sign * behind * steepness, 600.0))
    return 1 / odds if odds < 1e12 else 0.0
