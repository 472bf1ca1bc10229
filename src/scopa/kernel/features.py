"""What the champion's net is told about a position: only what one seat can see.

Each group is a run of rows in the net's first layer. Cards of the three plain suits share their
rows, so the net cannot tell those suits apart and has six times less to learn.
"""

from itertools import accumulate
from typing import Annotated

import numpy as np

from scopa.kernel.bits import (
    CARDS,
    COINS,
    NIBBLE,
    SUITS,
    count,
    lowest,
    suits_of,
)
from scopa.kernel.game import SEATS, Game
from scopa.kernel.jit import inlined, inner
from scopa.kernel.lore import Lore
from scopa.kernel.outlook import RACES, Outlook, key_cards
from scopa.kernel.prospects import Prospects
from scopa.kernel.state import State, total_value
from scopa.kernel.structs import Array, Struct

(
    _TABLE,  # By rank: how many plain cards, and whether the coin.
    _HAND,
    _UNSEEN,
    _THREATS,  # By rank that can capture: how, and how many the next player may hold.
    _CHANCES,  # By rank in hand that can capture: how.
    _PASSED_OVER,  # By rank that the next player did not capture with: whether it could now.
    _SUITS,  # For coins or plain: the best key card that is ours, theirs and in play.
    _KEY_RANKS,  # By place in the primiera: how many are ours and theirs.
    _COINS,  # How many are ours and theirs.
    _CARD_LEAD,
    _UNPLAYED,
    _SEAT,  # Counted from the leader.
    _LAST_CAPTURE,  # Whether it is ours, and whether the stock is empty.
    _TABLE_SUM,
    _TABLE_SIZE,
    _AMOUNTS,  # The expert's own estimates, as numbers.
    INPUTS,
) = accumulate((0, 80, 80, 80, 120, 30, 20, 250, 75, 64, 31, CARDS, SEATS, 4, 32, 9, 2 * RACES + 4))
_EQUAL, _SUM, _SWEEP = range(3)


class Signals(Struct):
    """The units of a layer that are not zero."""

    size: int
    rows: Annotated[Array, np.int32, 128]
    amounts: Annotated[Array, np.float32, 128]


@inlined
def signal(signals: Signals, size: int, row: int, amount: float) -> int:
    """Add a unit to a list of `size`, and return the new size."""
    signals.rows[size], signals.amounts[size] = row, amount
    return size + 1


@inner
def describe(
    game: Game,
    lore: Lore,
    state: State,
    seat: int,
    outlook: Outlook,
    found: Prospects,
    inputs: Signals,
) -> None:
    """List the inputs for `seat`, from the outlook and the prospects of the same position."""
    side, table, hand = game.side_of[seat], state.table, state.hands[seat]
    live = state.unplayed | table
    ours = state.piles[side]
    theirs = game.pack ^ live ^ ours
    size = 0
    for group, cards in ((_TABLE, table), (_HAND, hand), (_UNSEEN, state.unplayed ^ hand)):
        while cards:
            rank = lowest(cards) // SUITS
            suits = suits_of(cards, rank)
            size = signal(inputs, size, group + 8 * rank + 2 * count(suits >> 1) + suits % 2, 1.0)
            cards &= ~(NIBBLE << SUITS * rank)

    passed = state.passed_over[state.turn] & state.unplayed & ~hand if state.plays_left else 0
    rest = found.takers & state.unplayed | passed
    while rest:
        rank = lowest(rest) // SUITS
        cards = NIBBLE << SUITS * rank
        rest &= ~cards
        if cards & passed:
            size = signal(inputs, size, _PASSED_OVER + 2 * rank + (cards & found.takers != 0), 1.0)
        if cards & found.takers:
            how = _SWEEP if cards & found.sweepers else _EQUAL if cards & table else _SUM
            copies = count(cards & found.possible)
            if copies:
                size = signal(inputs, size, _THREATS + 12 * rank + 4 * how + copies - 1, 1.0)
            if cards & hand:
                size = signal(inputs, size, _CHANCES + 3 * rank + how, 1.0)

    our_keys, their_keys = key_cards(lore, ours), key_cards(lore, theirs)
    live_keys = key_cards(lore, live)
    for suit in range(SUITS):
        best = 25 * _best(our_keys, suit) + 5 * _best(their_keys, suit) + _best(live_keys, suit)
        size = signal(inputs, size, _SUITS + 125 * (suit == 0) + best, 1.0)
    for place in range(3):
        rank = lore.key_ranks[place]
        split = 5 * count(suits_of(ours, rank)) + count(suits_of(theirs, rank))
        size = signal(inputs, size, _KEY_RANKS + 25 * place + split, 1.0)

    lead = count(ours) - count(theirs) // (game.sides - 1)
    for row in (
        _COINS + 8 * min(count(ours & COINS), 7) + min(count(theirs & COINS), 7),
        _CARD_LEAD + 15 + max(-15, min(lead, 15)),
        _UNPLAYED + count(state.unplayed) - 1,
        _SEAT + seat - state.leader + (game.players if seat < state.leader else 0),
        _LAST_CAPTURE + 2 * (state.last_capturer == side) + (state.stock_size == 0),
        _TABLE_SUM + min(total_value(game, table), 31),
        _TABLE_SIZE + min(count(table), 8),
    ):
        size = signal(inputs, size, row, 1.0)
    for race in range(RACES):
        chance = outlook.races[race, side]
        size = signal(inputs, size, _AMOUNTS + 2 * race, 4 * chance - 2)
        size = signal(inputs, size, _AMOUNTS + 2 * race + 1, 8 * chance * (1 - chance) - 1)
    size = signal(inputs, size, _AMOUNTS + 2 * RACES, 4 * found.sweep_risk)
    size = signal(inputs, size, _AMOUNTS + 2 * RACES + 1, 3 * found.threat)
    size = signal(inputs, size, _AMOUNTS + 2 * RACES + 2, 2 * found.own)
    inputs.size = signal(inputs, size, INPUTS - 1, count(state.unplayed) / 18 - 1)


@inlined
def _best(keys: int, suit: int) -> int:
    """Return the place of a suit's best key card, or 4 if it has none."""
    return int(lowest(keys >> 8 * suit | 16))
