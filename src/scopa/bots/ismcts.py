"""The fixed baseline that other bots are measured against."""

import random
from dataclasses import dataclass

from scopa.bots.base import SearchingBot
from scopa.engine.moves import Move
from scopa.engine.view import View
from scopa.kernel import Tree

_ITERATIONS_A_SLICE = 250


@dataclass(frozen=True)
class IsmctsBot(SearchingBot):
    """Information-set tree search with random rollouts, for `budget` iterations."""

    budget: int = 1000

    def decide(self, view: View, rng: random.Random) -> Move:
        in_time = self.start_clock()
        tree = Tree(view, rng.getrandbits(64), self.budget)
        for done in range(0, self.budget, _ITERATIONS_A_SLICE):
            tree.grow(min(_ITERATIONS_A_SLICE, self.budget - done))
            if not in_time():
                break
        return tree.most_visited()
