"""The bots that count cards: `expert`, and `champion`, which is the same search with a net."""

import math
import random
from dataclasses import dataclass
from typing import ClassVar

from scopa.bots import customs, weight_lookup, weights
from scopa.bots.base import SearchingBot
from scopa.engine.moves import Move
from scopa.engine.view import View
from scopa.kernel import Net, Search, SearchSettings, best_move

_USUAL_HAND = 3


@dataclass(frozen=True)
class ExpertBot(SearchingBot):
    """Plays each promising move on in up to `budget` guessed deals, by heuristics."""

    budget: int = 1000
    settings: SearchSettings | None = None
    """To replace the usual ones, in an experiment."""
    stubborn: ClassVar[bool] = False
    """Whether its head starts count even where the solver knows better."""

    def net_for(self, view: View) -> Net | None:
        """Return the net that corrects its evaluation, if any."""
        return None

    def decide(self, view: View, rng: random.Random) -> Move:
        in_time = self.start_clock()
        search = Search(view, rng.getrandbits(64), self.net_for(view), self.settings)
        # A long hand has more moves and longer lines, so it gets fewer guesses.
        guesses = math.ceil(self.budget * min(1, _USUAL_HAND / len(view.hand)))
        head_starts = self.head_starts(view)
        place = best_move(search, guesses, self.seconds, in_time, head_starts, self.stubborn)
        return view.moves[place]

    def head_starts(self, view: View) -> list[float]:
        """Return the points by which it favours each legal move."""
        return [0.0] * len(view.moves)


@dataclass(frozen=True)
class ChampionBot(ExpertBot):
    """Evaluates with a net trained by self-play. Without weights for the rules, it is `expert`."""

    candidate: weights.Weights | None = None
    """Weights to play with instead of those installed."""

    def net_for(self, view: View) -> Net | None:
        found = self.candidate or weight_lookup.find(view.rules, view.seating)
        return found.net() if found else None

    def head_starts(self, view: View) -> list[float]:
        return customs.head_starts(view)
