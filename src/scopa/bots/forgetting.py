"""Forgetting which cards have gone, as people do."""

import random
from dataclasses import replace

from scopa.engine.cards import SETTEBELLO, in_order
from scopa.engine.dealing import layout
from scopa.engine.view import View


def misremembered(view: View, chance: float, rng: random.Random) -> View:
    """Mix up some of the cards taken in earlier rounds with those that are still to come.

    Each slips from memory with the given chance. The piles keep their sizes, and nobody forgets
    the settebello or what was played since the hands were last dealt.
    """
    dealt = layout(view.rules, view.seating.players).rounds[-1 - len(view.rounds_left)]
    this_round = view.seating.players * dealt - sum(view.hand_sizes)
    moves = [play.move for play in view.plays[len(view.plays) - this_round :]]
    fresh = {SETTEBELLO, *(card for move in moves for card in (move.card, *move.taken))}
    gone = [card for pile in view.piles for card in pile if card not in fresh]
    forgotten = [card for card in gone if rng.random() < chance]
    doubtful = [*forgotten, *(card for card in view.unseen if card not in fresh)]
    believed = dict(zip(forgotten, rng.sample(doubtful, len(forgotten)), strict=True))
    piles = tuple(in_order(believed.get(card, card) for card in pile) for pile in view.piles)
    return replace(view, piles=piles)
