"""The kernel plays the same game as the plain engine."""

import random
from collections import Counter
from operator import add

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scopa import Card, preset
from scopa.engine.cards import in_order, without
from scopa.engine.deal import Deal
from scopa.engine.dealing import needs_redeal, shuffled
from scopa.engine.moves import legal_moves
from scopa.engine.presets import PRESETS
from scopa.engine.seating import Seating
from scopa.kernel.game.bits import pack_cards
from scopa.kernel.game.captures import most_moves
from scopa.kernel.game.positions import random_points
from tests.kernel.driver import KernelDeal, moves_of
from tests.strategies import any_rules, like_cirulla, seatings, seeds

TWO = Seating(2)


def play_both(rules, seating, rng, lays_first=0):
    """Play one deal in both engines, laying for a while if that is allowed, to crowd the table."""
    deck, leader = shuffled(rules, seating.players, rng), rng.randrange(seating.players)
    plain, fast = Deal.start(rules, seating, deck, leader), KernelDeal(rules, seating, deck, leader)
    while not plain.is_over:
        assert (fast.state.turn, fast.table, fast.hands) == (plain.turn, plain.table, plain.hands)
        assert sorted(fast.moves) == sorted(plain.moves)
        piles, sweeps, _ = plain.takings()
        assert (fast.piles, fast.points) == (piles, tuple(map(add, sweeps, plain.declared)))
        assert fast.declarations == (plain.shown, plain.wild_rank, plain.declared)
        lays = [move for move in plain.moves if not move.taken and len(plain.plays) < lays_first]
        move = rng.choice(lays or plain.moves)
        plain = plain.play(move)
        fast.play(move)
    assert (fast.piles, fast.points) == (plain.result().piles, plain.result().totals)


@settings(max_examples=400)
@given(any_rules, seatings, seeds, st.sampled_from([0, 0, 0, 10, 20]))
def test_move_by_move_under_any_rules(rules, seating, seed, lays_first):
    play_both(rules, seating, random.Random(seed), lays_first)


@settings(max_examples=200)
@given(like_cirulla, seatings, seeds, st.sampled_from([0, 0, 0, 10]))
def test_move_by_move_with_declarations(rules, seating, seed, lays_first):
    play_both(rules, seating, random.Random(seed), lays_first)


@pytest.mark.parametrize("name", PRESETS)
def test_move_by_move_in_every_preset(name):
    for seed in range(12):
        for seating in PRESETS[name].seatings:
            play_both(preset(name), seating, random.Random(seed))


def test_a_deal_in_which_nobody_captures():
    play_both(preset("corsa"), TWO, random.Random(0), lays_first=40)


def test_a_long_napola():
    rules = preset("scopa-d-assi").replace(must_capture="never")
    plain = Deal.start(rules, TWO, in_order(rules.cards)[::-1])
    fast = KernelDeal(rules, TWO, plain.setup.deck)
    while not plain.is_over:
        wanted = (max if len(plain.plays) == 35 else min)(plain.moves, key=lambda m: len(m.taken))
        plain = plain.play(wanted)
        fast.play(wanted)
    assert max(plain.result().point("napola").awards) == 10
    assert fast.points == plain.result().totals


@pytest.mark.parametrize("name", ["italiana", "quindici", "adecec", "cirulla"])
@pytest.mark.parametrize("fewest", [False, True])
def test_the_whole_pack_on_the_table(name, fewest):
    rules = preset(name).replace(must_capture="never", fewest_cards=fewest, ace_takes_all="no")
    hand = in_order(map(Card, ["AD", "AH", "KD", "KH", "KS", "KC"]))
    table = without(rules.cards, hand)
    moves = moves_of(rules, TWO, pack_cards(hand), pack_cards(table))
    assert sorted(moves) == sorted(legal_moves(hand, table, rules))
    assert len(moves) <= most_moves(rules.replace(hand_size=len(hand)))


@given(any_rules, seeds)
def test_a_limit_keeps_some_legal_moves_of_every_card(rules, seed):
    cards = random.Random(seed).sample(rules.cards, 18)
    hand, table = in_order(cards[:3]), in_order(cards[3:])
    limited = moves_of(rules, TWO, pack_cards(hand), pack_cards(table), limit=2)
    legal = legal_moves(hand, table, rules)
    assert set(limited) <= set(legal)
    assert {move.card for move in limited} == {move.card for move in legal}
    assert max(Counter(move.card for move in limited if move.taken[1:]).values(), default=0) <= 2


@pytest.mark.parametrize("redeal", ["never", "three-kings", "three-alike", "two-aces"])
def test_its_shuffle_redeals_as_the_rules_say(redeal):
    rules = preset("italiana").replace(redeal=redeal, table_size=6)
    tables = [KernelDeal(rules, TWO, seed=seed).table for seed in range(1500)]
    for stricter in ("three-kings", "three-alike", "two-aces"):
        found = any(needs_redeal(table, rules.replace(redeal=stricter), 2) for table in tables)
        assert found == (
            redeal != stricter and (redeal, stricter) != ("three-alike", "three-kings")
        )


def test_its_shuffle_is_even():
    rules = preset("famiglia")
    seen = Counter(card for seed in range(2000) for card in KernelDeal(rules, TWO, seed=seed).table)
    assert len(seen) == 40
    assert sum((times - 200) ** 2 / 200 for times in seen.values()) < 72  # Chi-square, p = 0.001.


def test_random_deals_score_like_the_plain_engines():
    rules, rng, plain = preset("famiglia"), random.Random(1), []
    for _ in range(600):
        deal = Deal.start(rules, TWO, shuffled(rules, 2, rng))
        while not deal.is_over:
            deal = deal.play(rng.choice(deal.moves))
        plain.append(sum(deal.result().totals))
    fast = np.sum(random_points(rules, TWO, 20_000, seed=1), axis=1)
    assert abs(fast.mean() - np.mean(plain)) < 3.5 * fast.std() / len(plain) ** 0.5
