"""The opponents of the tour: the champion's search, with a shorter memory and a habit."""

import random
from dataclasses import dataclass
from typing import ClassVar

from scopa.bots.expert import ChampionBot
from scopa.bots.forgetting import misremembered
from scopa.bots.habits import APPEALS, Habit
from scopa.engine.moves import Move
from scopa.engine.view import View


@dataclass(frozen=True)
class Villager(ChampionBot):
    """With a small `budget` it imagines few hands for the others, and trusts them too much."""

    habit: Habit = "misses_sums"
    pull: float = 0.0
    """The points that it will give up to follow its habit."""
    forgets: float = 0.0
    """The chance that a card taken in an earlier round has slipped its mind."""
    stubborn: ClassVar[bool] = True

    def decide(self, view: View, rng: random.Random) -> Move:
        return super().decide(misremembered(view, self.forgets, rng), rng)

    def head_starts(self, view: View) -> list[float]:
        return [self.pull * APPEALS[self.habit](view, move) for move in view.moves]


TOUR: dict[str, ChampionBot] = {
    "tour-1": Villager(budget=1, forgets=0.5, habit="misses_sums", pull=10),
    "tour-2": Villager(budget=1, forgets=0.8, habit="chases_sweeps", pull=40),
    "tour-3": Villager(budget=2, forgets=0.1, habit="spends_coins", pull=0.66),
    "tour-4": Villager(budget=2, forgets=0.09, habit="loves_courts", pull=1.3),
    "tour-5": Villager(budget=4, forgets=0.045, habit="spends_sevens", pull=0.65),
    "tour-6": Villager(budget=8, forgets=0.022, habit="fears_sweeps", pull=2.0),
    "tour-7": Villager(budget=16, forgets=0.012, habit="takes_early", pull=0.32),
    "tour-8": Villager(budget=48, forgets=0.008, habit="lays_live_cards", pull=0.6),
    "tour-9": Villager(budget=100, forgets=0.004, habit="lays_twins", pull=0.6),
    "tour-10": ChampionBot(),
}
"""Weakest first. The last is the champion, by a name that marks a match as one of the tour."""
