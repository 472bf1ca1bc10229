"""The kernel and the bots under the bonuses, and under a match that all the coins win."""

import random
from collections import Counter

import pytest

from scopa import Match, bots, preset
from scopa.bots import weight_lookup
from scopa.bots.analysis import analyse
from scopa.engine.scoring import margin, match_prize_left
from scopa.engine.seating import Seating
from tests.bots.positions import at_score
from tests.lopsided import before_the_tenth_coin, lopsided_move

SUDDEN = preset("italiana").replace(all_coins="match", target=21)


@pytest.mark.parametrize("seating", [Seating(2), Seating(3), Seating(4, 2), Seating(5)], ids=str)
@pytest.mark.parametrize("all_coins", ["point", "match"])
def test_the_engines_agree_over_lopsided_matches(seating, all_coins):
    rules = preset("italiana").replace(
        all_coins=all_coins, all_sevens=True, few_cards=True, lead=2, must_capture="never"
    )
    seen = Counter()
    for seed in range(8):
        match = Match.start(
            rules.replace(pack=(40, 36)[seed % 2]), seating.players, seating.teams, seed
        )
        rng = random.Random(seed)
        while match.winner is None:
            before, move = match, lopsided_move(match, favoured=seed // 2 % 2)
            move = rng.choice(match.moves) if rng.random() < 0.05 * (seed // 4) else move
            match = match.play(move)
            if len(match.results) > len(before.results):
                result, side = match.results[-1], seating.side(before.turn)
                value = analyse(before.view(before.turn), 0, 1).of(move)
                assert value.points == pytest.approx(margin(result.totals, side))
                assert (
                    0 < value.win < 1
                    if match.winner is None
                    else value.win == (match.winner == side)
                )
                seen.update(point.kind for point in result.points if point.winners)
                seen["all_coins"] += result.outright_winner is not None
    assert min(seen[kind] for kind in ("all_coins", "all_sevens", "few_cards")) > 0


def last_chance(seed, plays, rules=SUDDEN):
    return before_the_tenth_coin(seed, plays, rules).view(1)


@pytest.mark.parametrize("name", ["ismcts", "expert", "champion"])
def test_a_bot_gives_up_a_point_to_stop_the_tenth_coin(name):
    sudden = last_chance(5903, 31)
    usual = last_chance(5903, 31, SUDDEN.replace(all_coins="no"))
    assert match_prize_left(sudden.piles, SUDDEN) == ("5D",)
    assert analyse(usual).of("5Sx5D").loss == 1
    assert str(bots.create(name, 1).choose(usual)) != "5Sx5D"
    assert str(bots.create(name, 1).choose(sudden)) == "5Sx5D"


def test_so_does_greedy():
    usual = last_chance(2365, 25, SUDDEN.replace(all_coins="no"))
    assert str(bots.create("greedy", 1).choose(usual)) != "4Sx4D"
    assert str(bots.create("greedy", 1).choose(last_chance(2365, 25))) == "4Sx4D"


def test_the_solver_knows_that_the_tenth_coin_loses_the_match():
    analysis = analyse(last_chance(5903, 31))
    assert analysis.exact
    assert analysis.of("2H").win == 0 < analysis.of("5Sx5D").win


def test_a_lead_of_two_makes_a_lead_of_one_less_sure():
    def chance(lead):
        view = Match.start(preset("italiana").replace(lead=lead), seed=1).view(0)
        return analyse(at_score(view, 12, 11), effort=50).best.win

    assert 0.5 < chance(2) < chance(1)


def test_the_new_rules_borrow_the_weights_of_the_old():
    two, pairs, italiana = Seating(2), Seating(4, 2), preset("italiana")
    extras = {"lead": 2, "all_coins": "point", "all_sevens": True, "few_cards": True}
    assert (
        weight_lookup.shipped(italiana.replace(**extras), two).rules.options() == italiana.options()
    )
    assert weight_lookup.shipped(preset("scientifico"), pairs).rules.hand_size == 10
    assert weight_lookup.own_file(italiana.replace(lead=2), two) == weight_lookup.own_file(
        italiana, two
    )
