"""A move as a few small actions: the card, then the cards to take, until one move is left."""

from scopa.engine.cards import ALL_CARDS
from scopa.engine.moves import Move

LAY = len(ALL_CARDS)
"""Actions below this are cards, by `Card.order`. This one lays a card that could take."""
ACTIONS = LAY + 1


def matching(moves: tuple[Move, ...], picked: tuple[int, ...]) -> list[Move]:
    """Return the moves that the actions so far may still lead to."""
    if not picked:
        return list(moves)
    card, rest = picked[0], set(picked[1:])
    return [move for move in moves if move.card.order == card and rest <= _second_part(move)]


def allowed(moves: tuple[Move, ...], picked: tuple[int, ...]) -> set[int]:
    """Return the actions that may come next."""
    if not picked:
        return {move.card.order for move in moves}
    return {action for move in matching(moves, picked) for action in _second_part(move)} - {*picked}


def _second_part(move: Move) -> set[int]:
    return {card.order for card in move.taken} or {LAY}
