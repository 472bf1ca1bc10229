"""What each legal move is worth, from one seat's view alone."""

import math
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from scopa.bots import shelf
from scopa.engine.errors import IllegalMoveError, ScopaError
from scopa.engine.moves import Move
from scopa.engine.view import View
from scopa.kernel.style import Style

USUAL_EFFORT = 400
_FEWEST_SAMPLES = 8
_MOVES_AT_FULL_EFFORT = 20  # On a crowded table, more moves share the same work.


class MoveValue(NamedTuple):
    """Each error is the standard error of sampling, and 0 where the value is exact."""

    move: Move
    points: float
    """The side's margin for the whole deal; negated under `misere`, so higher is better."""
    points_error: float
    loss: float
    """The points by which it trails the best move, on the same guessed deals."""
    loss_error: float
    win: float
    """The chance of winning the match."""
    win_error: float
    win_loss: float
    """By how much it trails the move with the best chance."""
    win_loss_error: float


@dataclass(frozen=True)
class Analysis:
    """Every legal move, the one worth most points first."""

    values: tuple[MoveValue, ...]
    exact: bool
    """Whether the round was solved. Even so, `win` is an estimate unless the match ends."""
    samples: int
    judge: Literal["champion", "expert"]

    @property
    def best(self) -> MoveValue:
        """The move worth most points."""
        return self.values[0]

    def of(self, move: Move | str) -> MoveValue:
        """Return the value of one legal move."""
        for value in self.values:
            if move in (value.move, str(value.move)):
                return value
        raise IllegalMoveError("move.not_a_move", text=str(move))


def analyse(view: View, seed: int = 0, effort: int = USUAL_EFFORT) -> Analysis:
    """Play every move on in the same `effort` guessed deals, or solve the round if that can be."""
    import numpy as np

    from scopa.kernel.race import MOST_NODES
    from scopa.kernel.search import MARGIN, WIN
    from scopa.kernel.thought import Thought

    _check_turn(view)
    found = shelf.find(view.rules, view.seating)
    thought = Thought(view, seed, found.net() if found else None)
    margins = thought.solve(MOST_NODES, wins=False)
    chances = None if margins is None else thought.solve(2 * MOST_NODES, wins=True)
    exact, samples = margins is not None and chances is not None, 0
    if margins is not None and chances is not None:
        margins, chances = margins[None], chances[None]
    else:
        shared = effort * _MOVES_AT_FULL_EFFORT // len(view.moves)
        samples = max(_FEWEST_SAMPLES, min(effort, shared))
        results = thought.sample(np.arange(len(view.moves)), samples, wins=True)
        margins, chances = results[..., MARGIN], results[..., WIN]
    columns = zip(view.moves, *_summary(margins), *_summary(chances), strict=True)
    values = sorted(map(MoveValue._make, columns), key=lambda value: (value.loss, value.win_loss))
    return Analysis(tuple(values), exact, samples, "champion" if found else "expert")


def solve(view: View) -> dict[Move, int] | None:
    """Return each move's exact `points` in the last round for two, unless it is too large."""
    from scopa.kernel.race import MOST_NODES
    from scopa.kernel.thought import Thought

    _check_turn(view)
    margins = Thought(view, 0, None, Style(temperature=0)).solve(MOST_NODES, wins=False)
    return None if margins is None else dict(zip(view.moves, map(int, margins), strict=True))


def _check_turn(view: View) -> None:
    if not view.moves:
        raise ScopaError("bot.not_its_turn")


def _summary(samples: Any) -> list[list[float]]:
    """Return, by move: the mean, its error, the loss against the best, and that loss's error."""
    losses = samples[:, [samples.mean(axis=0).argmax()]] - samples
    root = math.sqrt(max(len(samples) - 1, 1))
    return [
        (samples.mean(axis=0) + 0.0).tolist(),
        (samples.std(axis=0) / root).tolist(),
        losses.mean(axis=0).clip(min=0).tolist(),
        (losses.std(axis=0) / root).tolist(),
    ]
