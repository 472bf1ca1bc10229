"""How well each hand that a seat may still hold accounts for its moves in this round.

Once few cards are hidden, every such hand is listed, and the round is replayed with it.
"""

from typing import Annotated

from scopa.kernel.compiler.intrinsics import copy, count, lowest
from scopa.kernel.compiler.jit import inlined, inner
from scopa.kernel.compiler.structs import Array, Ints, Struct, float32
from scopa.kernel.evaluation.material import rough_exp
from scopa.kernel.game.bits import CARDS, but_lowest
from scopa.kernel.game.moves import legal_moves
from scopa.kernel.game.state import State, captures_in
from scopa.kernel.game.variant import SEATS
from scopa.kernel.net.network import Net
from scopa.kernel.search.evaluator import CAPTURES_A_CARD, Evaluator, evaluate_move, play_read

MOST_HIDDEN = 13


class HandTable(Struct):
    """A hand's index has one bit for each hidden card."""

    temperature: float
    blunders: float
    """These two are as in `Beliefs`."""
    bit_of: Annotated[Array, int, CARDS]
    likelihood: Annotated[Array, float32, SEATS, 1 << MOST_HIDDEN]
    start: State
    """Of the round. Each other seat holds just the cards that it has since played."""
    line: State


@inner
def tabulate(
    evaluator: Evaluator, net: Net, table: HandTable, plays: Ints, hidden: int, seat: int, size: int
) -> None:
    """Write the likelihood of every hand of `size` hidden cards that `seat` could hold."""
    hand = hidden
    while hand:
        table.bit_of[lowest(hand)] = 1 << count(hidden ^ hand)
        hand = but_lowest(hand)
    for index in range(1 << count(hidden)):
        if count(hand) == size:
            table.likelihood[seat, index] = _replay(evaluator, net, table, plays, seat, hand)
        hand = hand - hidden & hidden  # The next subset, in the order of the indexes.


@inlined
def look_up(table: HandTable, seat: int, hand: int) -> float:
    """Return a likelihood that `tabulate` wrote."""
    index = 0
    while hand:
        index |= table.bit_of[lowest(hand)]
        hand = but_lowest(hand)
    return float(table.likelihood[seat, index])


@inner
def _replay(
    evaluator: Evaluator, net: Net, table: HandTable, plays: Ints, seat: int, hand: int
) -> float:
    line, likelihood = table.line, 1.0
    copy(line, table.start)
    line.hands[seat] |= hand
    for move in plays:
        if line.turn == seat:
            likelihood *= table.blunders + _probability(evaluator, net, table, move)
        play_read(evaluator, net, line, move)
    return likelihood


@inner
def _probability(evaluator: Evaluator, net: Net, table: HandTable, move: int) -> float:
    """Return the chance of a move, by a softmax over the values of all the legal ones."""
    line, moves = table.line, evaluator.moves
    hand, value = line.hands[line.turn], evaluate_move(evaluator, net, line, move)
    captures, total = captures_in(evaluator.variant, line), 1.0
    for place in range(legal_moves(captures, hand, line.table, moves, 0, CAPTURES_A_CARD)):
        if moves[place] != move:
            lead = (evaluate_move(evaluator, net, line, moves[place]) - value) / table.temperature
            total += rough_exp(min(lead, 20.0))
    return 1 / total
