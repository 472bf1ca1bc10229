"""Endgame puzzles and the memory drill, made from a seed for any rules."""

import random
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from scopa.bots.analysis import analyse, solve
from scopa.bots.greedy import GreedyBot
from scopa.coach.choice import SURE, choose, measure
from scopa.engine.cards import DIAMONDS, SEVEN, Cards
from scopa.engine.deal import Deal
from scopa.engine.dealing import shuffled
from scopa.engine.errors import ScopaError
from scopa.engine.messages import Message, message
from scopa.engine.moves import Move
from scopa.engine.presets import seating_for
from scopa.engine.rules import Rules
from scopa.engine.view import View

_DEALS_TRIED = 150
_DEALS_TRIED_FOR_A_HARD_ONE = 40
_FULL_TABLE = 7
_QUICK_EFFORT, _CLEAR_GAP = 60, 0.4
_LONGEST_HAND, _MOST_MOVES = 4, 12  # More is beyond a person's reckoning.


class Puzzle(NamedTuple):
    """`positions(rules, seed)[at]` has one best move."""

    seed: int
    at: int


class Recall(NamedTuple):
    ask: Message
    among: Cards
    out: Cards
    """The answer: those of `among` that are unseen."""


def positions(rules: Rules, seed: int) -> list[Deal]:
    """Return a deal among sensible players, before each play and after the last."""
    seating = seating_for(rules, "customary")
    deck = shuffled(rules, seating.players, random.Random(f"drill/{seed}"))
    found, player = [Deal.start(rules, seating, deck)], GreedyBot(seed)
    while not (deal := found[-1]).is_over:
        view = View.of(deal, deal.turn)
        # Under `misere` a player who need not take never would, and the table would overflow.
        takes = tuple(move for move in view.moves if move.taken and len(view.table) >= _FULL_TABLE)
        found.append(deal.play(player.choose(replace(view, moves=takes or view.moves))))
    return found


def find_puzzle(rules: Rules, seed: int) -> Puzzle:
    """Find a last round with one best move: if possible, one that a short look would miss."""
    easy = None
    for tried in range(_DEALS_TRIED):
        for puzzle, is_hard in _puzzles_in(rules, seed + tried):
            if is_hard:
                return puzzle
            easy = easy or puzzle
        if easy and tried >= _DEALS_TRIED_FOR_A_HARD_ONE:
            return easy
    raise ScopaError("drill.no_puzzle")


def _puzzles_in(rules: Rules, seed: int) -> Iterator[tuple[Puzzle, bool]]:
    *played, end = positions(rules, seed)
    for at, deal in enumerate(played):
        if deal.rounds_left or len(deal.hands[deal.turn]) > _LONGEST_HAND:
            continue
        if 1 < len(deal.moves) <= _MOST_MOVES and (best := _only_best(View.of(deal, deal.turn))):
            yield Puzzle(seed, at), len(deal.hands) > 2 or best != end.plays[at].move


def _only_best(view: View) -> Move | None:
    if view.seating.players > 2:  # Counting does not show the hands, so the gap must be wide.
        best, *others = analyse(view, 0, _QUICK_EFFORT).values
        if all(each.loss >= max(_CLEAR_GAP, SURE * each.loss_error) for each in others):
            choice = choose(view)  # The coach will judge the answers, so it must agree.
            wrong = (measure(view, each.move, choice) for each in others)
            if all(loss >= max(_CLEAR_GAP / 2, SURE * error) for *_, loss, error in wrong):
                return best.move
    elif values := solve(view):
        first, second, *_ = sorted(values, key=values.__getitem__, reverse=True)
        return first if values[first] > values[second] else None
    return None


def memory_drill(rules: Rules, seed: int, share: float) -> tuple[list[Deal], list[Recall]]:
    """Play about `share` of a deal, and ask seat 0 what is still out."""
    played = positions(rules, seed)
    shown = played[: 1 + round(share * (len(played) - 1))]
    unseen, chance = View.of(shown[-1], 0).unseen, random.Random(seed)
    other = chance.choice(sorted({card.rank for card in rules.cards} - {SEVEN}))
    groups = {
        f"ranks.{SEVEN}": [card for card in rules.cards if card.rank == SEVEN],
        f"ranks.{other}": [card for card in rules.cards if card.rank == other],
        f"suit.{DIAMONDS}": [card for card in rules.cards if card.suit == DIAMONDS],
    }
    return shown, [
        Recall(
            message("drill.which", what=Message(what)),
            tuple(among),
            tuple(card for card in among if card in unseen),
        )
        for what, among in groups.items()
    ]
