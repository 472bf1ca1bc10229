"""The net's inputs about what Cirulla adds: runs of coins, open hands and the wild seven."""

from itertools import accumulate

from scopa.engine.declarations import HAND_SIZE
from scopa.engine.scoring import SHORTEST_NAPOLA
from scopa.kernel.compiler.intrinsics import count, lowest
from scopa.kernel.compiler.jit import inlined, inner
from scopa.kernel.evaluation.material import bonus_points, napola_points
from scopa.kernel.evaluation.threats import Threats
from scopa.kernel.game.bits import COINS, RANKS, SUITS, WILD, but_lowest
from scopa.kernel.game.moves import aces_take_all, equals_of, takers_of_card
from scopa.kernel.game.state import State, captures_in
from scopa.kernel.game.variant import Variant
from scopa.kernel.net.holdings import INPUTS_WITH_HOLDINGS
from scopa.kernel.net.sparse import SparseVector, append
from scopa.kernel.net.tactics import safe_from

(
    _STAKES,  # By where a coin is, the points that hang on it: within a round, then between two.
    _RUNS,  # For the lowest three coins, then the highest: how many are ours and theirs.
    _ACES,  # Whether an ace would take all, and how many are in hand and unseen.
    _NEXT_SHOWS,  # By rank in the next player's open hand.
    _FACE_UP,  # Whether the hand is ours or the next player's, and its size.
    _WILD,  # By its rank: whether it is on the table, in our hand or in another.
    INPUTS,
) = accumulate((INPUTS_WITH_HOLDINGS, 14, 32, 30, RANKS, 2 * HAND_SIZE, 3 * RANKS))
_ON_TABLE, _EXPOSED, _WITHIN_REACH, _IN_HAND, _CAN_TAKE, _UNSEEN, _AT_RISK = range(_PLACES := 7)
_LOW_COINS = COINS & (1 << SUITS * SHORTEST_NAPOLA) - 1
_HIGH_COINS = _LOW_COINS << SUITS * (RANKS - SHORTEST_NAPOLA)
_CROWDED = 10


@inner
def encode_stakes(
    variant: Variant, state: State, seat: int, threats: Threats, inputs: SparseVector
) -> None:
    """Add these inputs for `seat`."""
    hand, live = state.hands[seat], state.unplayed | state.table
    ours = state.piles[variant.side_of[seat]]
    theirs = variant.pack ^ live ^ ours
    size = _stakes(variant, state, hand, ours, theirs, threats, inputs)
    for first, coins in ((_RUNS, _LOW_COINS), (_RUNS + 16, _HIGH_COINS)):
        size = append(inputs, size, first + 4 * count(ours & coins) + count(theirs & coins), 1.0)
    captures = captures_in(variant, state)
    aces = captures.all_takers & state.unplayed
    row = 5 * min(count(aces & hand), 2) + min(count(aces & ~hand), 4)
    size = append(inputs, size, _ACES + 15 * aces_take_all(captures, state.table) + row, 1.0)

    theirs_up = state.hands[state.turn] & state.shown
    for first, cards in ((_FACE_UP, hand & state.shown), (_FACE_UP + HAND_SIZE, theirs_up)):
        if cards:
            size = append(inputs, size, first + min(count(cards), HAND_SIZE) - 1, 1.0)
    for _ in range(min(count(theirs_up), HAND_SIZE)):
        size = append(inputs, size, _NEXT_SHOWS + captures.rank[lowest(theirs_up)], 1.0)
        theirs_up = but_lowest(theirs_up)
    if state.wild and live & WILD:
        place = 0 if state.table & WILD else 1 if hand & WILD else 2
        size = append(inputs, size, _WILD + 3 * (state.wild - 1) + place, 1.0)
    inputs.size = size


@inlined
def _stakes(
    variant: Variant,
    state: State,
    hand: int,
    ours: int,
    theirs: int,
    threats: Threats,
    inputs: SparseVector,
) -> int:
    captures, table, live = captures_in(variant, state), state.table, state.unplayed | state.table
    on_table = exposed = within_reach = in_hand = can_take = unseen = at_risk = 0.0
    rest = live & COINS
    while rest:
        card = lowest(rest)
        rest, coin = but_lowest(rest), 1 << card
        stake = _stake(variant, ours, live, coin) + _stake(variant, theirs, live, coin)
        if coin & hand:
            in_hand += stake
            can_take += stake if coin & threats.takers else 0.0
        elif not coin & table:
            unseen += stake
            at_risk += stake / count(state.unplayed) if coin & threats.takers else 0.0
        else:
            on_table += stake
            if stake > 0 and count(table) <= _CROWDED:
                able = takers_of_card(captures, table, card, equals_of(captures, table))
                able |= captures.all_takers if aces_take_all(captures, table) else 0
                safe = safe_from(captures, threats, able & state.unplayed & ~hand)
                exposed += stake * (1 - safe)
                within_reach += stake * safe if able & hand else 0.0
    size, first = inputs.size, _STAKES if state.plays_left else _STAKES + _PLACES
    for row, amount in (
        (_ON_TABLE, on_table / 2),
        (_EXPOSED, exposed),
        (_WITHIN_REACH, within_reach),
        (_IN_HAND, in_hand / 2),
        (_CAN_TAKE, can_take / 2),
        (_UNSEEN, unseen / 8),
        (_AT_RISK, 2 * at_risk),
    ):
        size = append(inputs, size, first + row, amount)
    return size


@inner
def _stake(variant: Variant, pile: int, live: int, coin: int) -> float:
    """Return how much more a pile can expect from runs and bonuses with a coin than without."""
    share, others = 1 / variant.sides, live ^ coin
    stake = 0.0
    if lowest(coin) < SUITS * variant.napola and not _LOW_COINS & ~(pile | live):
        stake += napola_points(variant, pile | coin, others, share)
        stake -= napola_points(variant, pile, others, share)
    for bonus in range(variant.bonus_count):
        if variant.bonuses[bonus] & coin:
            stake += bonus_points(variant, bonus, pile | coin, others, share)
    return stake
