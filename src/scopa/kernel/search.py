"""Valuing moves by playing on from each, in the same guessed deals.

Every imagined player picks its moves from its own cards alone, so no line of play relies on a
secret. When a round ends all hands are empty, and the position is judged as it stands.
"""

import math

from scopa.kernel.beliefs import Beliefs, guess
from scopa.kernel.chance import below
from scopa.kernel.jit import entry, inner
from scopa.kernel.mind import Mind, judge, judge_move, pick
from scopa.kernel.net import Net
from scopa.kernel.scoring import margin
from scopa.kernel.solver import Solver, solve
from scopa.kernel.stakes import win_chance
from scopa.kernel.state import State, deal_round, dealer, last_round_is_next, play_watched
from scopa.kernel.structs import Array, Struct, copy

MARGIN, WIN = range(2)
QUICK_SOLVE = 8
"""A last round of at most this many cards is solved even in an imagined deal."""
QUICK_NODES = 3000
_SOLVED_VARIANCE = 0.3  # The margin is then known, but each side's total is still an estimate.


class Search(Struct):
    """How far to play on, and room to do it."""

    most_plays: int
    """After this many, the searching seat's next move ends a line, even within a round."""
    whim: float
    """How far imagined players stray from what looks best, in points."""
    wants_wins: bool
    root: State
    guessed: State
    line: State
    beliefs: Beliefs
    solver: Solver


@entry
def first_impressions(mind: Mind, net: Net, root: State, moves: Array, values: Array) -> None:
    """Write how good each move looks without a search."""
    for place in range(len(moves)):
        values[place] = judge_move(mind, net, root, moves[place])


@entry
def sample(mind: Mind, net: Net, search: Search, moves: Array, results: Array) -> None:
    """Fill `results[guess, move]` with a margin, higher being better, and a chance of winning."""
    game, line, seat = mind.game, search.line, search.root.turn
    side = game.side_of[seat]
    for row in range(len(results)):
        copy(search.guessed, search.root)
        guess(game, search.beliefs, mind.chance, search.guessed)
        luck = mind.chance.position
        for place in range(len(moves)):
            mind.chance.position = luck
            copy(line, search.guessed)
            play_watched(game, line, moves[place])
            value = _play_on(mind, net, search, seat)
            results[row, place, MARGIN] = game.sign * value
            if search.wants_wins:
                results[row, place, WIN] = _win_chance(mind, side, value)
        below(mind.chance, 1)


@inner
def judge_for(mind: Mind, net: Net, state: State, seat: int) -> float:
    """Judge like `judge`. Between two sides a round's end is judged by one, so that they agree."""
    game = mind.game
    if state.plays_left or game.sides > 2:
        return judge(mind, net, state, seat)
    value = judge(mind, net, state, dealer(game, state))
    return value if game.side_of[dealer(game, state)] == game.side_of[seat] else -value


@inner
def solve_last_round(mind: Mind, solver: Solver, state: State, seat: int) -> float:
    """Return the exact margin for `seat` if it can be had quickly, and otherwise NaN."""
    if mind.game.players > 2 or state.stock_size or not 0 < state.plays_left <= QUICK_SOLVE:
        return math.nan
    solver.nodes_left = QUICK_NODES
    value = mind.game.sign * solve(mind.game, mind.stakes, solver, state)
    return value if state.turn == seat else -value


@inner
def _play_on(mind: Mind, net: Net, search: Search, seat: int) -> float:
    game, line = mind.game, search.line
    plays, mover = 1, seat
    while line.plays_left and (mover != seat or plays < search.most_plays):
        mover = line.turn
        play_watched(game, line, pick(mind, net, line, search.whim))
        plays += 1
    value = judge_for(mind, net, line, seat)
    if game.players == 2 and not line.plays_left and last_round_is_next(game, line):
        deal_round(game, line)
        solved = solve_last_round(mind, search.solver, line, seat)
        if not math.isnan(solved):
            value, mind.variance = solved, _SOLVED_VARIANCE
    return value


@inner
def _win_chance(mind: Mind, side: int, value: float) -> float:
    """Shift the last outlook to agree with a margin of `value`, and return the chance it gives."""
    game, points = mind.game, mind.outlook.points
    shift = (value - margin(game, points, side)) / 2
    for other in range(game.sides):
        points[other] += shift if other == side else -shift
    return win_chance(game, mind.stakes, points, side, mind.variance)
