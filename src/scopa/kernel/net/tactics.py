"""The net's inputs about the next two moves. They take sums, which a small net learns badly.

Each amount is scaled to be about 1 when it matters.
"""

from itertools import accumulate

from scopa.kernel.compiler.intrinsics import count, lowest
from scopa.kernel.compiler.jit import inlined
from scopa.kernel.evaluation.threats import Threats, adding_up_to
from scopa.kernel.game.bits import RANKS, SUITS, but_lowest
from scopa.kernel.game.captures import Captures
from scopa.kernel.game.moves import equals_of, takers_of_card, total_value
from scopa.kernel.game.state import State
from scopa.kernel.net.sparse import SparseVector, append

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
    captures: Captures,
    state: State,
    hand: int,
    threats: Threats,
    inputs: SparseVector,
    size: int,
    first: int,
) -> int:
    """Add these inputs, whose rows start at `first`, and return the new size."""
    if count(state.table) <= _CROWDED:
        size = _exposure(captures, state, hand, threats, inputs, size, first)
    return _replies(captures, state, hand, threats, inputs, size, first)


@inlined
def safe_from(captures: Captures, threats: Threats, cards: int) -> float:
    """Return the chance that the next player can capture with none of some unplayed cards."""
    safe, rivals = 1.0, cards & threats.takers
    while rivals:
        rank = captures.rank[lowest(rivals)]
        rivals &= ~captures.of_rank[rank]
        safe *= 1 - threats.risks[rank]
    return safe


@inlined
def _exposure(
    captures: Captures,
    state: State,
    hand: int,
    threats: Threats,
    inputs: SparseVector,
    size: int,
    first: int,
) -> int:
    bound_to_equals, rest = equals_of(captures, state.table), state.table
    while rest:
        card = lowest(rest)
        rest = but_lowest(rest)
        able = takers_of_card(captures, state.table, card, bound_to_equals)
        safe = safe_from(captures, threats, able & state.unplayed & ~hand)
        row = first + 2 * (card // SUITS) + (card % SUITS == 0)
        size = append(inputs, size, row + _EXPOSED, 2 * (1 - safe))
        if able & hand:
            size = append(inputs, size, row + _WITHIN_REACH, 1.5 * safe)
    return size


@inlined
def _replies(
    captures: Captures,
    state: State,
    hand: int,
    threats: Threats,
    inputs: SparseVector,
    size: int,
    first: int,
) -> int:
    total, unseen = total_value(captures, state.table), state.unplayed ^ hand
    stuck, ours_after_capture, any_after_capture = 1.0, 0.0, 0.0
    ours_after_lay = any_after_lay = twins = 0
    rest = unseen
    while rest:
        rank = captures.rank[lowest(rest)]
        cards = captures.of_rank[rank]
        rest &= ~cards
        if cards & threats.takers:
            sweepers = adding_up_to(captures, total - captures.wants[SUITS * rank])
            stuck *= 1 - threats.risks[rank]
            ours_after_capture += threats.risks[rank] * (sweepers & hand != 0)
            any_after_capture += threats.risks[rank] * count(sweepers & unseen)
        else:
            sweepers = adding_up_to(captures, total + captures.value[SUITS * rank])
            copies = count(cards & threats.possible)
            ours_after_lay += copies * (sweepers & hand != 0)
            any_after_lay += copies * count(sweepers & unseen)
            twins += copies * (cards & hand != 0)
    each_card = 1 / max(1, count(unseen))
    each_lay = stuck / max(1, count(threats.possible & ~threats.takers))
    for row, amount in (
        (_STUCK, 2 * stuck),
        (_SWEEP_AFTER_CAPTURE, 3 * ours_after_capture),
        (_SWEEP_AFTER_CAPTURE + 1, 8 * any_after_capture * each_card),
        (_SWEEP_AFTER_LAY, 4 * ours_after_lay * each_lay),
        (_SWEEP_AFTER_LAY + 1, 16 * any_after_lay * each_lay * each_card),
        (_TWIN_LAID, 4 * twins * each_lay),
    ):
        size = append(inputs, size, first + row, amount)
    return size
