"""What `tracing` wrote down, in the plain engine's terms."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from scopa.engine.cards import Card
from scopa.engine.moves import Move
from scopa.engine.scoring.points import Kind
from scopa.kernel.compiler.structs import Array
from scopa.kernel.game.bits import pack_cards, taken, unpack_move
from scopa.kernel.search.tracing import LAST_CAPTURE, SWEEP


class Trace:
    """How one move was played on in each guessed deal. Margins are negated under `misere`."""

    def __init__(
        self,
        kinds: list[Kind],
        values: list[list[float]],
        lines: list[list[int]],
        fates: list[list[int]],
    ) -> None:
        self.guesses, self.length = len(lines[0]), len(lines)
        self.margins = values[0]
        """By guess, where the line ends."""
        self.by_kind = dict(zip(kinds, values[1:], strict=True))
        """By kind of point and guess: the part of that margin which the piles account for."""
        self.last_capture = fates[0][LAST_CAPTURE] / self.guesses
        """How often the line ended the deal, with a last capture by the seat's side."""
        self._lines, self._fates = lines, fates

    def captures(self, turn: int) -> list[tuple[Move, bool, float]]:
        """List the captures made `turn` plays after the move: whether each swept, and how often."""
        return [
            (_unpacked(move & ~SWEEP), move >= SWEEP, times / self.guesses)
            for move, times in Counter(self._lines[turn]).items()
            if taken(move)
        ]

    def won(self, card: Card, ours: bool) -> float:
        """Return how often a card went to the seat's side, or else to another."""
        return self._fates[not ours][card.order] / self.guesses


class Hands:
    """Guesses of one player's hand."""

    def __init__(self, hands: Array) -> None:
        self._hands = hands

    def chance_of(self, cards: Iterable[Card]) -> float:
        """Return how often it holds at least one of `cards`."""
        wanted = pack_cards(cards)
        return 1 - [hand & wanted for hand in self._hands].count(0) / len(self._hands)


_unpacked = lru_cache(maxsize=4096)(unpack_move)
