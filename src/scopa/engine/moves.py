"""A move, and the moves that a hand may make."""

from typing import NamedTuple

from scopa.engine.captures import captures
from scopa.engine.cards import Card, Cards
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


def legal_moves(hand: Cards, table: Cards, rules: Rules) -> tuple[Move, ...]:
    """Return every legal move, card by card in the hand's order, captures first."""
    moves: list[Move] = []
    for card in hand:
        takes = [Move(card, taken) for taken in captures(card, table, rules)]
        moves += takes
        if not takes or rules.must_capture == "never":
            moves.append(Move(card))
    if rules.must_capture == "hand" and any(move.taken for move in moves):
        return tuple(move for move in moves if move.taken)
    return tuple(moves)
