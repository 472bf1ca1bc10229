"""The test that new weights must pass before they are kept."""

import random
from collections.abc import Iterator
from concurrent.futures import Executor
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from scopa.bots.expert import ChampionBot, ExpertBot
from scopa.bots.weights import Weights
from scopa.engine.deal import Deal
from scopa.engine.dealing import shuffled
from scopa.engine.view import View

_DECKS_A_TASK = 10
_TASKS_AT_ONCE = 16


class Verdict(NamedTuple):
    """The candidate's points a deal, higher being better, and their 95% interval."""

    mean: float
    low: float
    high: float

    @classmethod
    def of(cls, margins: list[float]) -> "Verdict":
        """Sum up two or more decks."""
        mean, reach = fmean(margins), 1.96 * stdev(margins) / sqrt(len(margins))
        return cls(mean, mean - reach, mean + reach)


def margins(
    candidate: Weights, rival: Weights | None, decks: int, executor: Executor
) -> Iterator[float]:
    """Yield the candidate's margin on each deck, against other weights or else `expert`."""
    tasks = [
        range(decks)[first : first + _DECKS_A_TASK] for first in range(0, decks, _DECKS_A_TASK)
    ]
    for first in range(0, len(tasks), _TASKS_AT_ONCE):
        batch = tasks[first : first + _TASKS_AT_ONCE]
        for task in [executor.submit(play_decks, candidate, rival, numbers) for numbers in batch]:
            yield from task.result()


def play_decks(candidate: Weights, rival: Weights | None, numbers: range) -> list[float]:
    """Play each deck once from every side."""
    sides = range(candidate.seating.sides)
    return [fmean(_play(candidate, rival, number, side) for side in sides) for number in numbers]


def _play(candidate: Weights, rival: Weights | None, number: int, side: int) -> float:
    rules, seating = candidate.rules, candidate.seating
    ours = ChampionBot(number, candidate=candidate)
    theirs = ChampionBot(number, candidate=rival) if rival else ExpertBot(number)
    deck = shuffled(rules, seating.players, random.Random(f"trial/{candidate.seed}/{number}"))
    deal = Deal.start(rules, seating, deck)
    while not deal.is_over:
        bot = ours if seating.side(deal.turn) == side else theirs
        deal = deal.play(bot.choose(View.of(deal, deal.turn)))
    totals = deal.result().totals
    margin = totals[side] - (sum(totals) - totals[side]) / (seating.sides - 1)
    return -margin if rules.misere else margin
