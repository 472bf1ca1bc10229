"""The net's inputs about who holds the unseen cards, from the evidence that `clues` gathered."""

from itertools import accumulate
from typing import Annotated

from scopa.kernel.compiler.intrinsics import count, lowest
from scopa.kernel.compiler.jit import inner
from scopa.kernel.compiler.structs import Array, Struct, float32
from scopa.kernel.evaluation.heuristics import Heuristics
from scopa.kernel.evaluation.threats import Threats, adding_up_to
from scopa.kernel.game.bits import NIBBLE, RANKS, SUITS, but_lowest, suits_of
from scopa.kernel.game.moves import equals_of, takers_of_card, total_value
from scopa.kernel.game.state import State, captures_in, hand_size
from scopa.kernel.game.variant import Variant
from scopa.kernel.net.features import INPUTS_OF_ONE_SEAT
from scopa.kernel.net.sparse import SparseVector, append

_NEXT, _PARTNER, _PREVIOUS, _STOCK = range(_HOLDERS := 4)
(
    _WITH_PARTNER,  # By unseen rank, whether its coin is unseen and whether we hold one.
    _WITH_NEXT,  # Likewise: the next player rather than the previous one.
    _TAKEN_BY,  # By table card, and by the first of the four seats that can take it.
    _SWEEP_NEXT,  # The chance that the next player sweeps.
    _STUCK,  # That it can take nothing; then that the partner cannot.
    _PARTNER_SWEEPS,  # After a capture by the next player; then after a lay.
    _PARTNER_TAKES_LAID,
    INPUTS_WITH_HOLDINGS,
) = accumulate((INPUTS_OF_ONE_SEAT, 4 * RANKS, 4 * RANKS, 8 * RANKS, 1, 2, 2, 1))
_CROWDED = 8
_PASSES = 2


class Holdings(Struct):
    """By holder and rank."""

    share: Annotated[Array, float32, _HOLDERS, RANKS]
    """The chance of holding a given unseen card."""
    some: Annotated[Array, float32, _HOLDERS, RANKS]
    """The chance of holding at least one."""
    copies: Annotated[Array, float32, RANKS]
    """How many are unseen."""


@inner
def encode_holdings(
    variant: Variant,
    heuristics: Heuristics,
    state: State,
    hand: int,
    threats: Threats,
    holdings: Holdings,
    inputs: SparseVector,
) -> None:
    """Add the inputs of the seat that has just played, within a round."""
    unseen, size = state.unplayed ^ hand, inputs.size
    _share_out(variant, heuristics, state, unseen, holdings)
    share, each = holdings.share, 1 / max(1, count(unseen))
    partners = hand_size(variant, state, _PARTNER) * each
    for rank in range(RANKS):
        suits = suits_of(unseen, rank)
        if suits:
            row = 4 * rank + 2 * (suits % 2) + (suits_of(hand, rank) != 0)
            size = append(inputs, size, _WITH_PARTNER + row, 3 * (share[_PARTNER, rank] - partners))
            lead = share[_NEXT, rank] - share[_PREVIOUS, rank]
            size = append(inputs, size, _WITH_NEXT + row, 2 * lead)
    if count(state.table) <= _CROWDED:
        size = _takers(variant, state, hand, holdings, inputs, size)
    inputs.size = _replies(variant, state, unseen, threats, holdings, inputs, size)


@inner
def _share_out(
    variant: Variant, heuristics: Heuristics, state: State, unseen: int, holdings: Holdings
) -> None:
    """Scale the odds in turn to fill each hand, and to give each card one holder."""
    share, copies, tiny = holdings.share, holdings.copies, float32(1e-9)
    for rank in range(RANKS):
        copies[rank], share[_STOCK, rank] = count(suits_of(unseen, rank)), 1
    for holder in range(_STOCK):
        seat = (state.turn + holder) % _HOLDERS
        face_up = state.hands[seat] & state.shown
        for rank in range(RANKS):
            share[holder, rank] = heuristics.odds[state.evidence[seat, rank] + 128]
            if face_up:
                share[holder, rank] = count(suits_of(face_up, rank)) / max(copies[rank], 1.0)
    for _ in range(_PASSES):
        for holder in range(_HOLDERS):
            held = tiny
            for rank in range(RANKS):
                held += share[holder, rank] * copies[rank]
            room = state.stock_size if holder == _STOCK else hand_size(variant, state, holder)
            scale = float32(room) / held
            for rank in range(RANKS):
                share[holder, rank] *= scale
        for rank in range(RANKS):
            whole = tiny
            for holder in range(_HOLDERS):
                whole += share[holder, rank]
            scale = float32(1) / whole
            for holder in range(_HOLDERS):
                share[holder, rank] *= scale
    for holder in range(_STOCK):
        for rank in range(RANKS):
            none = float32(1)
            for number in range(SUITS):
                none *= float32(1) - share[holder, rank] * float32(copies[rank] > number)
            holdings.some[holder, rank] = 1 - none


@inner
def _takers(
    variant: Variant, state: State, hand: int, holdings: Holdings, inputs: SparseVector, size: int
) -> int:
    captures = captures_in(variant, state)
    bound_to_equals, rest = equals_of(captures, state.table), state.table
    while rest:
        card = lowest(rest)
        rest = but_lowest(rest)
        able = takers_of_card(captures, state.table, card, bound_to_equals)
        row, still_there = _TAKEN_BY + 8 * (card // SUITS) + 4 * (card % SUITS == 0), 2.0
        for holder in range(_STOCK):
            chance = _holds(holdings, holder, able & state.unplayed & ~hand)
            size = append(inputs, size, row + holder, still_there * chance)
            still_there *= 1 - chance
        if able & hand:
            size = append(inputs, size, row + _STOCK, still_there)
    return size


@inner
def _replies(
    variant: Variant,
    state: State,
    unseen: int,
    threats: Threats,
    holdings: Holdings,
    inputs: SparseVector,
    size: int,
) -> int:
    captures = captures_in(variant, state)
    total = total_value(captures, state.table)
    after_capture = after_lay = twins = lays = 0.0
    for rank in range(RANKS):
        chance, card = holdings.some[_NEXT, rank], SUITS * rank
        if 1 << card & threats.takers:
            sweepers = adding_up_to(captures, total - captures.wants[card])
            after_capture += chance * _holds(holdings, _PARTNER, sweepers & unseen)
        else:
            sweepers = adding_up_to(captures, total + captures.value[card])
            after_lay += chance * _holds(holdings, _PARTNER, sweepers & unseen)
            twins += chance * holdings.share[_PARTNER, rank] * (holdings.copies[rank] - 1)
            lays += chance
    stuck = 1 - _holds(holdings, _NEXT, threats.takers & unseen)
    each_lay = stuck / max(lays, 1.0)
    for row, amount in (
        (_SWEEP_NEXT, 4 * _holds(holdings, _NEXT, threats.sweepers & unseen)),
        (_STUCK, 2 * stuck),
        (_STUCK + 1, 2 - 2 * _holds(holdings, _PARTNER, threats.takers & unseen)),
        (_PARTNER_SWEEPS, 4 * after_capture),
        (_PARTNER_SWEEPS + 1, 6 * after_lay * each_lay),
        (_PARTNER_TAKES_LAID, 4 * twins * each_lay),
    ):
        size = append(inputs, size, row, amount)
    return size


@inner
def _holds(holdings: Holdings, holder: int, cards: int) -> float:
    """Return the chance of holding a rank of some unseen cards, as if ranks were independent."""
    none = 1.0
    while cards:
        rank = lowest(cards) // SUITS
        cards &= ~(NIBBLE << SUITS * rank)
        none *= 1 - holdings.some[holder, rank]
    return 1 - none
