"""A Swiss round: equal wins meet, nobody meets twice, and the later rounds stay possible."""

import random
from collections.abc import Iterable
from functools import cached_property
from itertools import combinations

from scopa.contests import ranking
from scopa.contests.events import ByeGiven
from scopa.contests.matching import Pair, cheapest_pairing
from scopa.contests.round_robin import circle
from scopa.contests.state import State

BYE = -1
"""Joins an odd field. Whoever meets it has the bye, so nobody can have two."""
_NEIGHBOURS = 12
_MOST_TRIES, _PAIRS_TO_WEIGH = 20, 100_000


def rounds_left(state: State) -> int:
    """Count the rounds still to be paired. A single entrant has nobody to play."""
    if state.ended or len(state.present) < 2:
        return 0
    return (state.plan.rounds or 0) - state.round


def pair_round(state: State) -> None:
    """Announce the next round, unless no pairing is left."""
    field, round = _Field(state), state.round + 1
    pairs = field.best(rematches=True) if state.may_rematch else field.choose(rounds_left(state))
    for pair in sorted(pairs or (), key=lambda pair: min(map(field.place.__getitem__, pair))):
        better, worse = sorted(pair, key=field.place.__getitem__)
        if worse == BYE:
            state.apply(ByeGiven(better, round))
        else:
            state.announce((better, worse), "swiss", round)


class _Field:
    """Those who are to be paired, best first."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.wins = [each.wins for each in ranking.tally(state)]
        self.order = [each for each, _ in ranking.rank(state) if each not in state.left]
        self.order += [BYE] * (len(self.order) % 2)
        self.place = {each: at for at, each in enumerate(self.order)}
        met = [each.entrants for each in state.pairings.values()]
        self.met = _sorted(met + [(BYE, bye.entrant) for bye in state.byes])
        self.bye_cost = len(self.order) * (max(self.wins) + 1) ** 2

    @cached_property
    def unmet(self) -> list[Pair]:
        return [pair for pair in combinations(sorted(self.order), 2) if pair not in self.met]

    def cost(self, pair: Pair) -> int:
        """A bye one place higher costs more than any gaps in wins."""
        a, b = sorted(pair)
        if a == BYE:
            return (len(self.order) - 2 - self.place[b]) * self.bye_cost
        return (self.wins[a] - self.wins[b]) ** 2

    def total(self, pairs: Iterable[Pair]) -> int:
        return sum(map(self.cost, pairs))

    def choose(self, rounds: int) -> list[Pair] | None:
        if rounds == 1 or self._any_pairing_is_safe(rounds):
            return self.best()
        if len(possible := self._rounds_of_the_circle()) >= rounds:
            return min(possible, key=self.total)
        return self._looking_ahead(rounds)

    def best(self, rematches: bool = False) -> list[Pair] | None:
        if rematches:
            again = self.bye_cost * len(self.order)
            pairs = combinations(sorted(self.order), 2)
            costs = {pair: self.cost(pair) + again * (pair in self.met) for pair in pairs}
            return cheapest_pairing(costs, len(self.order))
        return self._among_neighbours() or self._cheapest_of(self.unmet)

    def _cheapest_of(self, pairs: Iterable[Pair]) -> list[Pair] | None:
        return cheapest_pairing({pair: self.cost(pair) for pair in pairs}, len(self.order))

    def _among_neighbours(self) -> list[Pair] | None:
        """Try the few pairs that are close in the ranking, which is many times quicker.

        No pairing beats going down the ranking two by two, so one that costs as little is the best.
        """
        order, bye = self.order, []
        if BYE in self.place:
            lowest = [each for each in order[:-1] if (BYE, each) not in self.met][-1:]
            bye = [(BYE, each) for each in lowest]
            order = [each for each in order[:-1] if each not in lowest]
        near = _sorted(
            (each, below)
            for at, each in enumerate(order, 1)
            for below in order[at : at + _NEIGHBOURS]
        )
        found = self._cheapest_of([*sorted(near - self.met), *bye])
        least = self.total([*zip(order[::2], order[1::2], strict=False), *bye])
        return found if found and self.total(found) == least else None

    def _any_pairing_is_safe(self, rounds: int) -> bool:
        """By Dirac's theorem, there is a pairing while each can still meet half of the field."""
        known = dict.fromkeys(self.order, 0)
        for a, b in self.met:
            if a in known and b in known:
                known[a] += 1
                known[b] += 1
        return len(self.order) - max(known.values()) - rounds >= len(self.order) // 2

    def _rounds_of_the_circle(self) -> list[list[Pair]]:
        """List the rounds of one round robin that can still be played as they are."""
        possible = []
        for pairs in circle(self.state.in_drawn_order()):
            kept = [(a, b) for a, b in pairs if a in self.place and b in self.place]
            idle = set(self.order).difference(*kept)
            kept += [(BYE, max(idle))] if len(idle) == 2 and BYE in idle else []
            if 2 * len(kept) == len(self.order) and self.met.isdisjoint(_sorted(kept)):
                possible.append(kept)
        return possible

    def _looking_ahead(self, rounds: int) -> list[Pair] | None:
        """After withdrawals, find a round that leaves as many later ones as can be found.

        Each try weighs the pairs alike in every round, so it finds its own sequel again.
        """
        if (best := self.best()) is None:
            return None
        chosen, longest = best, 0
        for attempt in range(min(_MOST_TRIES, _PAIRS_TO_WEIGH // (len(self.unmet) * rounds))):
            costs = {p: random.Random(f"{attempt}/{p}").getrandbits(24) for p in self.unmet}
            for first in (best, cheapest_pairing(costs, len(self.order))):
                if first and (length := self._run_from(first, costs, rounds)) > longest:
                    chosen, longest = first, length
                if longest == rounds:
                    return chosen
        return chosen

    def _run_from(self, first: list[Pair], costs: dict[Pair, int], rounds: int) -> int:
        pairs: list[Pair] | None = first
        for length in range(1, rounds):
            used = _sorted(pairs or ())
            costs = {pair: cost for pair, cost in costs.items() if pair not in used}
            if not (pairs := cheapest_pairing(costs, len(self.order))):
                return length
        return rounds


def _sorted(pairs: Iterable[Pair]) -> set[Pair]:
    return {(a, b) if a < b else (b, a) for a, b in pairs}
