"""Deals played at random."""

from typing import Annotated, TypeAlias

from scopa.kernel.compiler.jit import entry, inner
from scopa.kernel.compiler.structs import (
    ANY_SIZE,
    Array,
    Ints,
    int32,
)
from scopa.kernel.game.moves import NO_LIMIT, legal_moves
from scopa.kernel.game.rng import Rng, below
from scopa.kernel.game.scoring import finish
from scopa.kernel.game.state import State, captures_in, deal_round, play, start_shuffled
from scopa.kernel.game.variant import Variant

Points: TypeAlias = Annotated[Array, int32, ANY_SIZE, ANY_SIZE]
"""By deal and side."""


@inner
def rollout(variant: Variant, state: State, moves: Array, rng: Rng) -> None:
    """Play any legal moves to the end of the deal, and score it."""
    while state.unplayed:
        if not state.plays_left:
            deal_round(variant, state)
        captures = captures_in(variant, state)
        size = legal_moves(captures, state.hands[state.turn], state.table, moves, 0, NO_LIMIT)
        play(variant, state, moves[below(rng, size)])
    finish(variant, state)


@entry
def random_deals(variant: Variant, state: State, moves: Ints, rng: Rng, points: Points) -> None:
    """Shuffle, play and score one deal for each row of `points`, which gets its points by side."""
    for deal in range(len(points)):
        start_shuffled(variant, state, deal % variant.players, rng)
        rollout(variant, state, moves, rng)
        for side in range(variant.sides):
            points[deal, side] = state.points[side]
