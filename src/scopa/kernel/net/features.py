"""What the champion's net is told about a position: only what one seat can see.

Each group is a run of rows in the net's first layer. Cards of the three plain suits share their
rows, so the net cannot tell those suits apart and has six times less to learn.
"""

from itertools import accumulate

from scopa.kernel.compiler.intrinsics import count, lowest
from scopa.kernel.compiler.jit import inlined, inner
from scopa.kernel.evaluation.heuristics import Heuristics
from scopa.kernel.evaluation.material import RACES, Material, key_cards
from scopa.kernel.evaluation.threats import Threats
from scopa.kernel.game.bits import CARDS, COINS, NIBBLE, SUITS, but_lowest, suits_of
from scopa.kernel.game.captures import Captures
from scopa.kernel.game.moves import total_value
from scopa.kernel.game.state import State, captures_in, dealer
from scopa.kernel.game.variant import SEATS, Variant
from scopa.kernel.net.sparse import SparseVector, append
from scopa.kernel.net.tactics import TACTICS, tactics

(
    _TABLE,  # By rank: how many plain cards, and whether the coin.
    _HAND,
    _UNSEEN,
    _RANKS,  # By rank in sight: how many are on the table, in hand and unseen.
    _THREATS,  # By rank that can capture: how, and how many the next player may hold.
    _OWN_CAPTURES,  # By rank in hand that can capture: how.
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
    INPUTS_OF_ONE_SEAT,
) = accumulate(
    (0, 80, 80, 80, 450, 120, 30, 20, 250, 200, 75, 64, 31, CARDS, SEATS, 4, 32, 9, 22)
    + (TACTICS, 2 * RACES + 4)
)
_EQUAL, _SUM, _SWEEP = range(3)


@inner
def encode(
    variant: Variant,
    heuristics: Heuristics,
    state: State,
    seat: int,
    material: Material,
    threats: Threats,
    inputs: SparseVector,
) -> None:
    """List the inputs for `seat`, from the material and the threats of the same position."""
    captures = captures_in(variant, state)
    size = _cards(state, state.hands[seat], inputs)
    size = _captures(captures, state, state.hands[seat], threats, inputs, size)
    size = _primiera(variant, heuristics, state, seat, inputs, size)
    size = _standing(variant, state, seat, inputs, size)
    size = tactics(captures, state, state.hands[seat], threats, inputs, size, _TACTICS)
    for race in range(RACES):
        probability = material.races[race, variant.side_of[seat]]
        size = append(inputs, size, _AMOUNTS + 2 * race, 4 * probability - 2)
        size = append(
            inputs, size, _AMOUNTS + 2 * race + 1, 8 * probability * (1 - probability) - 1
        )
    size = append(inputs, size, _AMOUNTS + 2 * RACES, 4 * threats.sweep_risk)
    size = append(inputs, size, _AMOUNTS + 2 * RACES + 1, 3 * threats.threat)
    size = append(inputs, size, _AMOUNTS + 2 * RACES + 2, 2 * threats.own)
    inputs.size = append(inputs, size, _AMOUNTS + 2 * RACES + 3, count(state.unplayed) / 18 - 1)


@inlined
def _cards(state: State, hand: int, inputs: SparseVector) -> int:
    size, unseen = 0, state.unplayed ^ hand
    for group, cards in ((_TABLE, state.table), (_HAND, hand), (_UNSEEN, unseen)):
        while cards:
            rank = lowest(cards) // SUITS
            suits = suits_of(cards, rank)
            size = append(inputs, size, group + 8 * rank + 2 * count(suits >> 1) + suits % 2, 1.0)
            cards &= ~(NIBBLE << SUITS * rank)
    in_sight = state.table | hand
    while in_sight:
        rank = lowest(in_sight) // SUITS
        cards = NIBBLE << SUITS * rank
        in_sight &= ~cards
        split = 15 * min(count(cards & state.table), 2) + 5 * min(count(cards & hand), 2)
        size = append(inputs, size, _RANKS + 45 * rank + split + count(cards & unseen), 1.0)
    return size


@inlined
def _captures(
    captures: Captures, state: State, hand: int, threats: Threats, inputs: SparseVector, size: int
) -> int:
    passed = state.passed_over[state.turn] & state.unplayed & ~hand if state.plays_left else 0
    rest = threats.takers & state.unplayed | passed
    while rest:
        rank = captures.rank[lowest(rest)]
        cards = captures.of_rank[rank]
        rest &= ~cards
        if cards & passed:
            size = append(
                inputs, size, _PASSED_OVER + 2 * rank + (cards & threats.takers != 0), 1.0
            )
        if cards & threats.takers:
            how = _SWEEP if cards & threats.sweepers else _EQUAL if cards & state.table else _SUM
            copies = count(cards & threats.possible)
            if copies:
                size = append(inputs, size, _THREATS + 12 * rank + 4 * how + copies - 1, 1.0)
            if cards & hand:
                size = append(inputs, size, _OWN_CAPTURES + 3 * rank + how, 1.0)
    return size


@inlined
def _primiera(
    variant: Variant,
    heuristics: Heuristics,
    state: State,
    seat: int,
    inputs: SparseVector,
    size: int,
) -> int:
    live, ours = state.unplayed | state.table, state.piles[variant.side_of[seat]]
    theirs = variant.pack ^ live ^ ours
    our_keys, their_keys = key_cards(heuristics, ours), key_cards(heuristics, theirs)
    live_keys = key_cards(heuristics, live)
    for suit in range(SUITS):
        best = 25 * _best(our_keys, suit) + 5 * _best(their_keys, suit) + _best(live_keys, suit)
        size = append(inputs, size, _SUITS + 125 * (suit == 0) + best, 1.0)
    for group, cards in ((_KEYS, state.table), (_KEYS + 100, state.hands[seat])):
        keys = key_cards(heuristics, cards)
        while keys:
            suit, place = lowest(keys) // 8, lowest(keys) % 8
            keys = but_lowest(keys)
            best = 5 * _best(our_keys, suit) + _best(their_keys, suit)
            size = append(inputs, size, group + 25 * place + best, 1.0)
    for place in range(3):
        rank = heuristics.key_ranks[place]
        split = 5 * count(suits_of(ours, rank)) + count(suits_of(theirs, rank))
        size = append(inputs, size, _KEY_RANKS + 25 * place + split, 1.0)
    return size


@inlined
def _standing(variant: Variant, state: State, seat: int, inputs: SparseVector, size: int) -> int:
    side, live = variant.side_of[seat], state.unplayed | state.table
    ours = state.piles[side]
    theirs = variant.pack ^ live ^ ours
    lead = count(ours) - count(theirs) // (variant.sides - 1)
    halves = live ^ live >> 2  # Folding each nibble twice leaves its parity in its lowest bit.
    odd_ranks = count((halves ^ halves >> 1) & COINS)
    for row in (
        _COINS + 8 * min(count(ours & COINS), 7) + min(count(theirs & COINS), 7),
        _CARD_LEAD + 15 + max(-15, min(lead, 15)),
        _UNPLAYED + count(state.unplayed) - 1,
        _SEAT + seat - state.leader + (variant.players if seat < state.leader else 0),
        _LAST_CAPTURE + 2 * (state.last_capturer == side) + (state.stock_size == 0),
        _TABLE_SUM + min(total_value(captures_in(variant, state), state.table), 31),
        _TABLE_SIZE + min(count(state.table), 8),
        _ODD_RANKS + 2 * odd_ranks + (variant.side_of[dealer(variant, state)] == side),
    ):
        size = append(inputs, size, row, 1.0)
    return size


@inlined
def _best(keys: int, suit: int) -> int:
    """Return the place of a suit's best key card, or 4 if it has none."""
    return int(lowest(keys >> 8 * suit | 16))
