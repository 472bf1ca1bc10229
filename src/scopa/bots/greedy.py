"""A bot that looks one move ahead: what it takes, and what it leaves to be swept."""

import random
from collections import Counter
from math import comb

from scopa.bots.base import SeededBot
from scopa.engine.captures import FIFTEEN
from scopa.engine.cards import ACE, DIAMONDS, Card, Cards, without
from scopa.engine.deal import is_sweep
from scopa.engine.moves import Move
from scopa.engine.rules import Rules
from scopa.engine.scoring import match_prize_left, prizes
from scopa.engine.view import View

# Rough shares of a point.
_ANY_CARD, _DIAMOND, _NAPOLA_CARD = 0.08, 0.17, 0.5
_PRIMIERA_BY_POINTS = {"7": 0.3, "6": 0.15, "A": 0.1, "5": 0.05}
_PRIMIERA_BY_PLACE = (0.38, 0.1, 0.03)
_MATCH = 10.0
_LOST_FROM_TABLE = 0.35  # How much of a card left on the table ends up against us.


class GreedyBot(SeededBot):
    """Values the cards and avoids giving sweeps."""

    def decide(self, view: View, rng: random.Random) -> Move:
        worth = {card: card_worth(card, view.rules) for card in (*view.hand, *view.table)}
        deciding = match_prize_left(view.piles, view.rules)
        for card in worth.keys() & deciding:
            worth[card] += _MATCH * 0.5 ** (len(deciding) - 1)
        unseen = Counter(map(view.rules.value, view.unseen))
        sign = -1 if view.rules.misere else 1
        merits = [round(sign * _merit(move, view, worth, unseen), 9) for move in view.moves]
        best = max(merits)
        return rng.choice([m for m, merit in zip(view.moves, merits, strict=True) if merit == best])


def card_worth(card: Card, rules: Rules) -> float:
    """Estimate what having `card` in one's pile is worth, in points."""
    worth = _ANY_CARD + _DIAMOND * (card.suit == DIAMONDS)
    worth += sum(0.5 ** (len(cards) - 1) for cards in prizes(rules).values() if card in cards)
    if rules.napola and card in ("AD", "2D", "3D"):
        worth += _NAPOLA_CARD
    by_place = dict(zip(rules.primiera_ranks, _PRIMIERA_BY_PLACE, strict=False))
    return worth + (by_place or _PRIMIERA_BY_POINTS).get(card.rank, 0.0)


def _merit(move: Move, view: View, worth: dict[Card, float], unseen: Counter[int]) -> float:
    left = without(view.table, move.taken) if move.taken else (*view.table, move.card)
    gain = sum(worth[card] for card in (move.card, *move.taken)) if move.taken else 0.0
    gain += is_sweep(move, view.table, view.rules, last_card=not unseen and len(view.hand) == 1)
    at_stake = sum(worth[card] for card in left)
    risk = _sweep_chance(left, view, unseen)
    return gain - risk * (1 + at_stake) - (1 - risk) * _LOST_FROM_TABLE * at_stake


def _sweep_chance(table: Cards, view: View, unseen: Counter[int]) -> float:
    """Return the chance that the next player holds a card that clears `table`."""
    rules, pool = view.rules, unseen.total()
    if not table or not pool:
        return 0.0
    total = sum(map(rules.value, table))
    values = {FIFTEEN - total if rules.capture == "fifteen" else total}
    if rules.ace_takes_all == "sweep" and all(card.rank != ACE for card in table):
        values.add(1)
    sweepers = sum(unseen[value] for value in values)
    held = view.hand_sizes[(view.turn + 1) % view.seating.players] or view.rounds_left[0]
    return 1 - comb(pool - sweepers, held) / comb(pool, held)
