"""Learning from self-play, by temporal differences."""

import math
from typing import Annotated, TypeAlias

from scopa.engine.rules import Rules
from scopa.engine.seating import Seating
from scopa.kernel.compiler.intrinsics import copy, count
from scopa.kernel.compiler.jit import entry, inlined, inner
from scopa.kernel.compiler.structs import (
    ANY_SIZE,
    Array,
    Struct,
    float32,
    new,
)
from scopa.kernel.game.bits import CARDS, RANKS, suits_of
from scopa.kernel.game.rng import shuffle
from scopa.kernel.game.scoring import finish, margin
from scopa.kernel.game.state import (
    State,
    deal_round,
    last_round_is_next,
    start_shuffled,
)
from scopa.kernel.game.variant import SEATS, Variant
from scopa.kernel.net.network import CORRECTION, VARIANCE, Net, backward
from scopa.kernel.search.driver import new_evaluator
from scopa.kernel.search.evaluator import Evaluator, evaluate, play_read, policy_move
from scopa.kernel.search.sampling import solve_last_round
from scopa.kernel.search.solver import Solver

_LAST_ROUNDS = 4  # The last round is dealt and solved this many times, to take out its luck.
_VARIANCE_WEIGHT = 0.3
_BETA_1, _BETA_2 = 0.9, 0.999  # Adam's two rates.

Weights: TypeAlias = Annotated[Array, float32, ANY_SIZE]


class Step(Struct):
    """A position to learn from: just after a seat's move, or between rounds."""

    state: State
    seat: int
    regret: float
    """What the move gave away by exploring."""


class Trainer(Struct):
    """How to learn, and room to do it."""

    decay: float
    """The λ of TD(λ)."""
    noise: float
    squared_error: float
    samples: int
    length: int
    target: Annotated[Array, float, SEATS]
    """By seat, going back through the deal: the margin that its later play suggests.

    It leaves out declarations, which are pure luck and would drown what the play earns.
    """
    target_variance: Annotated[Array, float, SEATS]
    later_value: Annotated[Array, float, SEATS]
    state: State
    ending: State
    steps: Annotated[Array, Step, 3 * CARDS]
    solver: Solver


class SelfPlay:
    """A net, and the gradient of its errors. Each is a buffer of `NET_SIZE` 32-bit floats."""

    def __init__(
        self, rules: Rules, seating: Seating, seed: str, decay: float, noise: float
    ) -> None:
        self.net, self.gradient = new(Net), new(Net)
        self._evaluator = new_evaluator(rules, seating, seed, has_net=True)
        self._trainer = new(Trainer)
        self._trainer.decay, self._trainer.noise = decay, noise

    def play(self, deals: int) -> None:
        """Play some deals, and add to the gradient."""
        self_play(self._evaluator, self.net, self.gradient, self._trainer, deals)

    @property
    def mean_squared_error(self) -> float:
        """Over all the deals so far."""
        return self._trainer.squared_error / self._trainer.samples


@entry
def self_play(evaluator: Evaluator, net: Net, gradient: Net, trainer: Trainer, deals: int) -> None:
    """Play some deals against oneself, and add up the gradient of the errors."""
    for _ in range(deals):
        _play(evaluator, net, gradient, trainer)
        _add_gradients(evaluator, net, gradient, trainer)


@entry
def adam_step(
    weights: Weights, gradient: Weights, mean: Weights, mean_square: Weights, rate: float
) -> None:
    """Take one step of Adam, and clear the gradient."""
    beta_1, beta_2 = float32(_BETA_1), float32(_BETA_2)
    one, step, tiny = float32(1), float32(rate), float32(1e-4)
    for place in range(len(weights)):
        # Unused rows would otherwise decay into subnormal numbers, which are very slow.
        slope = gradient[place] + float32(1e-12)
        mean[place] = beta_1 * mean[place] + (one - beta_1) * slope
        mean_square[place] = beta_2 * mean_square[place] + (one - beta_2) * slope * slope
        weights[place] -= step * mean[place] / math.sqrt(mean_square[place] + tiny)
        gradient[place] = 0


@inner
def _play(evaluator: Evaluator, net: Net, gradient: Net, trainer: Trainer) -> None:
    """Record a deal's steps, and set each seat's target to its result."""
    variant, state = evaluator.variant, trainer.state
    start_shuffled(variant, state, 0, evaluator.rng)
    trainer.length = 0
    while True:
        seat = state.turn
        play_read(evaluator, net, state, policy_move(evaluator, net, state, trainer.noise))
        if evaluator.reads_play:
            _add_clue_gradients(evaluator, state, seat, gradient)
        if not state.unplayed:
            finish(variant, state)
            for other in range(variant.players):
                result = margin(variant, state.points, variant.side_of[other])
                trainer.target[other] = result - _declared_lead(variant, state, other)
                trainer.later_value[other] = result
                trainer.target_variance[other] = 0.0
            return
        _record(trainer, seat, variant.sign * evaluator.regret)
        if not state.plays_left:
            for other in range(variant.players - 1 if variant.sides > 2 else 0):
                _record(trainer, other, 0.0)
            if (
                variant.players == 2
                and last_round_is_next(variant, state)
                and _solve_endings(evaluator, trainer)
            ):
                return
            deal_round(variant, state)


@inner
def _add_clue_gradients(evaluator: Evaluator, state: State, seat: int, gradient: Net) -> None:
    """Compare the cards that a seat holds with those that an onlooker now expects it to."""
    variant, odds = evaluator.variant, evaluator.heuristics.odds
    for rank in range(RANKS if state.hands[seat] else 0):
        copies = count(suits_of(state.unplayed, rank))
        if copies:
            whole = float(state.stock_size)
            for other in range(variant.players):
                whole += count(state.hands[other]) * odds[state.evidence[other, rank] + 128]
            share = count(state.hands[seat]) * odds[state.evidence[seat, rank] + 128] / whole
            error = copies * share - count(suits_of(state.hands[seat], rank))
            for row in evaluator.clues.rows[rank]:
                gradient.clues[row] += error


@inlined
def _declared_lead(variant: Variant, state: State, seat: int) -> float:
    return margin(variant, state.declared, variant.side_of[seat])


@inner
def _record(trainer: Trainer, seat: int, regret: float) -> None:
    step = trainer.steps[trainer.length]
    copy(step.state, trainer.state)
    step.seat, step.regret = seat, regret
    trainer.length += 1


@inner
def _solve_endings(evaluator: Evaluator, trainer: Trainer) -> bool:
    total = squares = luck = 0.0
    ending = trainer.ending
    for _ in range(_LAST_ROUNDS):
        copy(ending, trainer.state)
        shuffle(evaluator.rng, ending.stock, ending.stock_size)
        deal_round(evaluator.variant, ending)
        value = solve_last_round(evaluator, trainer.solver, ending, ending.leader)
        total += value
        luck += _declared_lead(evaluator.variant, ending, ending.leader)
        squares += value * value
    mean = total / _LAST_ROUNDS
    for seat in range(2):
        sign = 1 if seat == ending.leader else -1
        trainer.target[seat] = sign * (mean - luck / _LAST_ROUNDS)
        trainer.later_value[seat] = sign * mean
        trainer.target_variance[seat] = squares / _LAST_ROUNDS - mean * mean
    return not math.isnan(total)


@inner
def _add_gradients(evaluator: Evaluator, net: Net, gradient: Net, trainer: Trainer) -> None:
    """Go back through the deal, moving each evaluation towards that seat's later ones."""
    variant, outputs, trace = evaluator.variant, evaluator.activations.outputs, trainer.decay
    for number in range(trainer.length - 1, -1, -1):
        step = trainer.steps[number]
        seat = step.seat
        value = evaluate(evaluator, net, step.state, seat)
        earned = value - _declared_lead(variant, step.state, seat)
        error = earned - trainer.target[seat]
        variance = trainer.target_variance[seat] + (value - trainer.later_value[seat]) ** 2
        outputs[CORRECTION] = error
        outputs[VARIANCE] = (
            _VARIANCE_WEIGHT * (evaluator.variance - variance) / evaluator.match.deal_variance
        )
        backward(net, evaluator.activations, gradient)
        trainer.squared_error += error * error
        trainer.samples += 1
        # Between two sides, a round's end stands for every seat, as in `evaluate_for`.
        is_shared = variant.sides == 2 and not step.state.plays_left
        for other in range(variant.players):
            if other == seat or is_shared:
                sign = 1 if variant.side_of[other] == variant.side_of[seat] else -1
                regret = step.regret if other == seat else 0.0
                trainer.target[other] = sign * (earned - trace * error) + regret
                trainer.later_value[other] = sign * value
                trainer.target_variance[other] = evaluator.variance + trace * (
                    variance - evaluator.variance
                )
