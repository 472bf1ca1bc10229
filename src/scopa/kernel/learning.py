"""Learning from self-play, by temporal differences."""

import math
from typing import Annotated

import numpy as np

from scopa.kernel.bits import CARDS
from scopa.kernel.chance import shuffle
from scopa.kernel.game import SEATS
from scopa.kernel.jit import entry, inner
from scopa.kernel.mind import Mind, judge, pick
from scopa.kernel.net import CORRECTION, VARIANCE, Net, backward
from scopa.kernel.scoring import finish, margin
from scopa.kernel.search import solve_last_round
from scopa.kernel.solver import Solver
from scopa.kernel.state import State, deal_round, last_round_is_next, play_watched, start_shuffled
from scopa.kernel.structs import Array, Struct, copy

_LAST_ROUNDS = 4  # The last round is dealt and solved this many times, to take out its luck.
_VARIANCE_WEIGHT = 0.3
_MOMENTUM, _MEMORY = np.float32(0.9), np.float32(0.999)  # Adam's two rates.


class Moment(Struct):
    """A position to learn from: just after a seat's move, or between rounds."""

    state: State
    seat: int
    regret: float
    """What the move gave away by exploring."""


class Lesson(Struct):
    """How to learn, and room to do it."""

    decay: float
    """The λ of TD(λ)."""
    whim: float
    squared_error: float
    judged: int
    length: int
    target: Annotated[Array, float, SEATS]
    """By seat, going back through the deal: the margin that its later play suggests."""
    target_variance: Annotated[Array, float, SEATS]
    later_value: Annotated[Array, float, SEATS]
    state: State
    ending: State
    moments: Annotated[Array, Moment, 3 * CARDS]
    solver: Solver


@entry
def practise(mind: Mind, net: Net, gradient: Net, lesson: Lesson, deals: int) -> None:
    """Play some deals against oneself, and add up the gradient of the errors."""
    for _ in range(deals):
        _play(mind, net, lesson)
        _review(mind, net, gradient, lesson)


@entry
def improve(weights: Array, gradient: Array, trend: Array, energy: Array, rate: float) -> None:
    """Take one step of Adam, and clear the gradient."""
    one, step, tiny = np.float32(1), np.float32(rate), np.float32(1e-4)
    for place in range(len(weights)):
        # Unused rows would otherwise decay into subnormal numbers, which are very slow.
        slope = gradient[place] + np.float32(1e-12)
        trend[place] = _MOMENTUM * trend[place] + (one - _MOMENTUM) * slope
        energy[place] = _MEMORY * energy[place] + (one - _MEMORY) * slope * slope
        weights[place] -= step * trend[place] / np.sqrt(energy[place] + tiny)
        gradient[place] = 0


@inner
def _play(mind: Mind, net: Net, lesson: Lesson) -> None:
    """Record a deal's moments, and set each seat's target to its result."""
    game, state = mind.game, lesson.state
    start_shuffled(game, state, 0, mind.chance)
    lesson.length = 0
    while True:
        seat = state.turn
        play_watched(game, state, pick(mind, net, state, lesson.whim))
        if not state.unplayed:
            finish(game, state)
            for other in range(game.players):
                result = margin(game, state.points, game.side_of[other])
                lesson.target[other] = lesson.later_value[other] = result
                lesson.target_variance[other] = 0.0
            return
        _record(lesson, seat, game.sign * mind.regret)
        if not state.plays_left:
            for other in range(game.players - 1 if game.sides > 2 else 0):
                _record(lesson, other, 0.0)
            if (
                game.players == 2
                and last_round_is_next(game, state)
                and _solve_endings(mind, lesson)
            ):
                return
            deal_round(game, state)


@inner
def _record(lesson: Lesson, seat: int, regret: float) -> None:
    moment = lesson.moments[lesson.length]
    copy(moment.state, lesson.state)
    moment.seat, moment.regret = seat, regret
    lesson.length += 1


@inner
def _solve_endings(mind: Mind, lesson: Lesson) -> bool:
    total = squares = 0.0
    ending = lesson.ending
    for _ in range(_LAST_ROUNDS):
        copy(ending, lesson.state)
        shuffle(mind.chance, ending.stock, ending.stock_size)
        deal_round(mind.game, ending)
        value = solve_last_round(mind, lesson.solver, ending, ending.leader)
        total += value
        squares += value * value
    mean = total / _LAST_ROUNDS
    for seat in range(2):
        lesson.target[seat] = lesson.later_value[seat] = mean if seat == ending.leader else -mean
        lesson.target_variance[seat] = squares / _LAST_ROUNDS - mean * mean
    return not math.isnan(total)


@inner
def _review(mind: Mind, net: Net, gradient: Net, lesson: Lesson) -> None:
    """Go back through the deal, moving each judgement towards what that seat judged later."""
    game, outputs, trace = mind.game, mind.activity.outputs, lesson.decay
    for number in range(lesson.length - 1, -1, -1):
        moment = lesson.moments[number]
        seat = moment.seat
        value = judge(mind, net, moment.state, seat)
        error = value - lesson.target[seat]
        variance = lesson.target_variance[seat] + (value - lesson.later_value[seat]) ** 2
        outputs[CORRECTION] = error
        outputs[VARIANCE] = _VARIANCE_WEIGHT * (mind.variance - variance) / mind.stakes.swing
        backward(net, mind.activity, gradient)
        lesson.squared_error += error * error
        lesson.judged += 1
        # Between two sides, a round's end stands for every seat, as in `judge_for`.
        is_shared = game.sides == 2 and not moment.state.plays_left
        for other in range(game.players):
            if other == seat or is_shared:
                sign = 1 if game.side_of[other] == game.side_of[seat] else -1
                regret = moment.regret if other == seat else 0.0
                lesson.target[other] = sign * (value - trace * error) + regret
                lesson.later_value[other] = sign * value
                lesson.target_variance[other] = mind.variance + trace * (variance - mind.variance)
