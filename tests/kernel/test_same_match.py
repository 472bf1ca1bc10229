"""Over whole matches, the kernel is sure who wins just when the plain engine has a winner."""

import random

import pytest
from hypothesis import given, settings

from scopa import Match, preset
from scopa.bots.analysis import analyse
from scopa.engine.presets import PRESETS
from scopa.engine.scoring import margin
from scopa.engine.seating import Seating
from tests.strategies import any_rules, like_cirulla, seatings, seeds

MOST_DEALS = 12  # Some rules hardly ever score.


def compare_match(rules, seating, seed):
    """Play at random, and compare the engines on what each deal's last card decides."""
    match, rng = Match.start(rules, seating.players, seating.teams, seed), random.Random(seed)
    while match.winner is None and len(match.results) < MOST_DEALS:
        before, move = match, rng.choice(match.moves)
        match = match.play(move)
        if len(match.results) > len(before.results):
            side, value = (
                seating.side(before.turn),
                analyse(before.view(before.turn), 0, 1).of(move),
            )
            points = margin(match.results[-1].totals, side)
            assert value.points == pytest.approx(-points if rules.misere else points)
            if match.winner is None:
                assert 0 < value.win < 1
            else:
                assert value.win == (match.winner == side)
    return match


@settings(max_examples=80)
@given(any_rules | like_cirulla, seatings, seeds)
def test_under_any_rules(rules, seating, seed):
    compare_match(rules, seating, seed)


@pytest.mark.parametrize("name", PRESETS)
def test_in_every_preset(name):
    for seating in PRESETS[name].seatings:
        compare_match(preset(name), seating, seed=1)


def test_a_tie_between_two_sides_leaves_the_third_a_chance():
    rules = preset("italiana").replace(target=1)
    assert max(len(compare_match(rules, Seating(3), seed).results) for seed in range(25)) > 1
