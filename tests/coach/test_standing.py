"""Won, lost and open, against ways in which the deal could end."""

import random
from itertools import product

from hypothesis import given, settings

from scopa import Voice, preset
from scopa.coach.standing import standings
from scopa.engine.scoring import score_piles
from scopa.engine.scoring.points import leaders
from tests.coach.positions import cards
from tests.strategies import any_rules, seeds


@settings(max_examples=150)
@given(any_rules, seeds)
def test_a_point_is_open_just_when_the_free_cards_can_decide_it_either_way(rules, seed):
    chance = random.Random(seed)
    sides = chance.choice((2, 2, 3))
    deck = chance.sample(rules.cards, rules.pack)
    # Sevens and sixes are the likeliest to be left, since they decide most.
    deck.sort(key=lambda card: card.rank not in "76" or chance.random() < 0.5)
    free, piles = deck[: 7 - sides], [[] for _ in range(sides)]
    for card in deck[len(free) :]:
        chance.choice(piles).append(card)
    endings = []
    for owners in product(range(sides), repeat=len(free)):
        final = [
            pile + [card for card, owner in zip(free, owners, strict=True) if owner == side]
            for side, pile in enumerate(piles)
        ]
        endings.append(score_piles(final, [0] * sides, rules))
    for kind, standing in standings(list(map(tuple, piles)), 0, rules).items():
        ways = {ending.point(kind).awards[0] > 0 for ending in endings}
        truth = "open" if len(ways) == 2 else "won" if True in ways else "lost"
        if truth == "lost" and any(is_level(ending.point(kind), rules) for ending in endings):
            truth = "tie"
        assert standing.state == truth


def is_level(point, rules):
    """Whether side 0 shares first place, in a point that goes to the first."""
    if not point.compared or point.winners or (point.kind, rules.coins) == ("coins", "four"):
        return False
    among = point.steps[-1].contenders if point.steps else range(len(point.counts))
    return 0 in leaders(point.counts, among)


def test_four_diamonds_to_five_with_one_to_go_are_a_tie_at_best():
    piles = [cards("AD 2D 3D 4D"), cards("5D 6D 7D JD QD")]
    assert standings(piles, 0, preset("famiglia"))["coins"].state == "tie"
    assert Voice("en").say("aid.tie") == "a tie at best"
    assert (
        standings([piles[0], piles[1] + cards("KD")], 0, preset("famiglia"))["coins"].state
        == "lost"
    )


def test_three_sevens_win_the_primiera_by_count_but_not_by_points():
    piles = [cards("7D 7H 7S 3C"), cards("KD KH")]
    by_count = standings(piles, 0, preset("famiglia"))
    states = {kind: standing.state for kind, standing in by_count.items()}
    assert states == {"cards": "open", "coins": "open", "settebello": "won", "primiera": "won"}
    assert (by_count["cards"].left, by_count["coins"].left) == (34, 8)
    assert standings(piles, 1, preset("famiglia"))["primiera"].state == "lost"
    assert standings([cards("7D 7H 7S KC"), ()], 0, preset("italiana"))["primiera"].state == "open"
