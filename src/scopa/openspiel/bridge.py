"""From Scopa's rules, matches and bots to OpenSpiel's games, states and bots."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import pyspiel

from scopa.engine.errors import ScopaError
from scopa.engine.match import Match
from scopa.engine.moves import Move
from scopa.engine.presets import DEFAULT_PRESET, Players
from scopa.engine.rules import Rules
from scopa.engine.view import View
from scopa.openspiel.game import NAME, Game, State
from scopa.openspiel.parameters import parameters_of


def load(
    rules: Rules | str = DEFAULT_PRESET, players: Players = "customary", teams: int = 0
) -> Game:
    """Return the game that `Match.start` would deal."""
    return _game(Match.start(rules, players, teams, seed=0).view(None))


def ending(match: Match) -> Game:
    """Return the game from the start of a match's present round, its hands yet to be dealt."""
    view = match.view(None)
    earlier = view.plays[: len(view.plays) - len(view.round_plays)]
    moves = " ".join(str(play.move) for play in earlier)
    return _game(view, opening=" ".join(view.opening), moves=moves)


def state_of(match: Match) -> State:
    """Return a match's present deal as it stands, with every hand."""
    return _game(match.view(None)).state_at(match.deal)


@dataclass(frozen=True)
class SpielBot:
    """A Scopa bot, from a function that makes an OpenSpiel bot for a game.

    That bot is handed a whole state, in which the cards that its seat cannot see are a guess.
    """

    make: Callable[[Game], Any]
    seed: int = 0

    def choose(self, view: View) -> Move:
        """Pick one of `view.moves`."""
        if not view.moves:
            raise ScopaError("bot.not_its_turn")
        if len(view.moves) == 1:
            return view.moves[0]
        state = state_of(Match.sample(view, self.seed + len(view.plays)))
        bot = self.make(state.get_game())
        state.apply_action(bot.step(state))
        while state.position.picked:
            state.apply_action(bot.step(state))
        assert state.position.deal
        return state.position.deal.plays[-1].move


def _game(view: View, **start: str) -> Game:
    parameters = parameters_of(view.rules, view.seating, view.leader) | start
    game: Game = pyspiel.load_game(NAME, parameters)
    return game
