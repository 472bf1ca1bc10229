"""The test that new weights must pass before they are kept."""

import random
from collections.abc import Iterator
from concurrent.futures import Executor
from dataclasses import replace
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from scopa.bots.expert import ChampionBot, ExpertBot
from scopa.bots.weights import Weights
from scopa.engine.deal import Deal
from scopa.engine.dealing import shuffled
from scopa.engine.scoring import margin
from scopa.engine.view import View
from scopa.kernel.style import Style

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


class Trial(NamedTuple):
    """New weights against others, or else against `expert`."""

    candidate: Weights
    rival: Weights | None = None
    searching: bool = True
    """Without search, which makes up for much, a better judgement shows in fewer decks."""


def margins(trial: Trial, decks: int, executor: Executor) -> Iterator[float]:
    """Yield the candidate's margin on each deck."""
    tasks = [
        range(decks)[first : first + _DECKS_A_TASK] for first in range(0, decks, _DECKS_A_TASK)
    ]
    for first in range(0, len(tasks), _TASKS_AT_ONCE):
        batch = tasks[first : first + _TASKS_AT_ONCE]
        for task in [executor.submit(play_decks, trial, numbers) for numbers in batch]:
            yield from task.result()


def play_decks(trial: Trial, numbers: range) -> list[float]:
    """Play each deck once from every side."""
    sides = range(trial.candidate.seating.sides)
    return [fmean(_play(trial, number, side) for side in sides) for number in numbers]


def _play(trial: Trial, number: int, side: int) -> float:
    candidate, rival, searching = trial
    rules, seating = candidate.rules, candidate.seating
    plain = ExpertBot(number) if searching else ExpertBot(number, 0, style=Style(temperature=0))
    ours = ChampionBot(number, plain.budget, style=plain.style, candidate=candidate)
    theirs = replace(ours, candidate=rival) if rival else plain
    deck = shuffled(rules, seating.players, random.Random(f"trial/{candidate.seed}/{number}"))
    deal = Deal.start(rules, seating, deck)
    while not deal.is_over:
        bot = ours if seating.side(deal.turn) == side else theirs
        deal = deal.play(bot.choose(View.of(deal, deal.turn)))
    return (-1 if rules.misere else 1) * margin(deal.result().totals, side)
