"""Deals played at random."""

from scopa.kernel.chance import Chance, below
from scopa.kernel.game import Game
from scopa.kernel.jit import entry, inner
from scopa.kernel.moves import NO_LIMIT, legal_moves
from scopa.kernel.scoring import finish
from scopa.kernel.state import State, deal_round, play, start_shuffled
from scopa.kernel.structs import Array


@inner
def play_out(game: Game, state: State, moves: Array, chance: Chance) -> None:
    """Play any legal moves to the end of the deal, and score it."""
    while state.unplayed:
        if not state.plays_left:
            deal_round(game, state)
        size = legal_moves(game, state.hands[state.turn], state.table, moves, 0, NO_LIMIT)
        play(game, state, moves[below(chance, size)])
    finish(game, state)


@entry
def random_deals(game: Game, state: State, moves: Array, chance: Chance, points: Array) -> None:
    """Shuffle, play and score one deal for each row of `points`, which gets its points by side."""
    for deal in range(len(points)):
        start_shuffled(game, state, deal % game.players, chance)
        play_out(game, state, moves, chance)
        for side in range(game.sides):
            points[deal, side] = state.points[side]
