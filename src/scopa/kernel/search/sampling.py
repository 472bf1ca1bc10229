"""Valuing moves by playing on from each, in the same guessed deals.

Every imagined player picks its moves from its own cards alone, so no line of play relies on a
secret. When a round ends all hands are empty, and the position is evaluated as it stands.
"""

import math
from typing import Annotated, TypeAlias

from scopa.kernel.compiler.intrinsics import copy
from scopa.kernel.compiler.jit import entry, inner
from scopa.kernel.compiler.structs import (
    ANY_SIZE,
    Array,
    Floats,
    Ints,
    Struct,
)
from scopa.kernel.evaluation.win_probability import allow_for_outright, win_probability
from scopa.kernel.game.rng import below
from scopa.kernel.game.scoring import margin
from scopa.kernel.game.state import State, deal_round, dealer, last_round_is_next
from scopa.kernel.net.network import Net
from scopa.kernel.search.beliefs import Beliefs, determinize
from scopa.kernel.search.evaluator import Evaluator, evaluate, evaluate_move, play_read, policy_move
from scopa.kernel.search.solver import Solver, solve

Samples: TypeAlias = Annotated[Array, float, ANY_SIZE, ANY_SIZE]
"""By move and guessed deal."""
QUICK_SOLVE = 8
"""A last round of at most this many cards is solved even in an imagined deal."""
QUICK_NODES = 3000
_SOLVED_VARIANCE = 0.3  # The margin is then known, but each side's total is still an estimate.


class Sampler(Struct):
    """How far to play on, and room to do it."""

    most_plays: int
    """After this many, the searching seat's next move ends a line, even within a round."""
    noise: float
    """How far imagined players stray from what looks best, in points."""
    wants_wins: bool
    root: State
    guessed: State
    line: State
    beliefs: Beliefs
    solver: Solver


@entry
def evaluate_moves(
    evaluator: Evaluator, net: Net, root: State, moves: Ints, values: Floats
) -> None:
    """Write how good each move looks without a search."""
    for place in range(len(moves)):
        values[place] = evaluate_move(evaluator, net, root, moves[place])


@entry
def sample(
    evaluator: Evaluator, net: Net, sampler: Sampler, moves: Ints, margins: Samples, wins: Samples
) -> None:
    """Write each move's margin, higher being better, and if wanted its chance of winning."""
    variant, line, seat = evaluator.variant, sampler.line, sampler.root.turn
    side = variant.side_of[seat]
    for guess in range(margins.shape[1]):
        copy(sampler.guessed, sampler.root)
        determinize(variant, sampler.beliefs, evaluator.rng, sampler.guessed)
        seed = evaluator.rng.position
        for place in range(len(moves)):
            evaluator.rng.position = seed
            copy(line, sampler.guessed)
            play_read(evaluator, net, line, moves[place])
            value = _rollout(evaluator, net, sampler, seat)
            margins[place, guess] = variant.sign * value
            if sampler.wants_wins:
                by_score = _win_probability(evaluator, side, value)
                wins[place, guess] = allow_for_outright(variant, line, side, by_score)
        below(evaluator.rng, 1)


@inner
def evaluate_for(evaluator: Evaluator, net: Net, state: State, seat: int) -> float:
    """Like `evaluate`, but two sides share one evaluation of a round's end, so that they agree."""
    variant = evaluator.variant
    if state.plays_left or variant.sides > 2:
        return evaluate(evaluator, net, state, seat)
    value = evaluate(evaluator, net, state, dealer(variant, state))
    return value if variant.side_of[dealer(variant, state)] == variant.side_of[seat] else -value


@inner
def solve_last_round(evaluator: Evaluator, solver: Solver, state: State, seat: int) -> float:
    """Return the exact margin for `seat` if it can be had quickly, and otherwise NaN."""
    if evaluator.variant.players > 2 or state.stock_size or not 0 < state.plays_left <= QUICK_SOLVE:
        return math.nan
    solver.nodes_left = QUICK_NODES
    value = evaluator.variant.sign * solve(evaluator.variant, evaluator.match, solver, state)
    return value if state.turn == seat else -value


@inner
def _rollout(evaluator: Evaluator, net: Net, sampler: Sampler, seat: int) -> float:
    variant, line = evaluator.variant, sampler.line
    plays, mover = 1, seat
    while line.plays_left and (mover != seat or plays < sampler.most_plays):
        mover = line.turn
        play_read(evaluator, net, line, policy_move(evaluator, net, line, sampler.noise))
        plays += 1
    value = evaluate_for(evaluator, net, line, seat)
    if variant.players == 2 and not line.plays_left and last_round_is_next(variant, line):
        deal_round(variant, line)
        solved = solve_last_round(evaluator, sampler.solver, line, seat)
        if not math.isnan(solved):
            value, evaluator.variance = solved, _SOLVED_VARIANCE
    return value


@inner
def _win_probability(evaluator: Evaluator, side: int, value: float) -> float:
    """Shift the last material to agree with a margin of `value`, and return the chance it gives."""
    variant, points = evaluator.variant, evaluator.material.points
    shift = (value - margin(variant, points, side)) / 2
    for other in range(variant.sides):
        points[other] += shift if other == side else -shift
    return win_probability(variant, evaluator.match, points, side, evaluator.variance)
