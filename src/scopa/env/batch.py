"""Many deals at once, in the kernel."""

import random
from functools import reduce
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from scopa.engine.errors import IllegalMoveError, RulesError, ScopaError
from scopa.engine.match import Match
from scopa.engine.presets import DEFAULT_PRESET, Players
from scopa.engine.rules import Rules
from scopa.env.actions import ACTIONS
from scopa.kernel import Episodes

MOST_GAMES = 1_000_000


class Step(NamedTuple):
    """The first axis is the game. The arrays are new at every step, so they may be kept."""

    observation: NDArray[np.float32]
    action_mask: NDArray[np.int8]
    turn: NDArray[np.int64]
    """The seat to act, whose observation and mask these are."""
    rewards: NDArray[np.float64]
    """By game and seat; 0 unless the deal has just ended."""
    done: NDArray[np.bool_]
    """Whether the deal has just ended. The observation is then the first of the next."""


class Batch:
    """`size` games that each go as `env` does, and start again when their deal ends."""

    def __init__(
        self,
        rules: Rules | str = DEFAULT_PRESET,
        players: Players = "customary",
        teams: int = 0,
        size: int = 4096,
        seed: int | None = None,
    ) -> None:
        if not (hasattr(size, "__index__") and 1 <= size <= MOST_GAMES):
            raise RulesError("rules.range", option="size", low=1, high=MOST_GAMES, given=size)
        match = Match.start(rules, players, teams)
        self.rules, self.seating, self.size = match.rules, match.seating, int(size)
        self._rng = random.Random(None if seed is None else int(seed))
        self._episodes = Episodes(self.rules, self.seating, self.size)
        self._started = False

    def reset(self, seed: int | None = None) -> Step:
        """Deal every game afresh. With `seed`, they go as in a new batch of that seed."""
        if seed is not None:
            self._rng.seed(int(seed))
        self._episodes.start(self._rng)
        self._started = True
        return self._observed(self._blank_step())

    def step(self, actions: ArrayLike) -> Step:
        """Take one action in each game. If any is masked, no game changes."""
        self._check_started()
        given, step = np.asarray(actions), self._blank_step()
        if given.shape != (self.size,) or given.dtype.kind not in "iu":
            found = f"{given.dtype}{list(given.shape)}"
            raise IllegalMoveError("env.not_actions", size=self.size, given=found)
        game = self._episodes.act(given.astype(np.int64), step.rewards, step.done)
        if game is not None:
            allowed = self._episodes.allowed(game)
            raise IllegalMoveError("env.masked_in", game=game, action=given[game], allowed=allowed)
        return self._observed(step)

    def match(self, game: int) -> Match:
        """Return one game's deal as it stands, hidden cards included, less any half-made move."""
        self._check_started()
        deck, moves = self._episodes.history(game)
        start = Match.start(self.rules, self.seating.players, self.seating.teams, 0, [deck])
        return reduce(Match.play, moves, start)

    def _check_started(self) -> None:
        if not self._started:
            raise ScopaError("env.not_reset")

    def _blank_step(self) -> Step:
        return Step(
            np.zeros((self.size, self._episodes.observation_size), np.float32),
            np.zeros((self.size, ACTIONS), np.int8),
            np.zeros(self.size, np.int64),
            np.zeros((self.size, self.seating.players)),
            np.zeros(self.size, np.bool_),
        )

    def _observed(self, step: Step) -> Step:
        self._episodes.observe(step.observation, step.action_mask, step.turn)
        return step
