"""A deal in progress: dealing it and playing a card."""

from typing import Annotated

from scopa.engine.captures import FIFTEEN
from scopa.engine.deal import WILD_VALUES
from scopa.engine.declarations import HAND_SIZE
from scopa.kernel.compiler.intrinsics import count, lowest
from scopa.kernel.compiler.jit import inlined, inner
from scopa.kernel.compiler.structs import (
    Array,
    Struct,
    int8,
    int32,
    uint8,
)
from scopa.kernel.game.bits import CARDS, RANKS, but_lowest, played, suits_of, taken
from scopa.kernel.game.captures import PLAIN, Captures
from scopa.kernel.game.declarations import declaration
from scopa.kernel.game.moves import aces_take_all, takers, total_value
from scopa.kernel.game.rng import Rng, shuffle
from scopa.kernel.game.variant import SEATS, Variant

NOBODY = -1
EVIDENCE_STEPS = 24
"""To a unit of log-odds."""
_MOST_FOR_THE_WILD = WILD_VALUES[-1]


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
    """By side: its sweeps and declarations, and all its points once the deal is scored."""
    shown: int
    """The cards that were dealt in this round and declared. Any seat may see who holds them."""
    declared: Annotated[Array, uint8, SEATS]
    """By side, the part of its points that came from declarations."""
    wild: uint8
    """The place in `WILD_RANKS` of what the wild seven was declared as."""


@inlined
def captures_in(variant: Variant, state: State) -> Captures:
    """Return the rules of a turn, with the wild seven as it now plays."""
    captures: Captures = variant.captures[state.wild]
    return captures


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
        if _most_alike(variant.pack & ~state.unplayed & variant.redeal_on) < variant.redeal_at:
            return


@inner
def start(variant: Variant, state: State, leader: int) -> None:
    """Open the table and deal the first round, from a stock that holds the whole pack."""
    for side in range(SEATS):
        state.piles[side] = state.points[side] = state.declared[side] = 0
    state.wild = uint8(PLAIN)
    state.stock_size = count(variant.pack)
    state.table = draw(state, variant.table_size)
    state.unplayed = variant.pack ^ state.table
    state.turn = state.leader = leader
    state.last_capturer = NOBODY
    sweeps = _opening_sweeps(variant, state.table) if variant.opening_fifteen else 0
    if sweeps:
        dealers = variant.side_of[dealer(variant, state)]
        state.piles[dealers], state.points[dealers] = state.table, sweeps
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
    state.plays_left, state.shown = size * variant.players, 0
    if variant.declarations and size == HAND_SIZE:
        _declare(variant, state)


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
        captures = captures_in(variant, state)
        by_ace = card & captures.all_takers != 0 and aces_take_all(captures, cards)
        state.points[side] += variant.ace_sweeps or not by_ace


@inner
def play_watched(variant: Variant, state: State, move: int) -> None:
    """Make a move, and note what it tells the other seats."""
    if not taken(move):
        state.passed_over[state.turn] |= takers(captures_in(variant, state), state.table)
    play(variant, state, move)


@inner
def _declare(variant: Variant, state: State) -> None:
    for seat in range(variant.players):
        points, wild = declaration(variant, state.hands[seat])
        if points:
            state.shown |= state.hands[seat]
            state.points[variant.side_of[seat]] += points
            state.declared[variant.side_of[seat]] += points
            state.wild = uint8(wild or state.wild)


@inner
def _opening_sweeps(variant: Variant, table: int) -> int:
    wild = table & variant.wild_card
    total = total_value(variant.captures[PLAIN], table ^ wild)
    for sweeps in range(1, 3):
        short = sweeps * FIFTEEN - total
        if 0 < short <= _MOST_FOR_THE_WILD if wild else short == 0:
            return sweeps
    return 0


@inlined
def _most_alike(cards: int) -> int:
    most = 0
    for rank in range(RANKS if cards else 0):
        most = max(most, count(suits_of(cards, rank)))
    return most
