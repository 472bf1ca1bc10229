"""A move, and the moves that a hand may make."""

from typing import NamedTuple

from scopa.engine.captures import pickers_for, ranks_of
from scopa.engine.cards import ALL_CARDS, Card, Cards
from scopa.engine.rules import Rules


class Move(NamedTuple):
    """The played card and the table cards that it takes. `str(move)` is its notation."""

    card: Card
    taken: Cards = ()

    def __str__(self) -> str:
        return f"{self.card}x{'+'.join(self.taken)}" if self.taken else str(self.card)

    def __repr__(self) -> str:
        return f"<Move {self}>"


class Play(NamedTuple):
    """A move as the whole table saw it."""

    seat: int
    move: Move
    sweep: bool


build = tuple.__new__
"""`build(Move, (card, taken))` is `Move(card, taken)` in half the time, for the inner loop."""

_LAID = tuple(map(Move, ALL_CARDS))


def legal_moves(hand: Cards, table: Cards, rules: Rules) -> tuple[Move, ...]:
    """Return every legal move, card by card in the hand's order, captures first."""
    pickers = pickers_for(ranks_of(table), rules.for_captures)
    moves, captures = [], []
    for card in hand:
        found = pickers[card.rank]
        for pick in found:
            move = build(Move, (card, pick(table)))
            moves.append(move)
            captures.append(move)
        if not found or rules.must_capture == "never":
            moves.append(_LAID[card.order])
    return tuple(captures if captures and rules.must_capture == "hand" else moves)
