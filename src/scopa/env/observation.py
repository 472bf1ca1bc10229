"""A view as numbers from 0 to 1. Seats and sides are counted from the observer's own."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from scopa.engine.cards import ALL_CARDS, RANKS, Card
from scopa.engine.declarations import MOST_DECLARED
from scopa.engine.view import View

_CARDS = len(ALL_CARDS)


def observation(view: View, seat: int, picked: tuple[int, ...]) -> NDArray[np.float32]:
    """Encode `view`, and the actions that its seat has taken so far towards a move."""
    players, sides = view.seating.players, view.seating.sides
    seats = [(seat + step) % players for step in range(players)]
    own_first = [(view.seating.side(seat) + step) % sides for step in range(sides)]

    # Each played card holds the time it was played, so the order of play can be read back.
    played = np.zeros((players, _CARDS))
    captured_with = []
    for number, play in enumerate(view.plays, 1):
        played[seats.index(play.seat), play.move.card.order] = number / _CARDS
        captured_with += [play.move.card] if play.move.taken else []

    parts = [
        _plane(view.hand),
        _plane(view.table),
        _plane(view.unseen),
        _plane(ALL_CARDS[action] for action in picked[:1]),
        _plane(ALL_CARDS[action] for action in picked[1:]),
        _plane(captured_with),
        *played,
        *(_plane(view.piles[side]) for side in own_first),
        [view.hand_sizes[other] / _CARDS for other in seats],
        [view.turn == other for other in seats],
        [view.dealer == other for other in seats],
        [view.sweeps[side] / _CARDS for side in own_first],
        [view.last_capturer == side for side in own_first],
        [min(1.0, view.score[side] / (2 * view.rules.target)) for side in own_first],
        [view.stock / _CARDS],
    ]
    if view.rules.declarations:
        parts += [
            *(_plane(view.shown[other]) for other in seats),
            [view.wild_rank == rank for rank in RANKS],
            [view.declared[side] / MOST_DECLARED for side in own_first],
        ]
    return np.concatenate(parts, dtype=np.float32)


def _plane(cards: Iterable[Card]) -> NDArray[np.float64]:
    plane = np.zeros(_CARDS)
    plane[[card.order for card in cards]] = 1
    return plane
