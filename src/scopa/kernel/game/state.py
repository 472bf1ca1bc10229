"""A deal in progress: dealing it and playing a card."""

from typing import Annotated

from scopa.engine.captures import FIFTEEN
from scopa.kernel.compiler.intrinsics import count, lowest
from scopa.kernel.compiler.jit import inlined, inner
from scopa.kernel.compiler.structs import (
    Array,
    Struct,
    int8,
    int32,
    uint8,
)
from scopa.kernel.game.bits import ACES, CARDS, RANKS, but_lowest, played, suits_of, taken
from scopa.kernel.game.moves import aces_take_all, takers
from scopa.kernel.game.rng import Rng, shuffle
from scopa.kernel.game.variant import SEATS, Variant

NOBODY = -1
EVIDENCE_STEPS = 24
"""To a unit of log-odds."""


class State(Struct):
    """A position. In a search, the other hands and the stock are guesses."""

    table: int
    unplayed: int
    """The cards in all the hands and the stock."""
    turn: int
    leader: int
    last_capturer: int
    plays_left: int
    """In this round."""
    stock_size: int
    stock: Annotated[Array, uint8, CARDS]
    """Dealt from the end."""
    hands: Annotated[Array, int, SEATS]
    passed_over: Annotated[Array, int, SEATS]
    """By seat, the cards that could have captured when it laid a card in this round."""
    evidence: Annotated[Array, int8, 4, RANKS]
    """By seat of two pairs and by rank: the log-odds of holding it, from this round's play."""
    piles: Annotated[Array, int, SEATS]
    points: Annotated[Array, int32, SEATS]
    """By side: its sweeps, and all its points once the deal is scored."""


@inlined
def spread(cards: int, row: Array) -> int:
    """Write a set of cards into a row, and return how many there are."""
    size = 0
    while cards:
        row[size] = lowest(cards)
        size += 1
        cards = but_lowest(cards)
    return size


@inlined
def draw(state: State, number: int) -> int:
    """Take cards from the stock."""
    cards, size = 0, state.stock_size
    for place in range(size - number, size):
        cards |= 1 << state.stock[place]
    state.stock_size = size - number
    return cards


@inlined
def next_seat(variant: Variant, seat: int) -> int:
    """Return the seat that plays after `seat`."""
    return seat + 1 if seat + 1 < variant.players else 0


@inlined
def dealer(variant: Variant, state: State) -> int:
    """Return the seat just before the leader."""
    return (state.leader or variant.players) - 1


@inlined
def hand_size(variant: Variant, state: State, later: int) -> int:
    """Return how many cards are held by the seat that plays `later` turns from now."""
    return (state.plays_left - later + variant.players - 1) // variant.players


@inlined
def last_round_is_next(variant: Variant, state: State) -> bool:
    """Tell whether the next round takes the whole stock."""
    return bool(state.stock_size == variant.players * variant.round_size[state.stock_size])


@inner
def start_shuffled(variant: Variant, state: State, leader: int, rng: Rng) -> None:
    """Shuffle until no redeal is due, and deal."""
    size = spread(variant.pack, state.stock)
    while True:
        shuffle(rng, state.stock, size)
        start(variant, state, leader)
        if not _three_alike(variant.pack & ~state.unplayed & variant.redeal_on):
            return


@inner
def start(variant: Variant, state: State, leader: int) -> None:
    """Open the table and deal the first round, from a stock that holds the whole pack."""
    for side in range(SEATS):
        state.piles[side] = state.points[side] = 0
    state.stock_size = count(variant.pack)
    state.table = draw(state, variant.table_size)
    state.unplayed = variant.pack ^ state.table
    state.turn = state.leader = leader
    state.last_capturer = NOBODY
    total = total_value(variant, state.table) if variant.opening_fifteen else 0
    if total == FIFTEEN or total == 2 * FIFTEEN:
        dealers = variant.side_of[dealer(variant, state)]
        state.piles[dealers], state.points[dealers] = state.table, total // FIFTEEN
        state.table, state.last_capturer = 0, dealers
    deal_round(variant, state)


@inlined
def deal_round(variant: Variant, state: State) -> None:
    """Give every seat a new hand, the leader first."""
    size, seat = variant.round_size[state.stock_size], state.leader
    for _ in range(variant.players):
        state.hands[seat] = draw(state, size)
        state.passed_over[seat] = 0
        seat = next_seat(variant, seat)
    for seat in range(len(state.evidence)):
        for rank in range(RANKS):
            state.evidence[seat, rank] = 0
    state.plays_left = size * variant.players


@inlined
def play(variant: Variant, state: State, move: int) -> None:
    """Make a legal move. When it ends a round, the caller deals the next."""
    seat, card, cards = state.turn, 1 << played(move), taken(move)
    state.hands[seat] &= ~card
    state.unplayed ^= card
    state.plays_left -= 1
    state.turn = next_seat(variant, seat)
    if not cards:
        state.table |= card
        return
    side = variant.side_of[seat]
    state.piles[side] |= card | cards
    state.last_capturer = side
    state.table ^= cards
    if not state.table and (state.unplayed or variant.last_sweep):
        by_ace = card & ACES != 0 and aces_take_all(variant, cards)
        state.points[side] += variant.ace_sweeps or not by_ace


@inner
def play_watched(variant: Variant, state: State, move: int) -> None:
    """Make a move, and note what it tells the other seats."""
    if not taken(move):
        state.passed_over[state.turn] |= takers(variant, state.table)
    play(variant, state, move)


@inlined
def total_value(variant: Variant, cards: int) -> int:
    """Add up the values of some cards."""
    total = 0
    while cards:
        total += variant.value[lowest(cards)]
        cards = but_lowest(cards)
    return total


@inlined
def _three_alike(cards: int) -> bool:
    most = 0
    for rank in range(RANKS if cards else 0):
        most = max(most, count(suits_of(cards, rank)))
    return most >= 3
