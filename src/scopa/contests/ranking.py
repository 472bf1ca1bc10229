"""Who stands where, and which step decided."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, Literal, TypeAlias

from scopa.contests import brackets
from scopa.contests.events import Stage
from scopa.contests.state import State

Criterion: TypeAlias = Literal[
    "round", "wins", "among_tied", "opponents", "pool_place", "difference", "points", "lot"
]
Criteria: TypeAlias = dict[Criterion, Callable[[int], Any]]
"""In the order in which they apply. Each gives less to the better entrant."""
Ranked: TypeAlias = list[tuple[int, Criterion]]


@dataclass(frozen=True, slots=True)
class Standing:
    entrant: str
    place: int
    wins: int
    """A bye is a win, and is not played. A forfeit is played."""
    played: int
    byes: int
    scored: int
    conceded: int
    opponents_wins: int
    decided_by: Criterion
    """The last step that was needed to place them among their neighbours."""
    withdrawn: bool


@dataclass(slots=True)
class Tally:
    beaten: list[int] = field(default_factory=list)
    opponents: list[int] = field(default_factory=list)
    byes: int = 0
    scored: int = 0
    conceded: int = 0

    @property
    def wins(self) -> int:
        return len(self.beaten) + self.byes


def tally(state: State, stage: Stage | None = None) -> list[Tally]:
    """Add up one stage, or the whole contest, by entrant."""
    tallies = [Tally() for _ in state.names]
    for number, result in state.results.items():
        if stage not in (None, (pairing := state.pairings[number]).stage):
            continue
        for side, entrant in enumerate(pairing.entrants):
            mine, opponent = tallies[entrant], pairing.entrants[1 - side]
            mine.opponents.append(opponent)
            if result.winner == entrant:
                mine.beaten.append(opponent)
            for game in result.games:
                mine.scored += game[side]
                mine.conceded += game[1 - side]
    if stage is None:
        drawn = [each for b in state.brackets.values() for each in brackets.byes(b.slots)]
        for entrant in drawn + [bye.entrant for bye in state.byes]:
            tallies[entrant].byes += 1
    return tallies


def rank_pools(state: State) -> list[Ranked]:
    tallies = tally(state, "pools")
    return [_rank_all_against_all(pool, tallies, state) for pool in state.pools]


def rank(state: State) -> Ranked:
    """Order every entrant, best first."""
    tallies, everyone = tally(state), range(len(state.names))
    if state.plan.format == "round-robin":
        return _rank_all_against_all(everyone, tallies, state)
    first: Criteria = {"wins": lambda entrant: -tallies[entrant].wins}
    if state.plan.format == "swiss":
        first["opponents"] = lambda entrant: -_opponents_wins(entrant, tallies)
        return _ranked(everyone, first | _by_points(tallies, state))
    reached = brackets.rounds_reached(state)
    drawn = {entrant for bracket in state.brackets.values() for entrant in bracket.slots}
    places = {each: at for pool in rank_pools(state) for at, (each, _) in enumerate(pool)}
    first["pool_place"] = lambda entrant: 0 if entrant in drawn else places.get(entrant, 0)
    by_round: Criteria = {"round": reached.__getitem__}
    return _ranked(everyone, by_round | first | _by_points(tallies, state))


def seeding(state: State, groups: Sequence[Sequence[int]]) -> list[Sequence[int]]:
    """Order groups of pool mates by their first. Pools differ in size, so it goes by losses."""
    tallies = tally(state, "pools")
    criteria: Criteria = {"wins": lambda each: len(tallies[each].opponents) - tallies[each].wins}
    led_by = {group[0]: group for group in groups if group}
    return [led_by[first] for first, _ in _ranked(led_by, criteria | _by_points(tallies, state))]


def standings(ranked: Ranked, tallies: list[Tally], state: State) -> tuple[Standing, ...]:
    return tuple(
        Standing(
            entrant=state.names[entrant],
            place=place,
            wins=(mine := tallies[entrant]).wins,
            played=len(mine.opponents),
            byes=mine.byes,
            scored=mine.scored,
            conceded=mine.conceded,
            opponents_wins=_opponents_wins(entrant, tallies),
            decided_by=criterion,
            withdrawn=entrant in state.left,
        )
        for place, (entrant, criterion) in enumerate(ranked, 1)
    )


def _rank_all_against_all(entrants: Sequence[int], tallies: list[Tally], state: State) -> Ranked:
    level = defaultdict(set)
    for entrant in entrants:
        level[tallies[entrant].wins].add(entrant)
    first: Criteria = {
        "wins": lambda each: -tallies[each].wins,
        "among_tied": lambda each: -len(level[tallies[each].wins] & set(tallies[each].beaten)),
    }
    return _ranked(entrants, first | _by_points(tallies, state))


def _by_points(tallies: list[Tally], state: State) -> Criteria:
    sign = 1 if state.plan.rules.misere else -1
    return {
        "difference": lambda each: sign * (tallies[each].scored - tallies[each].conceded),
        "points": lambda each: sign * tallies[each].scored,
        "lot": state.lot,
    }


def _opponents_wins(entrant: int, tallies: list[Tally]) -> int:
    return sum(tallies[opponent].wins for opponent in tallies[entrant].opponents)


def _ranked(entrants: Iterable[int], criteria: Criteria) -> Ranked:
    rows = sorted(([measure(each) for measure in criteria.values()], each) for each in entrants)
    parted_at = [
        next(step for step, (a, b) in enumerate(zip(above, below, strict=True)) if a != b)
        for (above, _), (below, _) in pairwise(rows)
    ]
    names = list(criteria)
    return [
        (entrant, names[max(parted_at[max(at - 1, 0) : at + 1], default=0)])
        for at, (_, entrant) in enumerate(rows)
    ]
