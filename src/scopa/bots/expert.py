"""The bots that count cards: `expert`, and `champion`, which is the same search with a net."""

import math
import random
from dataclasses import dataclass
from typing import TYPE_CHECKING

from scopa.bots import shelf, weights
from scopa.bots.base import SearchingBot
from scopa.engine.moves import Move
from scopa.engine.view import View
from scopa.kernel.style import Style

if TYPE_CHECKING:
    from scopa.kernel.net import Net

_USUAL_HAND = 3


@dataclass(frozen=True)
class ExpertBot(SearchingBot):
    """Plays each promising move on in up to `budget` guessed deals, judging by rules of thumb."""

    budget: int = 1000
    style: Style | None = None
    """To replace the usual one, in an experiment."""

    def net_for(self, view: View) -> "Net | None":
        """Return the net that corrects its judgement, if any."""
        return None

    def decide(self, view: View, chance: random.Random) -> Move:
        from scopa.kernel.race import best_move
        from scopa.kernel.thought import Thought

        in_time = self.start_clock()
        thought = Thought(view, chance.getrandbits(64), self.net_for(view), self.style)
        # A long hand has more moves and longer lines, so it gets fewer guesses.
        guesses = math.ceil(self.budget * min(1, _USUAL_HAND / len(view.hand)))
        return view.moves[best_move(thought, guesses, self.seconds, in_time)]


@dataclass(frozen=True)
class ChampionBot(ExpertBot):
    """Judges with a net that learnt by self-play. Without weights for the rules, it is `expert`."""

    candidate: weights.Weights | None = None
    """Weights to play with instead of those installed."""

    def net_for(self, view: View) -> "Net | None":
        found = self.candidate or shelf.find(view.rules, view.seating)
        return found.net() if found else None
