"""The net's inputs about the next two moves. They take sums, which a small net learns badly.

Each amount is scaled to be about 1 when it matters.
"""

from itertools import accumulate

from scopa.kernel.bits import NIBBLE, RANKS, SUITS, but_lowest, count, lowest
from scopa.kernel.game import Game
from scopa.kernel.jit import inlined
from scopa.kernel.moves import totals_of, wanting
from scopa.kernel.prospects import Prospects, adding_up_to
from scopa.kernel.signals import Signals, signal
from scopa.kernel.state import State, total_value

(
    _EXPOSED,  # By table card: the chance that the next player can take it.
    _WITHIN_REACH,  # By table card that our hand can take: the chance that the next player cannot.
    _STUCK,  # The chance that the next player can take nothing.
    _SWEEP_AFTER_CAPTURE,  # That its capture leaves a sweep: to our hand, then to an unseen card.
    _SWEEP_AFTER_LAY,
    _TWIN_LAID,  # That it lays a rank that we hold.
    TACTICS,
) = accumulate((0, 2 * RANKS, 2 * RANKS, 1, 2, 2, 1))
_CROWDED = 10  # On a larger table, any card can take nearly anything.


@inlined
def tactics(
    game: Game, state: State, hand: int, found: Prospects, inputs: Signals, size: int, first: int
) -> int:
    """Add these inputs, whose rows start at `first`, and return the new size."""
    if count(state.table) <= _CROWDED:
        size = _exposure(game, state, hand, found, inputs, size, first)
    return _replies(game, state, hand, found, inputs, size, first)


@inlined
def _exposure(
    game: Game, state: State, hand: int, found: Prospects, inputs: Signals, size: int, first: int
) -> int:
    bound_to_equals, rest = 0, state.table
    while rest:
        bound_to_equals |= game.equals[lowest(rest)]
        rest = but_lowest(rest)
    rest = state.table
    while rest:
        card = lowest(rest)
        rest = but_lowest(rest)
        sums = totals_of(game, state.table ^ 1 << card) << game.value[card]
        able = wanting(game, sums) & ~bound_to_equals | game.equals[card]
        safe, rivals = 1.0, able & state.unplayed & ~hand & found.takers
        while rivals:
            rank = lowest(rivals) // SUITS
            rivals &= ~(NIBBLE << SUITS * rank)
            safe *= 1 - found.risks[rank]
        row = first + 2 * (card // SUITS) + (card % SUITS == 0)
        size = signal(inputs, size, row + _EXPOSED, 2 * (1 - safe))
        if able & hand:
            size = signal(inputs, size, row + _WITHIN_REACH, 1.5 * safe)
    return size


@inlined
def _replies(
    game: Game, state: State, hand: int, found: Prospects, inputs: Signals, size: int, first: int
) -> int:
    total, unseen = total_value(game, state.table), state.unplayed ^ hand
    stuck, ours_after_capture, any_after_capture = 1.0, 0.0, 0.0
    ours_after_lay = any_after_lay = twins = 0
    rest = unseen
    while rest:
        rank = lowest(rest) // SUITS
        cards = NIBBLE << SUITS * rank
        rest &= ~cards
        if cards & found.takers:
            sweepers = adding_up_to(game, total - game.wants[SUITS * rank])
            stuck *= 1 - found.risks[rank]
            ours_after_capture += found.risks[rank] * (sweepers & hand != 0)
            any_after_capture += found.risks[rank] * count(sweepers & unseen)
        else:
            sweepers = adding_up_to(game, total + game.value[SUITS * rank])
            copies = count(cards & found.possible)
            ours_after_lay += copies * (sweepers & hand != 0)
            any_after_lay += copies * count(sweepers & unseen)
            twins += copies * (cards & hand != 0)
    each_card = 1 / max(1, count(unseen))
    each_lay = stuck / max(1, count(found.possible & ~found.takers))
    for row, amount in (
        (_STUCK, 2 * stuck),
        (_SWEEP_AFTER_CAPTURE, 3 * ours_after_capture),
        (_SWEEP_AFTER_CAPTURE + 1, 8 * any_after_capture * each_card),
        (_SWEEP_AFTER_LAY, 4 * ours_after_lay * each_lay),
        (_SWEEP_AFTER_LAY + 1, 16 * any_after_lay * each_lay * each_card),
        (_TWIN_LAID, 4 * twins * each_lay),
    ):
        size = signal(inputs, size, first + row, amount)
    return size
