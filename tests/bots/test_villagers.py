"""The opponents of the tour."""

import random

import pytest
from hypothesis import given, settings

from scopa import Match, bots
from scopa.bots import levels
from scopa.bots.forgetting import misremembered
from scopa.bots.habits import APPEALS
from scopa.bots.villagers import TOUR, Villager
from tests.bots.test_choices import assert_blind
from tests.strategies import matches, play_at_random, seeds


@settings(max_examples=60)
@given(matches(most_moves=60), seeds)
def test_changing_hidden_cards_changes_no_choice_under_any_rules(match, seed):
    for name in TOUR if match.moves else ():
        assert_blind(f"{name}:3", match, seed)


def test_forgetting_mixes_up_only_the_cards_of_earlier_rounds():
    match = play_at_random(Match.start("famiglia", seed=3), random.Random(3), 27)
    view = match.view(match.turn)
    believed = misremembered(view, 1.0, random.Random(1)).piles
    assert [len(pile) for pile in believed] == [len(pile) for pile in view.piles]
    gone, thought_gone = set(sum(view.piles, ())), set(sum(believed, ()))
    assert set() < thought_gone - gone <= set(view.unseen)
    lately = {card for _, move, _ in view.plays[24:] for card in (move.card, *move.taken)}
    assert gone & (lately | {"7D"}) <= thought_gone
    assert misremembered(view, 0.0, random.Random(1)) == view


@pytest.mark.parametrize("name", [name for name in TOUR if isinstance(TOUR[name], Villager)])
def test_an_opponent_follows_its_habit_more_than_it_would_without(name):
    appeal, with_habit = APPEALS[TOUR[name].habit], bots.create(f"{name}:4")
    without = Villager(budget=4, forgets=with_habit.forgets)
    lead = 0
    for seed in range(8):
        match = Match.start("italiana", seed=seed)
        while not match.results:
            view = match.view(match.turn)
            move = with_habit.choose(view)
            lead += appeal(view, move) - appeal(view, without.choose(view))
            match = match.play(move)
    assert lead > 1


def test_each_has_a_name_and_a_habit_of_its_own():
    assert len({levels.cast(name)[0] for name in TOUR}) == 10
    assert {bot.habit for bot in TOUR.values() if isinstance(bot, Villager)} == set(APPEALS)
    assert levels.cast("tour-10") == levels.cast("champion")
