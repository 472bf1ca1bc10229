"""Choosing a move: the candidates race on the same guessed deals, and clear losers drop out."""

from collections.abc import Callable

import numpy as np

from scopa.kernel.search import MARGIN, WIN
from scopa.kernel.structs import Array
from scopa.kernel.thought import Thought

MOST_NODES = 4_000_000
_NODES_A_SECOND = 4_000_000  # A third of what the solver does on a slow core.
_CANDIDATES = 8
_FIRST_HEAT, _LONGEST_HEAT = 24, 128
_SURE = 2.3  # A move is out when it trails by this many standard errors,
_TRIFLE = 0.012  # or could gain no more than this many points.
_POINTS_A_MATCH = 25.0  # When the match is at stake, points only tell equal chances apart.


def best_move(thought: Thought, budget: int, seconds: float, in_time: Callable[[], bool]) -> int:
    """Return the place of the best move, after at most `budget` guesses."""
    nodes = int(min(MOST_NODES, seconds * _NODES_A_SECOND / 2))
    wins = thought.match_at_stake
    if (margins := thought.solve(nodes, wins=False)) is not None:
        chances = thought.solve(nodes, wins=True) if wins else None
        return int(np.lexsort((margins,) if chances is None else (margins, chances.round(9)))[-1])

    places = np.argsort(-thought.impressions(), kind="stable")[:_CANDIDATES]
    values = np.empty((0, len(places)))
    while len(places) > 1 and len(values) < budget and in_time():
        heat = min(max(_FIRST_HEAT, len(values) // 2), _LONGEST_HEAT, budget - len(values))
        results = thought.sample(places, heat, wins)
        worth = results[..., MARGIN]
        if wins:
            worth = _POINTS_A_MATCH * results[..., WIN] + worth / 10
        values = np.concatenate((values, worth))
        running = _still_running(values)
        places, values = places[running], values[:, running]
    return int(places[0])


def _still_running(values: Array) -> Array:
    """Return the columns that may yet be best, the leader first."""
    order = np.argsort(-values.sum(axis=0), kind="stable")
    gaps = values[:, order] - values[:, order[:1]]
    mean, guesses = gaps.sum(axis=0) / len(gaps), len(gaps)
    # A rare card may not have come up yet, so allow for one surprise of a point.
    error = np.sqrt(((gaps - mean) ** 2).sum(axis=0) + 1) / guesses
    hopeful = mean + _SURE * error > _TRIFLE
    hopeful[0] = True
    return order[hopeful]
