"""Sets of cards as integers.

Bit `Card.order` stands for a card, so each rank is a nibble, with its diamond lowest. A move is
its taken cards, with the played card's number above them.
"""

from collections.abc import Iterable

from scopa.engine.cards import ALL_CARDS, RE_BELLO, SETTEBELLO, WILD_SEVEN, Card, Cards
from scopa.engine.moves import Move
from scopa.kernel.compiler.jit import inlined

CARDS, RANKS, SUITS = 40, 10, 4
EVERY_CARD = (1 << CARDS) - 1
NIBBLE = 0b1111
COINS = 0x1111111111
SEVEN, KING = SETTEBELLO.order // SUITS, RE_BELLO.order // SUITS
SEVEN_OF_COINS, KING_OF_COINS = 1 << SETTEBELLO.order, 1 << RE_BELLO.order
WILD = 1 << WILD_SEVEN.order


def pack_cards(cards: Iterable[Card]) -> int:
    """Turn cards into bits."""
    return sum([1 << card.order for card in cards])


def unpack_cards(bits: int) -> Cards:
    """Turn bits into cards, in order."""
    return tuple([card for card in ALL_CARDS if bits >> card.order & 1])


def pack_move(move: Move) -> int:
    """Turn a move into an integer."""
    return move.card.order << CARDS | pack_cards(move.taken)


def unpack_move(move: int) -> Move:
    """Turn an integer into a move."""
    return Move(ALL_CARDS[move >> CARDS], unpack_cards(move))


@inlined
def but_lowest(cards: int) -> int:
    """Drop the first card: subtracting one flips the lowest set bit and all below it."""
    return cards & (cards - 1)


@inlined
def suits_of(cards: int, rank: int) -> int:
    """Return the nibble of one rank."""
    return cards >> (SUITS * rank) & NIBBLE


@inlined
def played(move: int) -> int:
    """Return the number of the card that a move plays."""
    return move >> CARDS & 63


@inlined
def taken(move: int) -> int:
    """Return the cards that a move takes."""
    return move & EVERY_CARD
