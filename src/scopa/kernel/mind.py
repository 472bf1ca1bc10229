"""Everything that one search works with, and its judgement of a position."""

from typing import Annotated

import numpy as np

from scopa.kernel.bits import count
from scopa.kernel.chance import Chance, fraction
from scopa.kernel.features import describe
from scopa.kernel.game import LARGEST_HAND, Game
from scopa.kernel.jit import inner
from scopa.kernel.lore import Lore
from scopa.kernel.moves import legal_moves
from scopa.kernel.net import CORRECTION, VARIANCE, Activity, Net, forward
from scopa.kernel.outlook import Outlook, look_ahead
from scopa.kernel.prospects import Prospects, weigh_table
from scopa.kernel.scoring import finish, margin
from scopa.kernel.stakes import Stakes
from scopa.kernel.state import State, play_watched
from scopa.kernel.structs import Array, Struct, copy

CAPTURES_A_CARD = 6
"""An imagined player weighs no more, so that a crowded table takes no longer."""


class Mind(Struct):
    """The expert's mind; with a net, the champion's."""

    game: Game
    lore: Lore
    stakes: Stakes
    has_net: bool
    chance: Chance

    variance: float
    """Of the margin, in the position last judged."""
    regret: float
    """How much worse than the best move the one last picked looked."""

    outlook: Outlook
    prospects: Prospects
    activity: Activity
    after: State
    moves: Annotated[Array, int, LARGEST_HAND * (2 * CAPTURES_A_CARD + 1)]


@inner
def judge(mind: Mind, net: Net, state: State, seat: int) -> float:
    """Return the margin that `seat` can expect, just after its move or between rounds.

    It reads no other seat's hand. A deal that is over gets scored.
    """
    game = mind.game
    side = game.side_of[seat]
    if not state.unplayed:
        finish(game, state)
        for other in range(game.sides):
            mind.outlook.points[other] = state.points[other]
        mind.variance = 0.0
        return margin(game, mind.outlook.points, side)
    look_ahead(game, mind.lore, state, mind.outlook)
    value = margin(game, mind.outlook.points, side)
    value += weigh_table(game, mind.lore, state, seat, mind.prospects)
    mind.variance = mind.stakes.swing * count(state.unplayed | state.table) / count(game.pack)
    if mind.has_net:
        activity = mind.activity
        describe(game, mind.lore, state, seat, mind.outlook, mind.prospects, activity.inputs)
        forward(net, activity)
        value += activity.outputs[CORRECTION]
        mind.variance = max(mind.variance + mind.stakes.swing * activity.outputs[VARIANCE], 0.05)
    return value


@inner
def judge_move(mind: Mind, net: Net, state: State, move: int) -> float:
    """Return how good a move looks to the seat that makes it, without looking further."""
    copy(mind.after, state)
    play_watched(mind.game, mind.after, move)
    return mind.game.sign * judge(mind, net, mind.after, state.turn)


@inner
def pick(mind: Mind, net: Net, state: State, whim: float) -> int:
    """Return the move that looks best, when each may be overrated by up to `whim` points."""
    hand = state.hands[state.turn]
    size = legal_moves(mind.game, hand, state.table, mind.moves, 0, CAPTURES_A_CARD)
    chosen, top, best_value, chosen_value = mind.moves[0], -np.inf, -np.inf, 0.0
    for place in range(size if size > 1 else 0):
        value = judge_move(mind, net, state, mind.moves[place])
        appeal = value + whim * fraction(mind.chance) ** 3
        best_value = max(best_value, value)
        if appeal > top:
            chosen, top, chosen_value = mind.moves[place], appeal, value
    mind.regret = max(best_value - chosen_value, 0.0)
    return int(chosen)
