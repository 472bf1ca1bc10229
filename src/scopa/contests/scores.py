"""From the points of a match to its winner, or to a query."""

from collections.abc import Sequence
from operator import index
from typing import SupportsIndex

from scopa.contests.errors import ContestError, QueriedScoreError
from scopa.contests.events import Game
from scopa.engine.rules import Rules
from scopa.engine.scoring import match_winner

MOST_POINTS = 9999


def read_games(given: Sequence[object], best_of: int) -> tuple[Game, ...]:
    """Accept the games one by one, or as one list."""
    if len(given) == 1 and isinstance(first := given[0], list | tuple):
        given = first if first and all(isinstance(g, list | tuple) for g in first) else given
    if not 1 <= len(given) <= best_of:
        raise ContestError("contests.games", count=best_of)
    return tuple(map(_read_game, given))


def winning_side(games: Sequence[Game], rules: Rules, best_of: int) -> int:
    """Return 0 or 1, or raise why these games do not end a match."""
    winners = [_game_winner(game, rules) for game in games]
    needed = best_of // 2 + 1
    if winners.count(winners[-1]) != needed or winners[:-1].count(1 - winners[-1]) >= needed:
        raise QueriedScoreError("contests.query.games")
    return winners[-1]


def _read_game(given: object) -> Game:
    match given:
        case [SupportsIndex() as a, SupportsIndex() as b]:
            points = index(a), index(b)
            if all(0 <= each <= MOST_POINTS for each in points):
                return points
    raise ContestError("contests.points", most=MOST_POINTS)


def _game_winner(game: Game, rules: Rules) -> int:
    if (winner := match_winner(game, rules)) is not None:
        return winner
    first, second = game
    if first == second:
        raise QueriedScoreError("contests.query.level", first=first, second=second)
    if max(game) < rules.target:
        raise QueriedScoreError("contests.query.short", target=rules.target)
    raise QueriedScoreError("contests.query.lead", first=first, second=second)
