"""What holds for every bot."""

import random
from dataclasses import replace

import pytest
from hypothesis import given, settings

from scopa import Card, Match, ScopaError, bots, preset
from scopa.engine.presets import PRESETS
from tests.bots.positions import crowded, stacked
from tests.strategies import matches, play_at_random, seeds, with_hidden_cards_shuffled

QUICK = ["random", "novice", "greedy", "ismcts:60", "expert:30", "champion:30"]
SEARCHING = ["ismcts", "expert", "champion"]


def assert_blind(name, match, seed):
    seat = match.turn
    other = with_hidden_cards_shuffled(match, seat, random.Random(seed))
    move = bots.create(name, seed).choose(match.view(seat))
    assert move in match.moves
    assert move == bots.create(name, seed).choose(other.view(seat))


def test_these_tests_cover_every_bot():
    assert tuple(name.split(":")[0] for name in QUICK) == bots.names()


@settings(max_examples=60)
@given(matches(most_moves=60), seeds)
def test_changing_hidden_cards_changes_no_choice_under_any_rules(match, seed):
    for name in QUICK if match.moves else ():
        assert_blind(name, match, seed)


@pytest.mark.parametrize("rules", ["famiglia", "italiana", "scopone"])
@pytest.mark.parametrize("name", SEARCHING)
def test_changing_hidden_cards_changes_no_choice_at_full_strength(name, rules):
    seating = PRESETS[rules].seatings[0]
    match, rng = Match.start(rules, seating.players, seating.teams, seed=5), random.Random(5)
    for seed in range(12):
        assert_blind(name, match := play_at_random(match, rng, 3), seed)


@pytest.mark.parametrize("name", QUICK)
def test_a_bot_remembers_nothing(name):
    match, bot, asked = Match.start("italiana", seed=2), bots.create(name, 4), []
    for _ in range(20):
        asked.append((view := match.view(match.turn), move := bot.choose(view)))
        match = match.play(move)
    assert all(bot.choose(view) == move for view, move in reversed(asked))


@pytest.mark.parametrize("rules", ["italiana", "quindici", "a-perdere"])
@pytest.mark.parametrize("name", bots.names())
def test_a_crowded_table(name, rules):
    match = crowded(rules)
    assert len(match.moves) > 100
    assert bots.create(name).choose(match.view(0)) in match.moves


@pytest.mark.parametrize("name", bots.names())
def test_a_view_with_no_move_is_refused(name):
    with pytest.raises(ScopaError, match="not that seat's turn"):
        bots.create(name).choose(Match.start(seed=1).view(1))


@pytest.mark.parametrize("name", SEARCHING)
def test_a_view_that_cannot_be_is_refused(name):
    view = Match.start("corsa", seed=1).view(0)
    for wrong in (
        replace(view, table=view.table[1:]),
        replace(view, rounds_left=(3,) * 9),
        replace(view, hand=(*view.hand[1:], view.table[0])),
    ):
        with pytest.raises(ScopaError, match="do not add up"):
            bots.create(name).choose(wrong)


@pytest.mark.parametrize("name", ["greedy", *SEARCHING])
def test_it_sweeps_with_the_settebello_except_under_misere(name):
    for rules, sweeps in (("italiana", True), ("a-perdere", False)):
        view = stacked(preset(rules).replace(table_size=2), "3H 4S", "7D KC QH").view(0)
        assert (bots.create(name).choose(view).card == Card("7D")) == sweeps
