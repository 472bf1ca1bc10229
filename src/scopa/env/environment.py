"""The environment itself."""

import random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils import OrderEnforcingWrapper

from scopa.engine.errors import RulesError
from scopa.engine.match import Match
from scopa.engine.presets import DEFAULT_PRESET, Players
from scopa.engine.rules import Rules
from scopa.engine.scoring import margin
from scopa.engine.view import View
from scopa.env import actions
from scopa.env.observation import observation


def env(
    rules: Rules | str = DEFAULT_PRESET,
    players: Players = "customary",
    teams: int = 0,
    *,
    whole_match: bool = False,
    render_mode: str | None = None,
) -> AECEnv:
    """Make an environment whose episode is one deal or, with `whole_match`, a match."""
    return OrderEnforcingWrapper(ScopaEnv(rules, players, teams, whole_match, render_mode))


class ScopaEnv(AECEnv):  # type: ignore[misc]  # PettingZoo ships no types.
    """Agents `player_0` and on sit in the seats of those numbers."""

    metadata: ClassVar = {"name": "scopa_v0", "render_modes": ["ansi"], "is_parallelizable": False}

    def __init__(
        self,
        rules: Rules | str,
        players: Players,
        teams: int,
        whole_match: bool,
        render_mode: str | None,
    ) -> None:
        super().__init__()
        if render_mode not in (None, "ansi"):
            raise RulesError(
                "rules.value", option="render_mode", given=render_mode, values=["ansi"]
            )
        self.render_mode = render_mode
        self._whole_match = whole_match
        self._rng = random.Random()
        self._match = Match.start(rules, players, teams)
        self._picked: tuple[int, ...] = ()
        self.possible_agents = [f"player_{seat}" for seat in range(self._match.seating.players)]
        shape = observation(self._match.view(0), 0, ()).shape
        self._action_spaces = {
            agent: spaces.Discrete(actions.ACTIONS) for agent in self.possible_agents
        }
        self._observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, shape, np.float32),
                action_mask=spaces.Box(0, 1, (actions.ACTIONS,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self._observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self._action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start an episode. `options={"decks": [...]}` deals those decks."""
        if seed is not None:
            self._rng.seed(int(seed))
        rules, seating = self._match.rules, self._match.seating
        seed, decks = self._rng.getrandbits(53), (options or {}).get("decks")
        self._match = Match.start(rules, seating.players, seating.teams, seed, decks)
        self._picked = ()
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[self._match.turn]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def view(self, agent: str) -> View:
        """Return the view that an agent's observation is made from."""
        return self._view(self.possible_agents.index(agent))

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self.possible_agents.index(agent)
        view = self._view(seat)
        picked = self._picked if view.moves else ()
        mask = actions.mask(view.moves, picked)
        return {"observation": observation(view, seat, picked), "action_mask": mask}

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self._picked = actions.extended(self._match.moves, self._picked, action)
        self._cumulative_rewards[agent] = 0.0
        candidates = actions.matching(self._match.moves, self._picked)
        if len(candidates) == 1:
            self._match, self._picked = self._match.play(candidates[0]), ()
            self.agent_selection = self.possible_agents[self._match.turn]
        if self._is_over:
            self.rewards = dict(zip(self.possible_agents, self._final_rewards(), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()

    def render(self) -> str | None:
        """In `ansi` mode, return what a spectator sees."""
        if self.render_mode is None:
            return None
        view = self._view(None)
        return f"table: {' '.join(view.table)}\nturn: {view.turn}\nscore: {view.score}"

    def close(self) -> None:
        """There is nothing to release."""

    @property
    def _is_over(self) -> bool:
        return self._match.winner is not None if self._whole_match else bool(self._match.results)

    def _view(self, seat: int | None) -> View:
        match = self._match
        return (
            View.of(match.past.deals[-1], seat, match.results)
            if self._is_over
            else match.view(seat)
        )

    def _final_rewards(self) -> list[float]:
        match, seating = self._match, self._match.seating
        if self._whole_match:
            worth = [int(side == match.winner) for side in range(seating.sides)]
        else:
            worth = [-points if match.rules.misere else points for points in match.score]
        return [margin(worth, seating.side(seat)) for seat in range(seating.players)]
