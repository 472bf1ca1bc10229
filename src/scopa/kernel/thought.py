"""One decision, as Python drives it: the kernel's records set up for a view."""

import numpy as np

from scopa.engine.moves import Move
from scopa.engine.rules import Rules
from scopa.engine.seating import Seating
from scopa.engine.view import View
from scopa.kernel.beliefs import observe
from scopa.kernel.bits import pack_move
from scopa.kernel.chance import seeded
from scopa.kernel.game import game_of
from scopa.kernel.lore import lore_of
from scopa.kernel.mind import Mind
from scopa.kernel.net import Net
from scopa.kernel.positions import pace_and_swing, set_position, this_round
from scopa.kernel.search import Search, first_impressions, sample
from scopa.kernel.solver import solve_moves
from scopa.kernel.structs import Array, new
from scopa.kernel.style import NET_STYLE, USUAL_STYLE, Style

_NO_NET = new(Net)


def new_mind(rules: Rules, seating: Seating, seed: int | str, has_net: bool) -> Mind:
    """Make a mind for the first deal of a match."""
    mind = new(Mind)
    mind.game, mind.lore = game_of(rules, seating), lore_of(rules, seating)
    mind.stakes.pace, mind.stakes.swing = pace_and_swing(rules, seating)
    mind.chance, mind.has_net = seeded(seed), has_net
    return mind


class Thought:
    """What the seat to play can work out. Moves are named by their place in `view.moves`."""

    def __init__(self, view: View, seed: int, net: Net | None, style: Style | None = None) -> None:
        style = style or (USUAL_STYLE if net is None else NET_STYLE)
        self._net = _NO_NET if net is None else net
        self._moves = _pack(view.moves)
        self._is_open = view.seating.players == 2 and not view.rounds_left
        self._mind = mind = new_mind(view.rules, view.seating, seed, net is not None)
        mind.stakes.score[: len(view.score)] = view.score
        self.match_at_stake = max(view.score) + 2 * mind.stakes.pace + 1 >= view.rules.target
        """Whether this deal may well be the last, so that points and winning can part ways."""
        self._search = search = new(Search)
        search.most_plays, search.whim = style.most_plays, style.whim
        beliefs = search.beliefs
        beliefs.temperature, beliefs.blunders = style.temperature, style.blunders
        beliefs.twin_bonus = style.twin_bonus
        plays = this_round(view)
        set_position(search.root, view, plays)
        observe(mind, self._net, beliefs, search.root, _pack([p.move for p in plays]), view.turn)

    def impressions(self) -> Array:
        """Return each move's margin as it looks without a search."""
        values = np.empty(len(self._moves))
        first_impressions(self._mind, self._net, self._search.root, self._moves, values)
        return values

    def sample(self, places: Array, guesses: int, wins: bool) -> Array:
        """Play some moves on in new guessed deals: `[guess, move]` is a margin and a chance."""
        results = np.zeros((guesses, len(places), 2))
        self._search.wants_wins = wins
        sample(self._mind, self._net, self._search, self._moves[places], results)
        return results

    def solve(self, nodes: int, wins: bool) -> Array | None:
        """Return each move's exact margin or chance of winning, if `nodes` are enough for that."""
        if not self._is_open:
            return None
        mind, search, values = self._mind, self._search, np.empty(len(self._moves))
        solver = search.solver
        solver.nodes_left, solver.for_the_match = nodes, wins
        solve_moves(mind.game, mind.stakes, solver, search.root, search.line, self._moves, values)
        solver.for_the_match = False
        return None if np.isnan(values).any() else values + (0.5 if wins else 0.0)


def _pack(moves: tuple[Move, ...] | list[Move]) -> Array:
    return np.array([pack_move(move) for move in moves], np.int64)
