"""A bot that looks one move ahead: what it takes, and what it leaves to be swept."""

import random
from math import comb

from scopa.bots.base import SeededBot
from scopa.engine.captures import ace_takes_all, totals
from scopa.engine.cards import DIAMONDS, Card, Cards, without
from scopa.engine.deal import is_sweep
from scopa.engine.moves import Move
from scopa.engine.rules import Rules
from scopa.engine.sampling import possible_hands, undeclared
from scopa.engine.scoring import match_prize_left, prize_points, prizes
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
        pool = _next_players_cards(view)
        sign = -1 if view.rules.misere else 1
        merits = [round(sign * _merit(move, view, worth, pool), 9) for move in view.moves]
        best = max(merits)
        return rng.choice([m for m, merit in zip(view.moves, merits, strict=True) if merit == best])


def card_worth(card: Card, rules: Rules) -> float:
    """Estimate what having `card` in one's pile is worth, in points."""
    worth = _ANY_CARD + _DIAMOND * (card.suit == DIAMONDS)
    worth += sum(
        prize_points(kind) * 0.5 ** (len(cards) - 1)
        for kind, cards in prizes(rules).items()
        if card in cards
    )
    if rules.napola and card in ("AD", "2D", "3D"):
        worth += _NAPOLA_CARD
    by_place = dict(zip(rules.primiera_ranks, _PRIMIERA_BY_PLACE, strict=False))
    return worth + (by_place or _PRIMIERA_BY_POINTS).get(card.rank, 0.0)


def _next_players_cards(view: View) -> Cards:
    """Return the cards that the next player may hold, as far as a glance can tell."""
    seat = (view.turn + 1) % view.seating.players
    if view.shown[seat] or (view.hand_sizes[seat] == 1 and seat in undeclared(view)):
        return sum(possible_hands(view, seat), ())
    return view.unseen


def _merit(move: Move, view: View, worth: dict[Card, float], pool: Cards) -> float:
    left = without(view.table, move.taken) if move.taken else (*view.table, move.card)
    gain = sum(worth[card] for card in (move.card, *move.taken)) if move.taken else 0.0
    gain += is_sweep(move, view.table, view.rules_now, not view.stock and sum(view.hand_sizes) == 1)
    at_stake = sum(worth[card] for card in left)
    risk = _sweep_chance(left, view, pool)
    return gain - risk * (1 + at_stake) - (1 - risk) * _LOST_FROM_TABLE * at_stake


def _sweep_chance(table: Cards, view: View, pool: Cards) -> float:
    """Return the chance that the next player holds a card that clears `table`."""
    if not table or not pool:
        return 0.0
    rules, total = view.rules_now, sum(map(view.rules_now.value, table))
    by_ace = rules.ace_takes_all == "sweep"
    harmless = sum(
        total not in totals(card, rules) and not (by_ace and ace_takes_all(card, table, rules))
        for card in pool
    )
    held = view.hand_sizes[(view.turn + 1) % view.seating.players] or view.rounds_left[0]
    return 1 - comb(harmless, held) / comb(len(pool), held)
