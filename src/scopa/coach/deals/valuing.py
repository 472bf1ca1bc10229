"""What each move of a typed position is worth, and why the best is best."""

import random
from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from scopa.bots.analysis import Analysis, analyse, best_search, from_samples
from scopa.coach import advice
from scopa.coach.advice import Hint
from scopa.coach.choice import choice_in
from scopa.coach.deals.drawing import Draws, Unknown
from scopa.coach.deals.position import Position
from scopa.coach.explanation import Explanation, Swings
from scopa.coach.leads.choosing import lead, reason_against, reason_among_equals
from scopa.coach.replies import Replies
from scopa.coach.sampled import plays_to_trace
from scopa.coach.swings import Margins, sampled_swings
from scopa.engine.dealing import layout
from scopa.engine.messages import Message, message
from scopa.engine.moves import Move
from scopa.engine.scoring.points import Kind
from scopa.engine.view import View
from scopa.kernel import Search

_NODES = 50_000  # For one drawn ending. A longer one is played on instead.
_MOVES_AT_FULL_EFFORT, _FEWEST_GUESSES = 20, 8
_MOST_TRACED = 160


class Valuation(NamedTuple):
    view: View
    """With only the cards that were typed."""
    analysis: Analysis
    hint: Hint
    drawn: list[Unknown]
    """What was drawn for each guess, beside the other hands and the stock."""

    @property
    def number(self) -> int | None:
        """Which move of the deal it is, from 1, if the cards settle that."""
        view = self.view
        played = sum(layout(view.rules, view.seating.players).rounds) * view.seating.players
        return None if "moment" in self.drawn else played - view.stock - sum(view.hand_sizes) + 1

    @property
    def notes(self) -> list[Message]:
        """Say what the answer rests on."""
        if self.analysis.exact:
            return [message("analyse.exact")]
        what = [message(f"position.unknown.{each}") for each in ("hands", *self.drawn)]
        notes = [message("position.drawn", what=what, samples=self.analysis.samples)]
        return notes + [message("position.still_out")] * ("piles" in self.drawn)


def value(position: Position, seed: int, effort: int) -> Valuation:
    draws = Draws(position)
    drawn, (view, *others) = draws.unknown, draws.as_typed()
    if not drawn or (drawn == ["last_capturer"] and _is_open(view)):
        analysis = analyse(view, seed, effort)
        # Who took last rarely changes an ending.
        if all(analyse(other, seed, effort) == analysis for other in others):
            return Valuation(view, analysis, advice.hint(view, choice_in(analysis)), [])
    rng = random.Random(seed)
    analysis = _over_draws(draws, view, rng, effort)
    if len(view.moves) == 1 or not ("piles" in drawn or _is_open(view)):
        return Valuation(view, analysis, advice.hint(view, choice_in(analysis)), drawn)
    return Valuation(view, analysis, _by_counting(draws, view, analysis, rng), drawn)


def _is_open(view: View) -> bool:
    return view.seating.players == 2 and not view.rounds_left


def _over_draws(draws: Draws, view: View, rng: random.Random, effort: int) -> Analysis:
    """Play every move on once in each of `effort` deals, every one with piles of its own."""
    places = range(len(view.moves))
    guesses = max(_FEWEST_GUESSES, min(effort, effort * _MOVES_AT_FULL_EFFORT // len(places)))

    @lru_cache(maxsize=8)
    def search_from(drawn: View) -> Search:
        return best_search(drawn, rng.getrandbits(53))

    def guess(search: Search) -> list[tuple[float, float]]:
        solved = search.solve(_NODES, wins=False)
        if solved and (chances := search.solve(_NODES, wins=True)):
            return list(zip(solved, chances, strict=True))
        margins, wins = search.sample(places, 1, wins=True)
        return [(margin, win) for (margin,), (win,) in zip(margins, wins, strict=True)]

    by_guess = [guess(search_from(draws.draw(rng))) for _ in range(guesses)]
    by_move = list(zip(*by_guess, strict=True))
    margins, wins = ([[each[part] for each in move] for move in by_move] for part in range(2))
    has_net = search_from(draws.draw(rng)).has_net
    return from_samples(view.moves, margins, wins, guesses, has_net)


def _by_counting(draws: Draws, view: View, analysis: Analysis, rng: random.Random) -> Hint:
    """Tell only what holds whatever was drawn."""
    choice = choice_in(analysis)
    best, worse, as_good = Replies(view, choice.best.move), choice.next_worse, choice.as_good
    if worse is None:
        assert as_good, "of two moves, the second is as good or worse"
        reason = reason_among_equals(best, Replies(view, as_good))
        return Hint(best.move, Explanation(lead(best, reason, as_good)))
    guesses = min(analysis.samples, _MOST_TRACED)
    swings = _swings(draws, (best.move, worse.move), worse.loss, guesses, rng)
    reason = reason_against(best, Replies(view, worse.move), swings)
    return Hint(best.move, Explanation(lead(best, reason, as_good), (), swings), worse.move)


def _swings(
    draws: Draws, moves: tuple[Move, Move], loss: float, guesses: int, rng: random.Random
) -> Swings:
    def nothing_yet() -> Margins:
        by_kind: dict[Kind, list[float]] = defaultdict(list)
        return Margins([], by_kind)

    pooled = nothing_yet(), nothing_yet()
    for _ in range(guesses):
        view = draws.draw(rng)
        places = list(map(view.moves.index, moves))
        traces = best_search(view, rng.getrandbits(53)).trace(places, 1, plays_to_trace(view))
        for pool, trace in zip(pooled, traces, strict=True):
            pool.margins.extend(trace.margins)
            for kind, margins in trace.by_kind.items():
                pool.by_kind[kind] += margins
    return sampled_swings(draws.position.rules, *pooled, loss)
