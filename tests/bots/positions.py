"""Positions to put bots in."""

import random
from dataclasses import replace

from scopa import Match, preset
from scopa.engine.notation import read_cards
from tests.strategies import play_at_random


def stacked(rules, *top, players=2, teams=0, last=""):
    """A match whose deck begins with `top` (the table, then each hand) and ends with `last`."""
    first, last = read_cards(" ".join(top), rules), read_cards(last, rules) if last else ()
    rest = [card for card in rules.cards if card not in (*first, *last)]
    return Match.start(rules, players, teams, seed=0, decks=[[*first, *rest, *last]])


def in_last_round(rules, seed, plays=0):
    """Two players, some plays into the first deal's last round."""
    match, rng = Match.start(rules, 2, seed=seed), random.Random(seed)
    while match.deal.rounds_left:
        match = match.play(rng.choice(match.moves))
    return play_at_random(match, rng, min(plays, sum(map(len, match.deal.hands)) - 1))


def crowded(name="italiana"):
    """Thirty-four cards lie on the table, and the leader holds three kings."""
    match = stacked(preset(name).replace(must_capture="never"), "AD", last="KD KH KS KC QD QH")
    while match.deal.rounds_left:
        match = match.play(match.moves[-1])
    return match


def at_score(view, *score):
    return replace(view, score=score)


def brute_force(deal, worth):
    """What best play by both gives the seat to move, for each move, in the plain engine."""

    def value(position):
        if position.is_over:
            return worth(position.result().totals)
        best = max if position.turn == deal.turn else min
        return best(value(position.play(move)) for move in position.moves)

    return {move: value(deal.play(move)) for move in deal.moves}
