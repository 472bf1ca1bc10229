"""The two bots that do not think."""

import random

from scopa.bots.base import SeededBot
from scopa.engine.moves import Move
from scopa.engine.view import View


class RandomBot(SeededBot):
    """Plays any legal move."""

    def decide(self, view: View, rng: random.Random) -> Move:
        return rng.choice(view.moves)


class NoviceBot(SeededBot):
    """Grabs as many cards as it can, like a child, and never looks at what it leaves."""

    def decide(self, view: View, rng: random.Random) -> Move:
        wanted = (min if view.rules.misere else max)(len(move.taken) for move in view.moves)
        return rng.choice([move for move in view.moves if len(move.taken) == wanted])
