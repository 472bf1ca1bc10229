"""What holds under any options and seating."""

import gc
import random
from contextlib import suppress
from itertools import combinations, product

from hypothesis import given
from hypothesis import strategies as st

import scopa
from scopa.engine.cards import in_order
from scopa.engine.deal import Deal, Setup
from scopa.engine.moves import legal_moves
from scopa.engine.referee import check_move
from tests.strategies import any_rules, matches, seatings, seeds, with_hidden_cards_shuffled


@given(any_rules, seatings, seeds)
def test_every_deal_ends_with_no_card_lost_or_doubled(rules, seating, seed):
    chance = random.Random(seed)
    deal = scopa.Match.start(rules, seating.players, seating.teams, seed).deal
    for _ in range(rules.pack - len(deal.setup.opening)):
        stock = deal.setup.deck[rules.pack - seating.players * sum(deal.rounds_left) :]
        everywhere = sum([*deal.hands, *deal.takings().piles], deal.table + stock)
        assert in_order(everywhere) == rules.cards
        deal = deal.play(chance.choice(deal.moves))
    assert deal.is_over
    result = deal.result()
    unclaimed = result.leftovers if result.last_capturer is None else ()
    assert in_order(sum(result.piles, unclaimed)) == rules.cards


@given(matches(), seeds)
def test_changing_hidden_cards_changes_no_view(match, seed):
    for seat in [None, *range(match.seating.players)]:
        other = with_hidden_cards_shuffled(match, seat, random.Random(seed))
        assert other.view(seat) == match.view(seat)
        assert hash(other.view(seat)) == hash(match.view(seat))


@given(matches())
def test_a_view_leads_back_to_no_deal(match):
    reached, frontier = {}, [match.view(match.turn)]
    while frontier:
        thing = frontier.pop()
        if id(thing) not in reached and not isinstance(thing, type):
            reached[id(thing)] = thing
            frontier += gc.get_referents(thing)
    assert not [
        thing for thing in reached.values() if isinstance(thing, scopa.Match | Deal | Setup)
    ]


@given(matches(most_moves=30))
def test_the_unseen_cards_are_the_other_hands_and_the_stock(match):
    view, deal = match.view(0), match.deal
    stock = deal.setup.deck[len(deal.setup.deck) - view.stock :]
    assert in_order(sum(view.shown[1:], view.unseen)) == in_order(sum(deal.hands[1:], stock))


@given(matches(most_moves=30), st.text("7DHSCAKx+ ♦♥éœ,d1\ufe0f\0İß") | st.text())
def test_any_text_is_a_move_or_a_refusal(match, text):
    with suppress(scopa.ScopaError):
        assert match.play(text) in map(match.play, match.moves)
    for move in match.moves[:20]:
        assert match.play(str(move)) == match.play(move)


@given(any_rules, seeds)
def test_the_referee_allows_the_listed_moves_and_no_other(rules, seed):
    chance = random.Random(seed)
    cards = chance.sample(rules.cards[: chance.choice([16, 40])], 2 + chance.randint(0, 7))
    hand, table = in_order(cards[:2]), in_order(cards[2:])
    allowed = set()
    for card, size in product(hand, range(len(table) + 1)):
        for taken in combinations(table, size):
            with suppress(scopa.IllegalMoveError):
                allowed.add(check_move(scopa.Move(card, taken), hand, table, rules))
    assert allowed == set(legal_moves(hand, table, rules))
