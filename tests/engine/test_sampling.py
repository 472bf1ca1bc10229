"""`Match.sample`: a whole match from one seat's view."""

import random
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given

import scopa
from tests.engine.positions import FAMIGLIA, cards, deck_starting
from tests.strategies import matches, play_at_random, seeds


@given(matches(), seeds)
def test_a_sample_looks_the_same_from_its_seat_and_plays_on(match, seed):
    view = match.view(random.Random(seed).choice([None, *range(match.seating.players)]))
    sample = scopa.Match.sample(view, seed)
    assert (sample.view(view.seat), sample.winner) == (view, match.winner)
    assert (sample, sample.first_leader) == (scopa.Match.sample(view, seed), match.first_leader)
    assert (
        play_at_random(sample, random.Random(seed), 45).results[: len(view.results)] == view.results
    )


def test_a_seat_that_laid_a_card_gets_none_that_could_take_and_all_others_alike():
    match = scopa.Match.start(decks=[deck_starting("KD KH QS JC AH 3H 4H")]).play("AH")
    view = match.view(1)
    held = Counter(c for seed in range(600) for c in scopa.Match.sample(view, seed).deal.hands[0])
    assert set(held) == {card for card in view.unseen if card.rank not in "JQK"}
    assert (len(held), min(held.values()) > 25, max(held.values()) < 80) == (24, True, True)


def test_a_view_that_no_deal_gives_is_refused():
    view = scopa.Match.start(seed=1).view(0)
    for odd in ({"table": cards("7D")}, {"hand": ()}, {"hand_sizes": (3, 39)}):
        with pytest.raises(scopa.ScopaError, match="view"):
            scopa.Match.sample(replace(view, **odd))


def test_a_sample_that_lacks_earlier_deals_is_not_saved_without_them(tmp_path):
    match = play_at_random(
        scopa.Match.start(FAMIGLIA.replace(target=99), seed=1), random.Random(1), 40
    )
    with pytest.raises(scopa.FileError, match="earlier deals"):
        scopa.records.save(scopa.Match.sample(match.view(0)), tmp_path / "sample.json")
