"""The search's own lines of play, written down so that a move's value can be explained."""

import math
from typing import Annotated, TypeAlias

from scopa.kernel.compiler.intrinsics import copy, lowest
from scopa.kernel.compiler.jit import entry, inner
from scopa.kernel.compiler.structs import ANY_SIZE, Array, Ints
from scopa.kernel.evaluation.by_kind import PointsByKind, split_points
from scopa.kernel.evaluation.win_probability import MatchState
from scopa.kernel.game.bits import CARDS, but_lowest
from scopa.kernel.game.moves import legal_moves
from scopa.kernel.game.rng import below
from scopa.kernel.game.scoring import margin
from scopa.kernel.game.state import State, captures_in, deal_round, next_seat, play
from scopa.kernel.game.variant import Variant
from scopa.kernel.net.network import Net
from scopa.kernel.search.beliefs import determinize
from scopa.kernel.search.evaluator import Evaluator, play_read, policy_move
from scopa.kernel.search.sampling import Sampler, evaluate_for
from scopa.kernel.search.solver import MOST_CAPTURES, Solver, solve

SWEEP = 1 << CARDS + 6
"""Set in a written move that scored a sweep."""
LAST_CAPTURE = CARDS
Values: TypeAlias = Annotated[Array, float, ANY_SIZE, ANY_SIZE, ANY_SIZE]
"""By move, row and guess: the margin where the line ends, and then its part in each kind."""
Lines: TypeAlias = Annotated[Array, int, ANY_SIZE, ANY_SIZE, ANY_SIZE]
"""By move, play and guess."""
Fates: TypeAlias = Annotated[Array, int, ANY_SIZE, ANY_SIZE, ANY_SIZE]
"""By move, side (the seat's, then any other) and card or `LAST_CAPTURE`: how often it got that."""


@entry
def trace(
    evaluator: Evaluator,
    net: Net,
    sampler: Sampler,
    split: PointsByKind,
    moves: Ints,
    values: Values,
    lines: Lines,
    fates: Fates,
) -> None:
    """Play moves on as `sample` does, but for the length of `lines`, which must fit in the deal."""
    variant, line, seat = evaluator.variant, sampler.line, sampler.root.turn
    side = variant.side_of[seat]
    for guess in range(lines.shape[2]):
        copy(sampler.guessed, sampler.root)
        determinize(variant, sampler.beliefs, evaluator.rng, sampler.guessed)
        seed = evaluator.rng.position
        for place in range(len(moves)):
            evaluator.rng.position = seed
            copy(line, sampler.guessed)
            for turn in range(lines.shape[1]):
                if not line.plays_left:
                    deal_round(variant, line)
                move = policy_move(evaluator, net, line, sampler.noise) if turn else moves[place]
                taker = variant.side_of[line.turn]
                sweeps = line.points[taker]
                play_read(evaluator, net, line, move)
                lines[place, turn, guess] = move | SWEEP if line.points[taker] > sweeps else move
            values[place, 0, guess] = variant.sign * evaluate_for(evaluator, net, line, seat)
            split_points(variant, line, evaluator.material, split)
            for row in range(values.shape[1] - 1):
                values[place, row + 1, guess] = variant.sign * margin(
                    variant, split.rows[row], side
                )
            _count_fates(variant, sampler.root, line, side, fates[place])
        below(evaluator.rng, 1)


@entry
def guess_next_hands(evaluator: Evaluator, sampler: Sampler, hands: Ints) -> None:
    """Write guesses of what the next player will hold, once the seat has played."""
    variant, guessed = evaluator.variant, sampler.guessed
    for guess in range(len(hands)):
        copy(guessed, sampler.root)
        determinize(variant, sampler.beliefs, evaluator.rng, guessed)
        if guessed.plays_left == 1 and guessed.stock_size:
            deal_round(variant, guessed)
        hands[guess] = guessed.hands[next_seat(variant, guessed.turn)]


@inner
def _count_fates(variant: Variant, root: State, line: State, side: int, fates: Array) -> None:
    for other in range(variant.sides):
        won, row = line.piles[other] & ~root.piles[other], 0 if other == side else 1
        while won:
            fates[row, lowest(won)] += 1
            won = but_lowest(won)
        if other == line.last_capturer and not line.unplayed:
            fates[row, LAST_CAPTURE] += 1


@entry
def best_line(
    variant: Variant,
    match: MatchState,
    solver: Solver,
    root: State,
    state: State,
    after: State,
    options: Ints,
    line: Ints,
) -> bool:
    """Fill in the best moves after `line[0]`, to the end of the deal, unless the budget runs out.

    The other seat holds all that `root` has not seen.
    """
    copy(state, root)
    state.hands[1 - root.turn] = root.unplayed & ~root.hands[root.turn]
    for turn in range(1, len(line)):
        play(variant, state, line[turn - 1])
        captures, best = captures_in(variant, state), -math.inf
        size = legal_moves(
            captures, state.hands[state.turn], state.table, options, 0, MOST_CAPTURES
        )
        for place in range(size):
            copy(after, state)
            play(variant, after, options[place])
            value = -solve(variant, match, solver, after)
            if math.isnan(value):
                return False
            if value > best:
                best, line[turn] = value, options[place]
    return True
