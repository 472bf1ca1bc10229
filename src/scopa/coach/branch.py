"""One move, with the lines that the search played after it."""

import math
from functools import cache

from scopa.coach.replies import Replies
from scopa.engine.cards import Card, Cards
from scopa.engine.moves import Move
from scopa.engine.view import View
from scopa.kernel import Hands, Trace

SMALLEST_GAP = 0.05
"""Between two chances, for it to be worth telling."""
_BEYOND_NOISE = 2.0
_DOUBT = 0.25  # The guesses take every player for a good one, so lean towards plain counting.


class Odds(Replies):
    """The replies to a move, with their chances. `hands` are guesses of the next player's."""

    def __init__(self, view: View, move: Move, hands: Hands) -> None:
        super().__init__(view, move)
        self._hands = hands

    def chance(self, able: Cards) -> float:
        """Return the chance that the next player holds one of these unseen cards."""
        guessed = self._hands.chance_of(able)
        if guessed in (0, 1):  # The rules settle it.
            return guessed
        return guessed + _DOUBT * (self.by_counting(able) - guessed)


class Branch(Odds):
    def __init__(self, view: View, move: Move, hands: Hands, trace: Trace) -> None:
        super().__init__(view, move, hands)
        self.trace = trace
        self.captures_at = cache(trace.captures)
        """The captures made so many plays after the move: whether each swept, and how often."""

    def sweeps_at(self, turn: int) -> float:
        return sum(share for _, swept, share in self.captures_at(turn) if swept)

    def lead_in(self, card: Card) -> float:
        """Return how much more often a card went to the seat's side than to another."""
        return self.trace.won(card, True) - self.trace.won(card, False)

    def is_clear(self, chance: float, lesser: float) -> bool:
        """Tell whether two shares of the lines differ by more than their noise."""
        variance = abs(chance * (1 - chance) + lesser * (1 - lesser)) / self.trace.guesses
        return chance - lesser >= max(SMALLEST_GAP, _BEYOND_NOISE * math.sqrt(variance))
