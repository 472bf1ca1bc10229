"""What the champion's net is told about a position: only what one seat can see.

Each group is a run of rows in the net's first layer. Cards of the three plain suits share their
rows, so the net cannot tell those suits apart and has six times less to learn.
"""

from itertools import accumulate

from scopa.kernel.bits import CARDS, COINS, NIBBLE, SUITS, but_lowest, count, lowest, suits_of
from scopa.kernel.game import SEATS, Game
from scopa.kernel.jit import inlined, inner
from scopa.kernel.lore import Lore
from scopa.kernel.outlook import RACES, Outlook, key_cards
from scopa.kernel.prospects import Prospects
from scopa.kernel.signals import Signals, signal
from scopa.kernel.state import State, dealer, total_value
from scopa.kernel.tactics import TACTICS, tactics

(
    _TABLE,  # By rank: how many plain cards, and whether the coin.
    _HAND,
    _UNSEEN,
    _RANKS,  # By rank in sight: how many are on the table, in hand and unseen.
    _THREATS,  # By rank that can capture: how, and how many the next player may hold.
    _CHANCES,  # By rank in hand that can capture: how.
    _PASSED_OVER,  # By rank that the next player did not capture with: whether it could now.
    _SUITS,  # For coins or plain: the best key card that is ours, theirs and in play.
    _KEYS,  # By key card on the table or in hand: the best of its suit that is ours and theirs.
    _KEY_RANKS,  # By place in the primiera: how many are ours and theirs.
    _COINS,  # How many are ours and theirs.
    _CARD_LEAD,
    _UNPLAYED,
    _SEAT,  # Counted from the leader.
    _LAST_CAPTURE,  # Whether it is ours, and whether the stock is empty.
    _TABLE_SUM,
    _TABLE_SIZE,
    _ODD_RANKS,  # How many ranks cannot pair off, and whether our side deals.
    _TACTICS,
    _AMOUNTS,  # The expert's own estimates, as numbers.
    INPUTS,
) = accumulate(
    (0, 80, 80, 80, 450, 120, 30, 20, 250, 200, 75, 64, 31, CARDS, SEATS, 4, 32, 9, 22)
    + (TACTICS, 2 * RACES + 4)
)
_EQUAL, _SUM, _SWEEP = range(3)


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
    size = _cards(state, state.hands[seat], inputs)
    size = _captures(state, state.hands[seat], found, inputs, size)
    size = _primiera(game, lore, state, seat, inputs, size)
    size = _standing(game, state, seat, inputs, size)
    size = tactics(game, state, state.hands[seat], found, inputs, size, _TACTICS)
    for race in range(RACES):
        chance = outlook.races[race, game.side_of[seat]]
        size = signal(inputs, size, _AMOUNTS + 2 * race, 4 * chance - 2)
        size = signal(inputs, size, _AMOUNTS + 2 * race + 1, 8 * chance * (1 - chance) - 1)
    size = signal(inputs, size, _AMOUNTS + 2 * RACES, 4 * found.sweep_risk)
    size = signal(inputs, size, _AMOUNTS + 2 * RACES + 1, 3 * found.threat)
    size = signal(inputs, size, _AMOUNTS + 2 * RACES + 2, 2 * found.own)
    inputs.size = signal(inputs, size, INPUTS - 1, count(state.unplayed) / 18 - 1)


@inlined
def _cards(state: State, hand: int, inputs: Signals) -> int:
    size, unseen = 0, state.unplayed ^ hand
    for group, cards in ((_TABLE, state.table), (_HAND, hand), (_UNSEEN, unseen)):
        while cards:
            rank = lowest(cards) // SUITS
            suits = suits_of(cards, rank)
            size = signal(inputs, size, group + 8 * rank + 2 * count(suits >> 1) + suits % 2, 1.0)
            cards &= ~(NIBBLE << SUITS * rank)
    in_sight = state.table | hand
    while in_sight:
        rank = lowest(in_sight) // SUITS
        cards = NIBBLE << SUITS * rank
        in_sight &= ~cards
        split = 15 * min(count(cards & state.table), 2) + 5 * min(count(cards & hand), 2)
        size = signal(inputs, size, _RANKS + 45 * rank + split + count(cards & unseen), 1.0)
    return size


@inlined
def _captures(state: State, hand: int, found: Prospects, inputs: Signals, size: int) -> int:
    passed = state.passed_over[state.turn] & state.unplayed & ~hand if state.plays_left else 0
    rest = found.takers & state.unplayed | passed
    while rest:
        rank = lowest(rest) // SUITS
        cards = NIBBLE << SUITS * rank
        rest &= ~cards
        if cards & passed:
            size = signal(inputs, size, _PASSED_OVER + 2 * rank + (cards & found.takers != 0), 1.0)
        if cards & found.takers:
            how = _SWEEP if cards & found.sweepers else _EQUAL if cards & state.table else _SUM
            copies = count(cards & found.possible)
            if copies:
                size = signal(inputs, size, _THREATS + 12 * rank + 4 * how + copies - 1, 1.0)
            if cards & hand:
                size = signal(inputs, size, _CHANCES + 3 * rank + how, 1.0)
    return size


@inlined
def _primiera(game: Game, lore: Lore, state: State, seat: int, inputs: Signals, size: int) -> int:
    live, ours = state.unplayed | state.table, state.piles[game.side_of[seat]]
    theirs = game.pack ^ live ^ ours
    our_keys, their_keys = key_cards(lore, ours), key_cards(lore, theirs)
    live_keys = key_cards(lore, live)
    for suit in range(SUITS):
        best = 25 * _best(our_keys, suit) + 5 * _best(their_keys, suit) + _best(live_keys, suit)
        size = signal(inputs, size, _SUITS + 125 * (suit == 0) + best, 1.0)
    for group, cards in ((_KEYS, state.table), (_KEYS + 100, state.hands[seat])):
        keys = key_cards(lore, cards)
        while keys:
            suit, place = lowest(keys) // 8, lowest(keys) % 8
            keys = but_lowest(keys)
            best = 5 * _best(our_keys, suit) + _best(their_keys, suit)
            size = signal(inputs, size, group + 25 * place + best, 1.0)
    for place in range(3):
        rank = lore.key_ranks[place]
        split = 5 * count(suits_of(ours, rank)) + count(suits_of(theirs, rank))
        size = signal(inputs, size, _KEY_RANKS + 25 * place + split, 1.0)
    return size


@inlined
def _standing(game: Game, state: State, seat: int, inputs: Signals, size: int) -> int:
    side, live = game.side_of[seat], state.unplayed | state.table
    ours = state.piles[side]
    theirs = game.pack ^ live ^ ours
    lead = count(ours) - count(theirs) // (game.sides - 1)
    halves = live ^ live >> 2  # Folding each nibble twice leaves its parity in its lowest bit.
    odd_ranks = count((halves ^ halves >> 1) & COINS)
    for row in (
        _COINS + 8 * min(count(ours & COINS), 7) + min(count(theirs & COINS), 7),
        _CARD_LEAD + 15 + max(-15, min(lead, 15)),
        _UNPLAYED + count(state.unplayed) - 1,
        _SEAT + seat - state.leader + (game.players if seat < state.leader else 0),
        _LAST_CAPTURE + 2 * (state.last_capturer == side) + (state.stock_size == 0),
        _TABLE_SUM + min(total_value(game, state.table), 31),
        _TABLE_SIZE + min(count(state.table), 8),
        _ODD_RANKS + 2 * odd_ranks + (game.side_of[dealer(game, state)] == side),
    ):
        size = signal(inputs, size, row, 1.0)
    return size


@inlined
def _best(keys: int, suit: int) -> int:
    """Return the place of a suit's best key card, or 4 if it has none."""
    return int(lowest(keys >> 8 * suit | 16))
