"""What a net between two pairs makes of the play."""

import random

import numpy as np
import pytest

from scopa import Match
from scopa.bots.analysis import best_search
from scopa.bots.expert import ChampionBot
from scopa.engine.cards import RANKS

NEXT, PARTNER, PREVIOUS, STOCK = range(4)


def shares(view):
    """By holder and rank, after the last legal move: the chance of holding an unseen card."""
    search = best_search(view, 0)
    search.static_values()
    return np.array(search._evaluator.holdings.share)


@pytest.mark.parametrize("rules", ["scopone", "adecec"])
def test_every_unseen_card_has_one_holder_and_every_hand_its_size(rules):
    match, rng = Match.start(rules, 4, 2, seed=1), random.Random(1)
    for _ in range(9):
        match = match.play(rng.choice(match.moves))
    view = match.view(match.turn)
    copies = [sum(card.rank == rank for card in view.unseen) for rank in RANKS]
    sizes = [view.hand_sizes[(view.turn + later) % 4] for later in (1, 2, 3)]
    assert shares(view).sum(axis=0) == pytest.approx(1, abs=1e-4)
    assert shares(view) @ copies == pytest.approx([*sizes, view.stock], rel=0.05)


def test_the_play_tells_who_holds_what_better_than_counting_does():
    gains, bot = [], ChampionBot(0, budget=0)
    for seed in range(12):
        match = Match.start("scopone", 4, 2, seed)
        for _ in range(16):
            match = match.play(bot.choose(match.view(match.turn)))
        share = shares(match.view(0))
        for holder in (NEXT, PARTNER, PREVIOUS):
            held = [RANKS.index(card.rank) for card in match.deal.hands[holder + 1]]
            gains += list(np.log(3 * share[holder, held]))
    assert np.mean(gains) > 0.02
