"""One decision, as Python drives it: the kernel's records set up for a view."""

import math
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from scopa.engine.moves import Move
from scopa.engine.rules import Rules
from scopa.engine.scoring import match_prize_left
from scopa.engine.seating import Seating
from scopa.engine.view import View
from scopa.kernel.compiler.structs import (
    Array,
    ints,
    new,
    zeros,
)
from scopa.kernel.evaluation.by_kind import PointsByKind, row_kinds
from scopa.kernel.evaluation.heuristics import heuristics_of
from scopa.kernel.game.bits import CARDS, pack_move, unpack_move
from scopa.kernel.game.positions import (
    deal_statistics,
    move_buffer,
    set_position,
    this_round,
    undeclared_plays,
)
from scopa.kernel.game.rng import seeded
from scopa.kernel.game.variant import variant_of
from scopa.kernel.net.network import Net
from scopa.kernel.search.beliefs import observe
from scopa.kernel.search.evaluator import Evaluator
from scopa.kernel.search.likelihood import MOST_HIDDEN
from scopa.kernel.search.sampling import Sampler, evaluate_moves, sample
from scopa.kernel.search.settings import SearchSettings, settings_for
from scopa.kernel.search.solver import solve_moves
from scopa.kernel.search.traces import Hands, Trace
from scopa.kernel.search.tracing import best_line, guess_next_hands, trace


def new_evaluator(rules: Rules, seating: Seating, seed: int | str, has_net: bool) -> Evaluator:
    """Make an evaluator for the first deal of a match."""
    evaluator = new(Evaluator)
    evaluator.variant, evaluator.heuristics = (
        variant_of(rules, seating),
        heuristics_of(rules, seating),
    )
    evaluator.match.deal_mean, evaluator.match.deal_variance = deal_statistics(rules, seating)
    evaluator.rng, evaluator.has_net = seeded(seed), has_net
    evaluator.reads_play = has_net and (seating.players, seating.teams) == (4, 2)
    evaluator.weighs_stakes = rules.declarations or rules.grande
    return evaluator


class Outcomes(NamedTuple):
    """By move and guessed deal."""

    margins: list[list[float]]
    wins: list[list[float]]
    """Chances of winning the match; empty unless they were asked for."""


class Search:
    """What the seat to play can work out. Moves are named by their place in `view.moves`."""

    def __init__(
        self, view: View, seed: int, net: Net | None, settings: SearchSettings | None = None
    ) -> None:
        settings = settings or settings_for(view.rules, view.seating, net is not None)
        self.has_net = net is not None
        self._net = _unused_net() if net is None else net
        self._view, self._moves = view, _pack(view.moves)
        self._is_open = view.seating.players == 2 and not view.rounds_left
        self._evaluator = evaluator = new_evaluator(view.rules, view.seating, seed, self.has_net)
        evaluator.reads_play &= any(self._net.clues)
        evaluator.match.score[: len(view.score)] = view.score
        is_near = max(view.score) + 2 * evaluator.match.deal_mean + 1 >= view.rules.target
        self.match_at_stake = is_near or bool(match_prize_left(view.piles, view.rules))
        """Whether this deal may well be the last, so that points and winning can part ways."""
        self._sampler = sampler = new(Sampler)
        sampler.most_plays, sampler.noise = settings.most_plays, settings.noise
        beliefs = sampler.beliefs
        beliefs.temperature, beliefs.blunders = settings.temperature, settings.blunders
        beliefs.twin_bonus = settings.twin_bonus
        plays = this_round(view)
        beliefs.weighs_whole_hands = settings.whole_hands and len(view.unseen) <= MOST_HIDDEN
        beliefs.undeclared[:] = undeclared_plays(view)
        set_position(sampler.root, view, plays)
        observe(
            evaluator, self._net, beliefs, sampler.root, _pack([p.move for p in plays]), view.turn
        )

    def static_values(self) -> list[float]:
        """Return each move's margin as it looks without a search."""
        values = zeros(float, len(self._moves))
        evaluate_moves(self._evaluator, self._net, self._sampler.root, self._moves, values)
        return list(values)

    def sample(self, places: Sequence[int], guesses: int, wins: bool) -> Outcomes:
        """Play some moves on, all in the same new guessed deals."""
        moves = ints(self._moves[place] for place in places)
        margins, chances = zeros(float, len(moves), guesses), zeros(float, len(moves), guesses)
        self._sampler.wants_wins = wins
        sample(self._evaluator, self._net, self._sampler, moves, margins, chances)
        return Outcomes(margins.tolist(), chances.tolist() if wins else [])

    def solve(self, nodes: int, wins: bool) -> list[float] | None:
        """Return each move's exact margin or chance of winning, if `nodes` are enough for that."""
        if not self._is_open:
            return None
        evaluator, sampler, values = self._evaluator, self._sampler, zeros(float, len(self._moves))
        solver = sampler.solver
        solver.nodes_left, solver.for_the_match = nodes, wins
        solve_moves(
            evaluator.variant,
            evaluator.match,
            solver,
            sampler.root,
            sampler.line,
            self._moves,
            values,
        )
        solver.for_the_match = False
        if any(map(math.isnan, values)):
            return None
        return [value + (0.5 if wins else 0.0) for value in values]

    def trace(self, places: Sequence[int], guesses: int, beyond: int) -> list[Trace]:
        """Like `sample`, but write the lines down, and take them `beyond` plays further."""
        view, sampler, players = self._view, self._sampler, self._view.seating.players
        in_hands, laps = sum(view.hand_sizes), math.ceil((sampler.most_plays - 1) / players)
        length = min(min(in_hands, laps * players + 1) + beyond, in_hands + view.stock)
        kinds, moves = row_kinds(view.rules), ints(self._moves[place] for place in places)
        values = zeros(float, len(moves), 1 + len(kinds), guesses)
        lines, fates = zeros(int, len(moves), length, guesses), zeros(int, len(moves), 2, CARDS + 1)
        trace(self._evaluator, self._net, sampler, new(PointsByKind), moves, values, lines, fates)
        by_move = zip(values.tolist(), lines.tolist(), fates.tolist(), strict=True)
        return [Trace(kinds, *written) for written in by_move]

    def next_hands(self, guesses: int) -> Hands:
        """Guess what the next player will hold, from what it has played."""
        hands = zeros(int, guesses)
        guess_next_hands(self._evaluator, self._sampler, hands)
        return Hands(hands.tolist())

    def best_line(self, place: int, nodes: int, wins: bool) -> list[Move] | None:
        """Return a move and the best play after it, in a round that `solve` can solve."""
        view, evaluator, sampler = self._view, self._evaluator, self._sampler
        line, solver = ints([self._moves[place]] * sum(view.hand_sizes)), sampler.solver
        solver.nodes_left, solver.for_the_match = nodes, wins
        room = sampler.guessed, sampler.line, move_buffer(view.rules)
        found = best_line(evaluator.variant, evaluator.match, solver, sampler.root, *room, line)
        solver.for_the_match = False
        return list(map(unpack_move, line)) if found else None


@cache
def _unused_net() -> Net:
    return new(Net)


def _pack(moves: Iterable[Move]) -> Array:
    return ints(map(pack_move, moves))
