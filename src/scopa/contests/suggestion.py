"""Which format fits the entrants, the tables and the hours."""

from collections.abc import Iterator
from itertools import zip_longest
from math import ceil, comb
from typing import NamedTuple

from scopa.contests.plan import FEWEST_FOR_POOLS, Format, most_rounds, rounds_to_a_winner
from scopa.contests.round_robin import pool_sizes
from scopa.engine.rules import Rules

_MINUTES_A_DEAL, _MINUTES_TO_CHANGE_TABLES = 5, 5
_GAMES_IN_THREE = 2.5
_FEW_ENOUGH_TO_MEET_ALL = 7
_SPARE_SWISS_ROUNDS = 2


class Forecast(NamedTuple):
    format: Format
    consolation: bool
    rounds: int | None
    """Of a Swiss."""
    fewest: int
    """The matches that every entrant is sure of."""
    most: int
    matches: int
    minutes: int


def minutes_a_match(rules: Rules, best_of: int = 1) -> int:
    """Guess from the points that the leading side makes in a deal. Halls differ."""
    sweeps_often = rules.opening_fifteen or rules.ace_takes_all == "sweep"
    pace = 3 + sweeps_often + rules.napola + 2 * (rules.hand_size > 8)
    deals = max(rules.target / pace, 1) * (_GAMES_IN_THREE if best_of > 1 else 1)
    return 5 * ceil((deals * _MINUTES_A_DEAL + _MINUTES_TO_CHANGE_TABLES) / 5)


def suggest(entrants: int, tables: int, minutes: int, a_match: int) -> list[Forecast]:
    """Forecast each format that so many can play. The first is the best that ends in time."""
    found = list(_by_preference(entrants, tables, minutes, a_match))
    fitting = [each for each in found if each.minutes <= minutes]
    best = fitting[0] if fitting else min(found, key=lambda each: each.minutes)
    return [best, *(each for each in found if each is not best)]


def forecast(
    entrants: int,
    tables: int,
    a_match: int,
    format: Format,
    consolation: bool = False,
    rounds: int | None = None,
    pool_size: int = 4,
) -> Forecast:
    """Count the matches, and the time that they take if all last as long."""
    if format == "swiss":
        rounds = rounds or rounds_to_a_winner(entrants)
        fewest, most, waves = rounds - entrants % 2, rounds, [entrants // 2] * rounds
        most -= rounds == entrants
        matches, turns = sum(waves), _turns(waves, tables)
    elif format == "round-robin":
        fewest = most = entrants - 1
        matches, turns = _all_against_all([entrants], tables)
    elif format == "pools":
        sizes = pool_sizes(entrants, pool_size)
        matches, turns = _all_against_all(sizes, tables)
        main = _knockout(2 * len(sizes))
        second = _knockout(entrants - 2 * len(sizes)) if consolation else []
        fewest, most = min(sizes) - 1 + bool(second), max(sizes) - 1 + max(len(main), len(second))
        matches += sum(main + second)
        turns += _turns(list(map(sum, zip_longest(main, second, fillvalue=0))), tables)
    else:
        main = _knockout(entrants)
        # Where there are byes, the consolation waits for the second round and its losers.
        late = 2 * main[0] < entrants
        losers = main[0] + (entrants - 2 * main[0]) // 2
        second = _knockout(losers) if consolation and entrants > 3 else []
        fewest, most = 1 + bool(second), max(len(main), 1 + len(second))
        matches, waves = sum(main + second), [0] * (1 + late) + second
        turns = _turns(list(map(sum, zip_longest(main, waves, fillvalue=0))), tables)
    return Forecast(format, consolation, rounds, fewest, most, matches, turns * a_match)


def _by_preference(entrants: int, tables: int, minutes: int, a_match: int) -> Iterator[Forecast]:
    """A day that ends with a final comes first, and then one in which nobody goes home early."""
    hall = (entrants, tables, a_match)
    if entrants <= _FEW_ENOUGH_TO_MEET_ALL:
        yield forecast(*hall, "round-robin")
    if entrants >= FEWEST_FOR_POOLS:
        yield forecast(*hall, "pools", consolation=True)
    least = rounds_to_a_winner(entrants)
    fitting = minutes // forecast(*hall, "swiss", rounds=1).minutes
    rounds = min(max(fitting, least), least + _SPARE_SWISS_ROUNDS, most_rounds(entrants))
    yield forecast(*hall, "swiss", rounds=rounds)
    if entrants >= FEWEST_FOR_POOLS:
        yield forecast(*hall, "pools")
    if entrants > 3:
        yield forecast(*hall, "knockout", consolation=True)
    yield forecast(*hall, "knockout")
    if entrants > _FEW_ENOUGH_TO_MEET_ALL:
        yield forecast(*hall, "round-robin")


def _all_against_all(sizes: list[int], tables: int) -> tuple[int, int]:
    matches = sum(comb(size, 2) for size in sizes)
    return matches, max(*map(most_rounds, sizes), ceil(matches / tables))


def _knockout(entrants: int) -> list[int]:
    """Count the matches of each round."""
    later = [2**depth for depth in reversed(range(rounds_to_a_winner(entrants) - 1))]
    return [entrants - 1 - sum(later), *later] if entrants > 1 else []


def _turns(waves: list[int], tables: int) -> int:
    return sum(ceil(matches / tables) for matches in waves)
