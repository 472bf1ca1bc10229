"""Hints and judgements: fair to the player, and blind to hidden cards."""

import random
from collections import Counter

import pytest
from hypothesis import given, settings

from scopa import Match, preset
from scopa.bots.analysis import analyse
from scopa.coach import choice
from scopa.coach.advice import SMALLEST_MISTAKE, SURE, best_move, hint, judge, loss_of
from tests.coach.positions import dealt, one_deal
from tests.strategies import matches, with_hidden_cards_shuffled

ITALIANA = preset("italiana")
pytestmark = pytest.mark.usefixtures("kernel")


def test_a_missed_sweep_is_flagged_and_a_forced_move_is_free():
    view = dealt(ITALIANA, "3H 4S", "7H KC QS", "2C 5C JC").view(0)
    missed = judge(view, view.moves[-1])
    assert (str(missed.best), missed.fault) == ("7Hx3H+4S", "sweeps")
    assert missed.loss > 1
    view = dealt(preset("famiglia"), "3H 4S", "7H KC QS", "2C 5C JC").view(0)
    forced = judge(view, view.moves[0])
    assert (forced.loss, forced.fault) == (0, None)


def test_equal_moves_are_not_charged_for_noise():
    """Hearts, spades and clubs count alike, so laying one king is as good as laying another."""
    view = dealt(ITALIANA, "AD 2D", "KH KS KC", "2C 5C JC").view(0)
    judged = [judge(view, move) for move in view.moves]
    assert [each.fault for each in judged] == [None] * 3
    assert all(abs(each.loss) < SMALLEST_MISTAKE for each in judged)


def test_the_loss_is_measured_on_other_guesses_than_chose_the_best(monkeypatch):
    view = dealt(ITALIANA, "3H 4S", "7H KC QS", "2C 5C JC").view(0)
    seeds = []

    def spy(view, seed, effort):
        seeds.append(seed)
        return analyse(view, seed, effort)

    monkeypatch.setattr(choice, "analyse", spy)
    judge(view, view.moves[-1])
    assert len(set(seeds)) == len(seeds) > 1


@pytest.mark.parametrize(("name", "guesses"), [("italiana", 600), ("scopone", 200)])
def test_a_long_hand_gets_fewer_guesses(name, guesses, monkeypatch):
    match, efforts = Match.start(name, seed=1), set()

    def spy(view, seed, effort):
        efforts.add(effort)
        return analyse(view, seed, 20)

    monkeypatch.setattr(choice, "EFFORT", 600)
    monkeypatch.setattr(choice, "analyse", spy)
    for move in match.moves[:2]:
        loss_of(match.view(match.turn), move)
    assert max(efforts) == guesses


def test_a_flag_needs_a_loss_beyond_the_noise():
    deal = one_deal("italiana", seed=3).deals[0]
    match, flags = Match.start("italiana", seed=3), Counter()
    for play in deal.plays:
        found = judge(match.view(play.seat), play.move)
        beyond = found.loss >= max(SMALLEST_MISTAKE, SURE * found.error)
        assert (found.fault is not None) == beyond
        assert found.loss == loss_of(match.view(play.seat), play.move)
        assert found.best == best_move(match.view(play.seat))
        flags[beyond] += 1
        match = match.play(play.move)
    assert flags[True] and flags[False]


@settings(max_examples=10)
@given(matches(most_moves=45))
def test_cards_that_the_player_cannot_see_change_nothing(match):
    if match.moves:
        seat, move = match.turn, match.moves[-1]
        other = with_hidden_cards_shuffled(match, seat, random.Random(1))
        assert hint(other.view(seat)) == hint(match.view(seat))
        assert judge(other.view(seat), move) == judge(match.view(seat), move)
