"""Habits that a player can notice and use. Each says how much a move appeals, from 0 to 1."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from scopa.engine.cards import DIAMONDS, SEVEN, Card, Cards
from scopa.engine.moves import Move
from scopa.engine.view import View

Habit: TypeAlias = Literal[
    "misses_sums", "chases_sweeps", "spends_coins", "loves_courts", "spends_sevens",
    "fears_sweeps", "takes_early", "lays_live_cards", "lays_twins",
]  # fmt: skip

_HIGHEST = 10
_COURTS = "JQK"


def misses_sums(view: View, move: Move) -> float:
    """See only the simplest captures, and lay the lowest cards, which add up for the others."""
    return 1 / len(move.taken) if move.taken else 1 - view.rules.value(move.card) / _HIGHEST


def chases_sweeps(view: View, move: Move) -> float:
    """Keep the table's total low in the hope of a sweep, though the others play first."""
    return 1 - fears_sweeps(view, move)


def loves_courts(view: View, move: Move) -> float:
    """Go for jacks, queens and kings, though each counts as one card like any other."""
    if won := _won(move):
        return sum(card.rank in _COURTS for card in won) / len(won)
    return move.card.rank not in _COURTS


def spends_coins(view: View, move: Move) -> float:
    """Lay coins, and take other suits first."""
    return _careless(move, lambda card: card.suit == DIAMONDS)


def spends_sevens(view: View, move: Move) -> float:
    """Lay sevens and sixes, and take other cards first."""
    return _careless(move, lambda card: card.rank in (SEVEN, "6"))


def fears_sweeps(view: View, move: Move) -> float:
    """Keep the table's total high, whatever that leaves on it."""
    value = view.rules.value
    change = -sum(map(value, move.taken)) if move.taken else value(move.card)
    return min(1, max(0, (change + _HIGHEST) / (2 * _HIGHEST)))


def takes_early(view: View, move: Move) -> float:
    """Play the highest card at once, and keep nothing back for the last capture."""
    return view.rules.value(move.card) == max(map(view.rules.value, view.hand))


def lays_live_cards(view: View, move: Move) -> float:
    """Lay a card whose like is still to come, rather than one that nobody can match."""
    return 0 if move.taken else sum(card.rank == move.card.rank for card in view.unseen) / 3


def lays_twins(view: View, move: Move) -> float:
    """Play one of a pair whenever there is one, which tells the table about the other."""
    return sum(card.rank == move.card.rank for card in view.hand) > 1


APPEALS: dict[Habit, Callable[[View, Move], float]] = {
    "misses_sums": misses_sums,
    "fears_sweeps": fears_sweeps,
    "loves_courts": loves_courts,
    "spends_coins": spends_coins,
    "spends_sevens": spends_sevens,
    "chases_sweeps": chases_sweeps,
    "takes_early": takes_early,
    "lays_live_cards": lays_live_cards,
    "lays_twins": lays_twins,
}


def _won(move: Move) -> Cards:
    return (move.card, *move.taken) if move.taken else ()


def _careless(move: Move, is_precious: Callable[[Card], bool]) -> float:
    return not any(map(is_precious, _won(move))) if move.taken else is_precious(move.card)
