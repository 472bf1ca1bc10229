"""Everything that one search works with, and its evaluation of a position."""

import math
from typing import Annotated

from scopa.kernel.compiler.intrinsics import copy, count
from scopa.kernel.compiler.jit import inner
from scopa.kernel.compiler.structs import (
    Array,
    Struct,
)
from scopa.kernel.evaluation.heuristics import Heuristics
from scopa.kernel.evaluation.material import Material, estimate_material
from scopa.kernel.evaluation.threats import Threats, evaluate_threats
from scopa.kernel.evaluation.win_probability import MatchState, outright_margin
from scopa.kernel.game.moves import legal_moves
from scopa.kernel.game.rng import Rng, uniform
from scopa.kernel.game.scoring import finish, margin
from scopa.kernel.game.state import State, captures_in, play_watched
from scopa.kernel.game.variant import LARGEST_HAND, Variant
from scopa.kernel.net.clues import Clues, find_clues, weigh_clues
from scopa.kernel.net.features import encode
from scopa.kernel.net.holdings import Holdings, encode_holdings
from scopa.kernel.net.network import CORRECTION, VARIANCE, Activations, Net, forward
from scopa.kernel.net.stakes import encode_stakes

CAPTURES_A_CARD = 6
"""An imagined player weighs no more, so that a crowded table takes no longer."""


class Evaluator(Struct):
    """The expert's; with a net, the champion's."""

    variant: Variant
    heuristics: Heuristics
    match: MatchState
    has_net: bool
    reads_play: bool
    """Whether the net weighs clues, as it can between two pairs."""
    weighs_stakes: bool
    """Whether the rules have what `stakes` tells the net of."""
    rng: Rng

    variance: float
    """Of the margin, in the position last evaluated."""
    regret: float
    """How much worse than the best move the one last picked looked."""

    material: Material
    threats: Threats
    clues: Clues
    holdings: Holdings
    activations: Activations
    after: State
    moves: Annotated[Array, int, LARGEST_HAND * (2 * CAPTURES_A_CARD + 1)]


@inner
def evaluate(evaluator: Evaluator, net: Net, state: State, seat: int) -> float:
    """Return the margin that `seat` can expect, just after its move or between rounds.

    It reads no other seat's hand, unless that lies face up. A deal that is over gets scored.
    """
    variant = evaluator.variant
    side = variant.side_of[seat]
    if not state.unplayed:
        finish(variant, state)
        for other in range(variant.sides):
            evaluator.material.points[other] = state.points[other]
        evaluator.variance = 0.0
        return margin(variant, evaluator.material.points, side)
    estimate_material(variant, evaluator.heuristics, state, evaluator.material)
    value = margin(variant, evaluator.material.points, side)
    value += evaluate_threats(variant, evaluator.heuristics, state, seat, evaluator.threats)
    evaluator.variance = (
        evaluator.match.deal_variance * count(state.unplayed | state.table) / count(variant.pack)
    )
    if evaluator.has_net:
        activations = evaluator.activations
        encode(
            variant,
            evaluator.heuristics,
            state,
            seat,
            evaluator.material,
            evaluator.threats,
            activations.inputs,
        )
        if evaluator.reads_play and state.plays_left:
            encode_holdings(
                variant,
                evaluator.heuristics,
                state,
                state.hands[seat],
                evaluator.threats,
                evaluator.holdings,
                activations.inputs,
            )
        if evaluator.weighs_stakes:
            encode_stakes(variant, state, seat, evaluator.threats, activations.inputs)
        forward(net, activations)
        value += activations.outputs[CORRECTION]
        evaluator.variance = max(
            evaluator.variance + evaluator.match.deal_variance * activations.outputs[VARIANCE], 0.05
        )
    return value


@inner
def play_read(evaluator: Evaluator, net: Net, state: State, move: int) -> None:
    """Make a move in a line of play, where the other seats draw their conclusions from it."""
    if evaluator.reads_play:
        find_clues(evaluator.variant, evaluator.heuristics, state, move, evaluator.clues)
        weigh_clues(evaluator.clues, net.clues, state, move)
    play_watched(evaluator.variant, state, move)


@inner
def evaluate_move(evaluator: Evaluator, net: Net, state: State, move: int) -> float:
    """Return how good a move looks to the seat that makes it, without looking further."""
    copy(evaluator.after, state)
    play_watched(evaluator.variant, evaluator.after, move)
    variant = evaluator.variant
    value = variant.sign * evaluate(evaluator, net, evaluator.after, state.turn)
    if variant.match_prize:
        value += outright_margin(variant, evaluator.after, variant.side_of[state.turn])
    return float(value)


@inner
def policy_move(evaluator: Evaluator, net: Net, state: State, noise: float) -> int:
    """Return the move that looks best, when each may be overrated by up to `noise` points."""
    captures, hand = captures_in(evaluator.variant, state), state.hands[state.turn]
    size = legal_moves(captures, hand, state.table, evaluator.moves, 0, CAPTURES_A_CARD)
    chosen, top, best_value, chosen_value = evaluator.moves[0], -math.inf, -math.inf, 0.0
    for place in range(size if size > 1 else 0):
        value = evaluate_move(evaluator, net, state, evaluator.moves[place])
        score = value + noise * uniform(evaluator.rng) ** 3
        best_value = max(best_value, value)
        if score > top:
            chosen, top, chosen_value = evaluator.moves[place], score, value
    evaluator.regret = max(best_value - chosen_value, 0.0)
    return int(chosen)
