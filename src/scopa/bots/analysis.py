"""What each legal move is worth, from one seat's view alone."""

import math
from dataclasses import dataclass
from operator import sub
from typing import Literal, NamedTuple

from scopa.bots import weight_lookup
from scopa.engine.errors import IllegalMoveError, ScopaError
from scopa.engine.moves import Move
from scopa.engine.view import View
from scopa.kernel import MOST_NODES, Search, SearchSettings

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
    search = best_search(view, seed)
    solved = search.solve(MOST_NODES, wins=False)
    solved_wins = solved and search.solve(2 * MOST_NODES, wins=True)
    if solved and solved_wins:
        samples = 0
        margins, wins = [[value] for value in solved], [[value] for value in solved_wins]
    else:
        shared = effort * _MOVES_AT_FULL_EFFORT // len(view.moves)
        samples = max(_FEWEST_SAMPLES, min(effort, shared))
        margins, wins = search.sample(range(len(view.moves)), samples, wins=True)
    return from_samples(view.moves, margins, wins, samples, search.has_net)


def from_samples(
    moves: tuple[Move, ...],
    margins: list[list[float]],
    wins: list[list[float]],
    samples: int,
    has_net: bool,
) -> Analysis:
    """Sum up each move's outcomes in the same guessed deals; with no `samples`, its exact one."""
    rows = zip(moves, _summary(margins), _summary(wins), strict=True)
    values = [MoveValue(move, *margin, *win) for move, margin, win in rows]
    values.sort(key=lambda value: (value.loss, value.win_loss))
    return Analysis(tuple(values), not samples, samples, "champion" if has_net else "expert")


def best_search(view: View, seed: int) -> Search:
    """Start the champion's search, or the expert's in a game that the champion has not learnt."""
    _check_turn(view)
    found = weight_lookup.find(view.rules, view.seating)
    return Search(view, seed, found.net() if found else None)


def solve(view: View) -> dict[Move, int] | None:
    """Return each move's exact `points` in the last round for two, unless it is too large."""
    _check_turn(view)
    margins = Search(view, 0, None, SearchSettings(temperature=0)).solve(MOST_NODES, wins=False)
    return None if margins is None else dict(zip(view.moves, map(int, margins), strict=True))


def _check_turn(view: View) -> None:
    if not view.moves:
        raise ScopaError("bot.not_its_turn")


def _summary(samples: list[list[float]]) -> list[tuple[float, float, float, float]]:
    """Return, by move: the mean, its error, the loss against the best, and that loss's error."""
    best, summary = max(samples, key=math.fsum), []
    for values in samples:
        loss, loss_error = _mean_and_error(list(map(sub, best, values)))
        summary.append((*_mean_and_error(values), max(0.0, loss), loss_error))
    return summary


def _mean_and_error(values: list[float]) -> tuple[float, float]:
    size = len(values)
    mean = math.fsum(values) / size + 0.0  # Adding turns -0.0 into 0.0.
    return mean, math.dist(values, [mean] * size) / math.sqrt(size * max(size - 1, 1))
