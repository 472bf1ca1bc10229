"""What a good player knows about a game before seeing a card, as tables.

The constants here, in `material` and in `threats` were fitted to values learnt by self-play.
A net corrects the evaluation that they give, so changing one means training again.
"""

import math
from functools import lru_cache
from itertools import product
from typing import Annotated

from scopa.engine.cards import ALL_CARDS, DIAMONDS, Card
from scopa.engine.cards import RANKS as RANK_NAMES
from scopa.engine.rules import Rules
from scopa.engine.scoring import prize_points, prizes
from scopa.engine.scoring.primiera import PRIMIERA_POINTS, cancelling_ranks
from scopa.engine.seating import Seating
from scopa.kernel.compiler.structs import (
    Array,
    Struct,
    float32,
    new,
    uint8,
)
from scopa.kernel.game.bits import RANKS, SUITS
from scopa.kernel.game.state import EVIDENCE_STEPS

KEY_RANKS = 4
"""The primiera is judged on its best ranks alone."""

_BY_POINTS = ("7", "6", "A", "5")
_LESSER_CARD = 11.3  # The primiera points to expect from a suit with none of those.
_POINTS_A_SEVEN = 6.0  # Puts a primiera by points on the scale of one by count.
_TIEBREAK = 0.42  # What one rank of a primiera by count weighs beside the rank before it.

# Rough shares of a point.
_ANY_CARD, _COIN, _NAPOLA_CARD = 0.14, 0.21, 0.5
_KEY_CARD_BY_POINTS = (0.36, 0.1, 0.0, 0.0)
_KEY_CARD_BY_COUNT = (0.46, 0.13, 0.0, 0.0)


class Heuristics(Struct):
    """A suit's key cards are written as four bits, the best rank lowest."""

    worth: Annotated[Array, float32, RANKS, 16]
    """The points that some cards of one rank bring to a pile, by their nibble."""
    key_ranks: Annotated[Array, uint8, KEY_RANKS]
    suit_mean: Annotated[Array, float32, 256]
    """What a suit will bring to a side's primiera, by its key cards: held + 16 * still in play."""
    suit_variance: Annotated[Array, float32, 256]
    odds: Annotated[Array, float32, 256]
    """By a state's evidence + 128."""


@lru_cache(maxsize=256)
def heuristics_of(rules: Rules, seating: Seating) -> Heuristics:
    """Work the tables out. The result is shared: do not change it."""
    heuristics = new(Heuristics)
    ranks = (rules.primiera_ranks or _BY_POINTS)[:KEY_RANKS]
    heuristics.key_ranks[: len(ranks)] = [RANK_NAMES.index(rank) for rank in ranks]
    worth = [_worth(card, ranks, rules) for card in ALL_CARDS]
    for rank, suits in product(range(RANKS), range(16)):
        cards = [SUITS * rank + suit for suit in range(SUITS) if suits >> suit & 1]
        heuristics.worth[rank][suits] = math.fsum(worth[card] for card in cards)
    strength = [_strength(held, ranks, rules) for held in range(16)]
    share = 1 / seating.sides
    for held, live in product(range(16), repeat=2):
        outcomes = [
            (share ** gain.bit_count() * (1 - share) ** (live ^ gain).bit_count(), held | gain)
            for gain in range(16)
            if gain & live == gain
        ]
        mean = math.fsum(odds * strength[keys] for odds, keys in outcomes)
        variance = math.fsum(odds * (strength[keys] - mean) ** 2 for odds, keys in outcomes)
        heuristics.suit_mean[held + 16 * live] = mean
        heuristics.suit_variance[held + 16 * live] = variance
    heuristics.odds[:] = [math.exp(steps / EVIDENCE_STEPS) for steps in range(-128, 128)]
    return heuristics


def _worth(card: Card, ranks: tuple[str, ...], rules: Rules) -> float:
    worth = _ANY_CARD + _COIN * (card.suit == DIAMONDS)
    worth += sum(
        prize_points(kind) * 0.5 ** (len(cards) - 1)
        for kind, cards in prizes(rules).items()
        if card in cards
    )
    if rules.napola and card in ("AD", "2D", "3D"):
        worth += _NAPOLA_CARD
    if card.rank in ranks:
        by_place = _KEY_CARD_BY_COUNT if rules.primiera_ranks else _KEY_CARD_BY_POINTS
        worth += by_place[ranks.index(card.rank)]
    return worth


def _strength(held: int, ranks: tuple[str, ...], rules: Rules) -> float:
    """Return what the key cards of one suit bring to a primiera, a seven being about 1."""
    cards = [rank for place, rank in enumerate(ranks) if held >> place & 1]
    if not rules.primiera_ranks:
        return max(map(PRIMIERA_POINTS.__getitem__, cards), default=_LESSER_CARD) / _POINTS_A_SEVEN
    counted = [rank for rank in cards if not set(cancelling_ranks(rank, rules)) & set(cards)]
    return sum(_TIEBREAK ** ranks.index(rank) for rank in counted)
