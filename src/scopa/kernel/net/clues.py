"""What a move tells everyone about its player's hand, between two pairs.

For each rank, a move raises a few clues, such as "this rank would have swept, and a card was laid
instead". Each clue has a learnt weight, which adds to the log-odds that the seat holds the rank.
"""

from itertools import accumulate
from typing import Annotated

from scopa.kernel.compiler.intrinsics import count, lowest
from scopa.kernel.compiler.jit import inlined, inner
from scopa.kernel.compiler.structs import Array, Struct, int32
from scopa.kernel.evaluation.heuristics import Heuristics
from scopa.kernel.evaluation.threats import adding_up_to, worth
from scopa.kernel.game.bits import NIBBLE, RANKS, SUITS, played, taken
from scopa.kernel.game.captures import Captures
from scopa.kernel.game.moves import takers, total_value
from scopa.kernel.game.state import EVIDENCE_STEPS, State, captures_in, dealer
from scopa.kernel.game.variant import Variant

_SWEEP, _EQUAL, _SUM, _SAFE_LAY, _RISKY_LAY, _SAME_RANK = range(_KINDS := 6)
(
    _BY_RANK,  # The kind of move made, the kind that the rank offered, and the rank.
    _BY_TURN,  # Those two kinds, the cards that the seat had, and whether its side deals.
    _BY_PRIZE,  # Those two kinds, and the worth of what each takes.
    _BY_CARD,  # The rank played, whether it was laid, and the rank.
    _BY_TABLE_LEFT,  # The kind of move, what the rank could do next, and its cards in play.
    CLUES,
) = accumulate(
    (0, _KINDS**2 * RANKS, _KINDS**2 * 8, _KINDS**2 * 16, 2 * RANKS**2, _KINDS**2 * SUITS)
)
CLUES_A_RANK = 5


class Clues(Struct):
    """Those of one move."""

    rows: Annotated[Array, int32, RANKS, CLUES_A_RANK]


@inner
def find_clues(
    variant: Variant, heuristics: Heuristics, state: State, move: int, clues: Clues
) -> None:
    """Write the clues for each rank still in play. It reads no hand."""
    captures, card, table = captures_in(variant, state), played(move), state.table
    left, unplayed = table ^ (taken(move) or 1 << card), state.unplayed ^ 1 << card
    able, able_next = takers(captures, table), takers(captures, left)
    total, total_left = total_value(captures, table), total_value(captures, left)
    made = _kind(captures, card, table, total, able if taken(move) else 0, unplayed)
    prize = _band(worth(heuristics, taken(move) | 1 << card))
    turn = 2 * min((state.plays_left - 1) // (2 * variant.players), 3)
    turn += variant.side_of[dealer(variant, state)] == variant.side_of[state.turn]
    for rank in range(RANKS):
        other, cards = SUITS * rank, unplayed & NIBBLE << SUITS * rank
        if not cards:
            continue
        offered = _kind(captures, other, table, total, able, unplayed)
        equals = table & captures.equals[other]
        at_stake = equals or (table if offered in (_SWEEP, _SUM) else 0)
        its_prize = _band(worth(heuristics, at_stake | 1 << lowest(cards)))
        kinds = _KINDS * made + (_SAME_RANK if rank == card // SUITS else offered)
        then = _KINDS * made + _kind(captures, other, left, total_left, able_next, unplayed)
        rows = clues.rows[rank]
        rows[0] = _BY_RANK + RANKS * kinds + rank
        rows[1] = _BY_TURN + 8 * kinds + turn
        rows[2] = _BY_PRIZE + 16 * kinds + 4 * prize + its_prize
        rows[3] = _BY_CARD + RANKS * (2 * (card // SUITS) + (taken(move) == 0)) + rank
        rows[4] = _BY_TABLE_LEFT + SUITS * then + count(cards) - 1


@inlined
def weigh_clues(clues: Clues, weights: Array, state: State, move: int) -> None:
    """Add to the evidence about the seat to play."""
    unplayed = state.unplayed ^ 1 << played(move)
    for rank in range(RANKS):
        if unplayed & NIBBLE << SUITS * rank:
            odds = 0.0
            for place in range(CLUES_A_RANK):
                odds += weights[clues.rows[rank, place]]
            steps = state.evidence[state.turn, rank] + EVIDENCE_STEPS * odds
            state.evidence[state.turn, rank] = int(max(-127.0, min(steps, 127.0)) + 128.5) - 128


@inlined
def _kind(captures: Captures, card: int, table: int, total: int, able: int, unplayed: int) -> int:
    if not 1 << card & able:
        sweepers = adding_up_to(captures, total + captures.value[card])
        return _RISKY_LAY if sweepers & unplayed else _SAFE_LAY
    if 1 << card & adding_up_to(captures, total):
        return _SWEEP
    return _EQUAL if table & captures.equals[card] else _SUM


@inlined
def _band(points: float) -> int:
    return (points > 0.3) + (points > 0.55) + (points > 1.1)
