"""The game and its states, as OpenSpiel asks for them. A game is one deal."""

from collections.abc import Callable, Mapping
from typing import Any, cast

import pyspiel

from scopa.engine.cards import ALL_CARDS
from scopa.engine.deal import Deal
from scopa.engine.declarations import MOST_DECLARED
from scopa.engine.match import Match
from scopa.engine.scoring import margin, score_piles
from scopa.engine.seating import MAX_PLAYERS, MIN_PLAYERS
from scopa.engine.view import View
from scopa.openspiel.observer import Observer
from scopa.openspiel.parameters import DEFAULTS, start_of
from scopa.openspiel.position import DONE, Position

NAME = "scopa"
_TYPE = pyspiel.GameType(
    short_name=NAME,
    long_name="Scopa",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=MAX_PLAYERS,
    min_num_players=MIN_PLAYERS,
    provides_information_state_string=True,
    provides_information_state_tensor=True,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=DEFAULTS,
)


class Game(pyspiel.Game):  # type: ignore[misc]
    """One deal, under any rules and seating."""

    def __init__(self, parameters: Mapping[str, Any] | None = None) -> None:
        given = {**DEFAULTS, **(parameters or {})}
        start = start_of(given)
        rules, seating = start.rules, start.seating
        # Each sweep takes two cards or more.
        everything = score_piles((rules.cards, ()), (rules.pack // 2, 0), rules).totals[0]
        most = float(everything + MOST_DECLARED * rules.declarations)
        info = pyspiel.GameInfo(
            num_distinct_actions=DONE + 1,
            max_chance_outcomes=len(ALL_CARDS),
            num_players=seating.players,
            min_utility=-most,
            max_utility=most,
            utility_sum=0.0,
            max_game_length=3 * rules.pack,  # A card is played, is done with, and is taken.
        )
        given |= {"players": seating.players, "teams": seating.teams}
        super().__init__(_TYPE, info, {name: value for name, value in given.items() if value != ""})
        self.start = start

    def __reduce__(self) -> tuple[object, ...]:
        return Game, (self.get_parameters(),)  # OpenSpiel's own way would lose `start`.

    def new_initial_state(self) -> "State":
        """Return the start, where chance is about to deal."""
        return State(self)

    def max_chance_nodes_in_history(self) -> int:
        """One for each card."""
        return self.start.rules.pack

    def make_py_observer(self, kind: Any = None, params: object = None) -> Observer:
        """Return an observer of the kind asked for; by default, one without recall."""
        if params:
            raise ValueError(f"The observer takes no parameters: {params}")
        return Observer(
            self.start.seating, kind or pyspiel.IIGObservationType(perfect_recall=False)
        )

    def state_at(self, deal: Deal) -> "State":
        """Play up to a deal that follows from this game's start."""
        state = State(self)
        while (action := state.position.next_towards(deal)) is not None:
            state.apply_action(action)
        return state


class State(pyspiel.State):  # type: ignore[misc]
    """A `Position`, with OpenSpiel's history of actions."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.position: Position = game.start

    def current_player(self) -> int:
        """Return a seat, or OpenSpiel's number for chance or for the end."""
        position = self.position
        if position.moves and position.deal:
            return position.deal.turn
        return int(pyspiel.PlayerId.CHANCE if position.is_dealing else pyspiel.PlayerId.TERMINAL)

    def is_terminal(self) -> bool:
        """Tell whether the last card has been played."""
        return not (self.position.moves or self.position.is_dealing)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """Return the cards that may be dealt next, each with its chance."""
        return list(self.position.chances().items())

    def returns(self) -> list[float]:
        """At the end, a seat gets its side's points less the mean of the other sides'."""
        rules, seating, deal = self.position.rules, self.position.seating, self.position.deal
        if not (deal and self.is_terminal()):
            return [0.0] * seating.players
        totals, sign = deal.result().totals, -1 if rules.misere else 1
        return [sign * margin(totals, seating.side(seat)) for seat in range(seating.players)]

    def view(self, player: int) -> View:
        """Return what a Scopa bot would be given. Chance must not be dealing."""
        assert self.position.deal and not self.position.is_dealing
        return View.of(self.position.deal, player)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "State":
        """Draw the cards that a seat cannot see, each way that fits being as likely."""
        game, position = self.get_game(), self.position
        if position.is_dealing:  # Nobody looks at a hand until all are dealt.
            state, history = State(game), self.full_history()
            while history and history[-1].player == pyspiel.PlayerId.CHANCE:
                history.pop()
            for step in history:
                state.apply_action(step.action)
            return state
        deal = Match.sample(self.view(player), int(sampler() * 2**53)).deal
        state = cast(State, game.state_at(deal))
        for action in position.picked if self.current_player() == player else ():
            state.apply_action(action)
        return state

    def _legal_actions(self, player: int) -> list[int]:
        return self.position.actions()

    def _apply_action(self, action: int) -> None:
        self.position = self.position.after(action)

    def _action_to_string(self, player: int, action: int) -> str:
        name = "done" if action == DONE else str(ALL_CARDS[action])
        return f"deal {name}" if player == pyspiel.PlayerId.CHANCE else name

    def __str__(self) -> str:
        position = self.position
        moves = [play.move for play in position.deal.plays] if position.deal else []
        picked = [ALL_CARDS[order] for order in position.picked]
        parts = {"dealt": position.dealt, "moves": moves, "picked": picked}
        return "\n".join(" ".join(map(str, (name, *values))) for name, values in parts.items())


pyspiel.register_game(_TYPE, Game)
