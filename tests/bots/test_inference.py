"""The hands that `expert` imagines."""

import math
import random
from collections import Counter
from dataclasses import replace
from itertools import combinations, product

import pytest
from hypothesis import given

from scopa import Match, preset
from scopa.engine.captures import captures
from scopa.engine.cards import in_order
from scopa.engine.declarations import declare
from scopa.engine.sampling import undeclared
from scopa.engine.view import View
from scopa.kernel.game.bits import unpack_cards
from scopa.kernel.game.positions import this_round
from scopa.kernel.search.driver import Search
from scopa.kernel.search.settings import SearchSettings
from tests.bots.positions import stacked
from tests.strategies import matches, play_at_random


def guesses(view, number, settings=None):
    search = Search(view, 1, None, settings or SearchSettings())
    for _ in range(number):
        search.sample([0], 1, wins=False)
        guessed = search._sampler.guessed
        yield list(map(unpack_cards, guessed.hands[: view.seating.players]))


def share_holding(rank, view, seat, settings=None):
    held = [
        any(card.rank == rank for card in hands[seat]) for hands in guesses(view, 1500, settings)
    ]
    return sum(held) / len(held)


def after_a_lay(rules):
    """Seat 0 laid a two, on a table that a seven would have swept."""
    return stacked(preset(rules).replace(table_size=2), "3H 4D", "2S KC KH", "QH QS 6C").play("2S")


def test_a_laid_card_proves_what_a_hand_lacks_when_the_hand_must_capture():
    view = after_a_lay("famiglia").view(1)
    assert {card.rank for hands in guesses(view, 1500) for card in hands[0]} == set("A256JQK")


def test_elsewhere_it_is_evidence():
    view = after_a_lay("italiana").view(1)
    by_chance = 1 - 30 / 34 * 29 / 33
    assert share_holding("7", view, 0, SearchSettings(temperature=0)) == pytest.approx(
        by_chance, abs=0.04
    )
    assert 0 < share_holding("7", view, 0) < by_chance / 2


def test_before_any_play_every_unseen_card_is_as_likely():
    view = stacked(preset("famiglia"), "AD", players=3).view(0)
    times = Counter(card for hands in guesses(view, 3300) for card in hands[2])
    assert times.keys() == set(view.unseen)
    assert 230 < min(times.values()) <= max(times.values()) < 370


@given(matches(most_moves=35))
def test_guesses_agree_with_all_that_is_known(match):
    if not match.moves:
        return
    view, rules = match.view(match.turn), match.rules
    plays = this_round(view)
    before = match.deal.positions()[len(view.plays) - len(plays) :]
    assert len(set(map(len, before[0].hands))) == 1
    assert before[0].rounds_left == view.rounds_left
    for hands in guesses(view, 5):
        assert tuple(map(len, hands)) == view.hand_sizes
        assert hands[view.seat] == view.hand
        cards = in_order(card for hand in hands for card in hand)
        assert len(set(cards)) == len(cards)
        assert set(cards) <= {*view.unseen, *view.hand}.union(*view.shown)
        assert all(hands[seat] == shown for seat, shown in enumerate(view.shown) if shown)
        assert not any(declare(hands[s] + cards, rules) for s, cards in undeclared(view).items())
        for play, position in zip(plays, before, strict=False):
            if rules.must_capture == "hand" and not play.move.taken:
                assert not any(
                    captures(card, position.table, view.rules_now) for card in hands[play.seat]
                )


WHOLE_HANDS = SearchSettings(whole_hands=True)


def likelihood(match, seat, hand):
    """Replay a deal in the plain engine, as if `seat` had kept `hand`."""
    total, plays = 1.0, match.deal.plays
    for number, (play, position) in enumerate(zip(plays, match.deal.positions(), strict=False)):
        if play.seat == seat:
            hands = [[p.move.card for p in plays[number:] if p.seat == s] for s in range(4)]
            hands[seat] += hand
            then = position._replace(hands=tuple(map(in_order, hands)))
            view = replace(View.of(then, seat), hand_sizes=tuple(map(len, position.hands)))
            values = dict(zip(view.moves, Search(view, 0, None).static_values(), strict=True))
            leads = [(v - values[play.move]) / WHOLE_HANDS.temperature for v in values.values()]
            total *= WHOLE_HANDS.blunders + 1 / sum(map(math.exp, leads))
    return total


@pytest.mark.parametrize("seed", range(3))
def test_late_in_scopone_guesses_follow_bayes_rule_over_whole_hands(seed):
    match = play_at_random(Match.start("scopone", 4, 2, seed), random.Random(seed), 28)
    view, odds = match.view(0), {}
    weights = {
        (seat, hand): likelihood(match, seat, hand)
        for seat in (1, 2, 3)
        for hand in combinations(view.unseen, 2)
    }
    for hands in product(combinations(view.unseen, 2), repeat=3):
        if len({*hands[0], *hands[1], *hands[2]}) == 6:
            odds[hands] = math.prod(weights[seat + 1, hand] for seat, hand in enumerate(hands))
    guessed = Counter(hands[1] for hands in guesses(view, 2000, WHOLE_HANDS))
    for hand in combinations(view.unseen, 2):
        share = sum(each for hands, each in odds.items() if hands[0] == hand) / sum(odds.values())
        assert guessed[hand] / 2000 == pytest.approx(share, abs=0.04)
