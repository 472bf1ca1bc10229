"""Choosing a move: the candidates race on the same guessed deals, and clear losers drop out."""

import math
from collections.abc import Callable, Sequence

from scopa.kernel.search.driver import Search

MOST_NODES = 4_000_000
_NODES_A_SECOND = 4_000_000  # A third of what the solver does on a slow core.
_CANDIDATES = 8
_FIRST_BATCH, _LARGEST_BATCH = 24, 128
_SURE = 2.3  # A move is out when it trails by this many standard errors,
_NEGLIGIBLE = 0.012  # or could gain no more than this many points.
_POINTS_A_MATCH = 25.0  # When the match is at stake, points only tell equal chances apart.


def best_move(
    search: Search,
    budget: int,
    seconds: float,
    in_time: Callable[[], bool],
    head_starts: Sequence[float],
    stubborn: bool = False,
) -> int:
    """Return the place of the best move, after at most `budget` guesses.

    Each move has a head start, in points, which decides between those too close to call.
    A solved position leaves no doubt to settle, so there only a `stubborn` player heeds them.
    """
    nodes = int(min(MOST_NODES, seconds * _NODES_A_SECOND / 2))
    if (margins := search.solve(nodes, wins=False)) is not None:
        wins = search.solve(nodes, wins=True) if search.match_at_stake else None
        if stubborn:
            margins = [sum(pair) for pair in zip(margins, head_starts, strict=True)]
        rounded = [round(win, 9) for win in wins or [0.0] * len(margins)]
        return max(zip(rounded, margins, range(len(margins)), strict=True))[-1]

    static = search.static_values()
    candidates = sorted(range(len(static)), key=lambda place: -static[place])[:_CANDIDATES]
    running: dict[int, list[float]] = {place: [] for place in candidates}
    done = 0
    while len(running) > 1 and done < budget and in_time():
        batch = min(max(_FIRST_BATCH, done // 2), _LARGEST_BATCH, budget - done)
        for place, more in zip(running, _sample(search, [*running], batch), strict=True):
            running[place] += [value + head_starts[place] for value in more]
        running = _still_running(running)
        done += batch
    return next(iter(running))


def _sample(search: Search, places: list[int], guesses: int) -> list[list[float]]:
    """Return what each move is worth in each of some new guessed deals."""
    margins, wins = search.sample(places, guesses, search.match_at_stake)
    if not search.match_at_stake:
        return margins
    return [
        [_POINTS_A_MATCH * win + margin / 10 for margin, win in zip(*move, strict=True)]
        for move in zip(margins, wins, strict=True)
    ]


def _still_running(running: dict[int, list[float]]) -> dict[int, list[float]]:
    """Return the moves that may yet be best, the leader first."""
    totals = {place: math.fsum(values) for place, values in running.items()}
    leader, *others = sorted(running, key=lambda place: -totals[place])
    kept, guesses = {leader: running[leader]}, len(running[leader])
    for place in others:
        gap = (totals[place] - totals[leader]) / guesses
        squares = math.dist(running[place], running[leader]) ** 2 - guesses * gap**2
        # A rare card may not have come up yet, so allow for one surprise of a point.
        error = math.sqrt(squares + 1) / guesses
        if gap + _SURE * error > _NEGLIGIBLE:
            kept[place] = running[place]
    return kept
