"""The last round of a two-player deal, solved exactly by alpha-beta search."""

import math
from typing import Annotated

from scopa.kernel.compiler.intrinsics import copy
from scopa.kernel.compiler.jit import entry, inner
from scopa.kernel.compiler.structs import (
    Array,
    Floats,
    Ints,
    Struct,
)
from scopa.kernel.evaluation.win_probability import MatchState, allow_for_outright, win_probability
from scopa.kernel.game.moves import legal_moves
from scopa.kernel.game.scoring import finish
from scopa.kernel.game.state import State, captures_in, play
from scopa.kernel.game.variant import LARGEST_HAND, SEATS, Variant

MOST_CAPTURES = 256
_ROOM = LARGEST_HAND * (MOST_CAPTURES + 1)


class Frame(Struct):
    """One level of the search. Recursion would crash Numba's cache."""

    state: State
    next_move: int
    end: int
    alpha: float
    beta: float


class Solver(Struct):
    """A search's stack, and its budget."""

    nodes_left: int
    for_the_match: bool
    """Whether a result is worth its chance of winning, instead of its margin."""
    points: Annotated[Array, float, SEATS]
    frames: Annotated[Array, Frame, 2 * LARGEST_HAND + 1]
    moves: Annotated[Array, int, 3 * _ROOM]


@inner
def solve(variant: Variant, match: MatchState, solver: Solver, state: State) -> float:
    """Return the result of best play for the seat to play, or NaN if the budget runs out.

    Two seats take turns, so each level's value is minus the next one's: a margin, or a chance
    of winning less a half.
    """
    frames, depth = solver.frames, 0
    copy(frames[0].state, state)
    frames[0].alpha, frames[0].beta = -math.inf, math.inf
    is_new = True
    while True:
        frame = frames[depth]
        here = frame.state
        if is_new and not here.unplayed:
            frame.next_move = frame.end = 0
            frame.alpha = _result(variant, match, solver, here)
        elif is_new:
            start = frames[depth - 1].end if depth else 0
            if start + _ROOM > len(solver.moves) or solver.nodes_left <= 0:
                return math.nan
            captures, hand = captures_in(variant, here), here.hands[here.turn]
            frame.next_move = start
            frame.end = legal_moves(captures, hand, here.table, solver.moves, start, MOST_CAPTURES)
            solver.nodes_left -= frame.end - start
            if frame.end - start >= MOST_CAPTURES:  # Some may be missing.
                return math.nan
        is_new = frame.next_move < frame.end and frame.alpha < frame.beta
        if is_new:
            depth += 1
            below = frames[depth]
            copy(below.state, here)
            play(variant, below.state, solver.moves[frame.next_move])
            frame.next_move += 1
            below.alpha, below.beta = -frame.beta, -frame.alpha
        elif depth:
            depth -= 1
            frames[depth].alpha = max(frames[depth].alpha, -frame.alpha)
        else:
            return float(frame.alpha)


@entry
def solve_moves(
    variant: Variant,
    match: MatchState,
    solver: Solver,
    root: State,
    after: State,
    moves: Ints,
    out: Floats,
) -> None:
    """Write the exact result of each move. The other seat holds all that `root` has not seen."""
    for place in range(len(moves)):
        copy(after, root)
        after.hands[1 - root.turn] = root.unplayed & ~root.hands[root.turn]
        play(variant, after, moves[place])
        out[place] = -solve(variant, match, solver, after)


@inner
def _result(variant: Variant, match: MatchState, solver: Solver, state: State) -> float:
    finish(variant, state)
    if not solver.for_the_match:
        return float(variant.sign * (state.points[state.turn] - state.points[1 - state.turn]))
    solver.points[0], solver.points[1] = state.points[0], state.points[1]
    by_score = win_probability(variant, match, solver.points, state.turn, 0.0)
    return allow_for_outright(variant, state, state.turn, by_score) - 0.5
