"""From what was learnt on observations to a bot that plays anywhere."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from scopa.engine.errors import ScopaError
from scopa.engine.moves import Move
from scopa.engine.view import View
from scopa.env import actions
from scopa.env.observation import observation


@dataclass(frozen=True)
class PolicyBot:
    """Asks `policy(observation, action_mask)` for actions until they make a move."""

    policy: Callable[[NDArray[np.float32], NDArray[np.int8]], int]

    def choose(self, view: View) -> Move:
        """Pick one of `view.moves`."""
        if not view.moves:
            raise ScopaError("bot.not_its_turn")
        picked: tuple[int, ...] = ()
        while len(candidates := actions.matching(view.moves, picked)) > 1:
            mask = actions.mask(view.moves, picked)
            action = self.policy(observation(view, view.turn, picked), mask)
            picked = actions.extended(view.moves, picked, action)
        return candidates[0]


def encode(view: View) -> NDArray[np.float32]:
    """Return the observation of a seat's view, before it has picked a card."""
    if view.seat is None:
        raise ScopaError("seating.seat_not_number", given="None")
    return observation(view, view.seat, ())
