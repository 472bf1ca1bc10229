"""A move as a few small actions: the card, then the cards to take, until one move is left."""

import numpy as np
from numpy.typing import NDArray

from scopa.engine.cards import ALL_CARDS
from scopa.engine.errors import IllegalMoveError
from scopa.engine.moves import Move

LAY = len(ALL_CARDS)
"""Actions below this are cards, by `Card.order`. This one takes no more.

So it lays a card that could take, or ends a capture that lies inside another.
"""
ACTIONS = LAY + 1


def matching(moves: tuple[Move, ...], picked: tuple[int, ...]) -> list[Move]:
    """Return the moves that the actions so far may still lead to."""
    if not picked:
        return list(moves)
    cards, with_card = set(picked[1:]) - {LAY}, (m for m in moves if m.card.order == picked[0])
    if LAY in picked:
        return [move for move in with_card if cards == _taken(move)]
    return [move for move in with_card if cards <= _taken(move)]


def allowed(moves: tuple[Move, ...], picked: tuple[int, ...]) -> set[int]:
    """Return the actions that may come next."""
    if not picked:
        return {move.card.order for move in moves}
    return {
        action for move in matching(moves, picked) for action in _taken(move) - {*picked} or {LAY}
    }


def mask(moves: tuple[Move, ...], picked: tuple[int, ...]) -> NDArray[np.int8]:
    """Return 1 for each action that may come next, and 0 for the others."""
    flags = np.zeros(ACTIONS, np.int8)
    flags[list(allowed(moves, picked))] = 1
    return flags


def extended(
    moves: tuple[Move, ...], picked: tuple[int, ...], action: int | None
) -> tuple[int, ...]:
    """Add an action to those so far, or raise that it is masked."""
    following = allowed(moves, picked)
    if action is None or int(action) not in following:
        raise IllegalMoveError("env.masked", action=str(action), allowed=sorted(following))
    return (*picked, int(action))


def _taken(move: Move) -> set[int]:
    return {card.order for card in move.taken}
