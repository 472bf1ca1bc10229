"""Two kinds of capture, declared hands and the wild seven."""

import pickle
import random
from collections import Counter

import pytest
from hypothesis import given

import scopa
from scopa.engine.captures import capture_kind, captures, clears, takers
from scopa.engine.cards import in_order
from scopa.engine.deal import opening_sweeps
from scopa.engine.dealing import needs_redeal
from scopa.engine.declarations import declare
from scopa.engine.sampling import possible_hands, sample_deal
from scopa.engine.scoring import score_piles
from tests.engine.positions import cards, deck_starting, moves
from tests.strategies import any_rules, seeds

CIRULLA = scopa.preset("cirulla")


def dealt(text, *played, rules=CIRULLA):
    match = scopa.Match.start(rules, decks=[deck_starting(text)], seed=1)
    for move in played:
        match = match.play(move)
    return match


@pytest.mark.parametrize(
    ("card", "table", "changes", "taken"),
    [
        ("6D", "6H 3S", {}, {"6H": "equal", "3S+6H": "fifteen"}),
        ("5D", "5H 2S 3C", {}, {"5H": "equal", "2S+3C": "sum", "2S+3C+5H": "fifteen"}),
        ("7D", "3H 4H 5S 7C", {"equal_first": True}, {"7C": "equal", "3H+5S": "fifteen"}),
        ("7D", "3H 4H JC", {"fewest_cards": True}, {"JC": "fifteen"}),
        (
            "5D",
            "5H 2S 3C",
            {"capture": "sum", "opening_fifteen": False},
            {"5H": "equal", "2S+3C": "sum"},
        ),
        ("AD", "KH 4S 7C", {}, {"4S+7C+KH": "ace"}),
        ("AD", "AH KH 4S", {}, {"AH": "equal", "4S+KH": "fifteen"}),
    ],
)
def test_what_a_card_takes_and_by_what_right(card, table, changes, taken):
    card, table, rules = scopa.Card(card), cards(table), CIRULLA.replace(**changes)
    found = captures(card, table, rules)
    assert {"+".join(each): capture_kind(card, each, table, rules) for each in found} == taken


@given(any_rules, seeds)
def test_the_quick_questions_agree_with_the_list_of_captures(rules, seed):
    chance = random.Random(seed)
    rules = rules.with_wild(chance.choice([None, "A", "K"]))
    table = in_order(chance.sample(rules.cards, chance.randint(0, 4)))
    taken = {card: captures(card, table, rules) for card in rules.cards if card not in table}
    assert takers(taken, table, rules) == [card for card in taken if taken[card]]
    assert all(clears(card, table, rules) == (table in taken[card]) for card in taken)


def test_a_wrong_capture_is_told_both_totals():
    with pytest.raises(scopa.IllegalMoveError, match="takes 6, or 9 to make 15, but 4♠ is worth 4"):
        dealt("4S KH QH JC 6D KS QS").play("6Dx4S")


@pytest.mark.parametrize(
    ("hand", "declared"),
    [
        ("2D 3H 4S", ("low", 3, None)),
        ("2D 3H 5S", None),
        ("2D 2H 2S", ("alike", 10, None)),
        ("KD KH 7H", ("alike", 10, "K")),
        ("7D 7S 7H", ("alike", 10, "7")),
        ("AD AS 7H", ("alike", 10, "A")),
        ("AD 7S 7H", ("low", 3, "A")),
        ("4D 5S 7H", None),
        ("AD AH AS AC", None),
        ("AD AH", None),
    ],
)
def test_what_a_hand_declares(hand, declared):
    assert declare(cards(hand), CIRULLA) == declared
    assert declare(cards(hand), CIRULLA.replace(declarations=False)) is None


def test_a_declared_hand_lies_face_up_and_its_seven_plays_as_declared_until_taken():
    match = dealt("KD QH JS 6C AS 4H 7H 2D 3D KS", rules=CIRULLA.replace(must_capture="never"))
    view = match.view(1)
    assert (view.shown, view.wild_rank) == ((cards("AS 4H 7H"), ()), "A")
    assert (view.declared, view.score, len(view.unseen)) == ((3, 0), (0, 0), 30)
    assert "7Hx6C+JS+QH+KD" in map(str, match.moves)
    match = match.play("7H").play("KS")
    assert match.view(None).shown == (cards("AS 4H"), ())
    assert "ASx7H" in map(str, match.moves)  # As an ace on the table, it stops another.
    assert max(len(move.taken) for move in match.moves) < len(match.view(0).table)
    assert pickle.loads(pickle.dumps(view.rules_now)) == view.rules_now != view.rules


def test_an_undeclared_wild_seven_is_a_seven():
    assert moves("7H", "7S AC", CIRULLA) == ["7Hx7S", "7HxAC+7S"]


@pytest.mark.parametrize(
    ("table", "sweeps"),
    [
        ("AD 2S 2C 7H", 1),
        ("4D 5S 5C 7H", 1),
        ("5D 5S 5C 7H", 0),
        ("KD KS QC 7H", 2),
        ("KD KS KC 7H", 0),
        ("AD 2S 2C 7S", 0),
    ],
)
def test_on_the_opening_table_it_counts_for_what_is_missing(table, sweeps):
    assert opening_sweeps(cards(table), CIRULLA) == sweeps


def test_two_aces_are_dealt_again_and_the_wild_seven_is_none():
    assert needs_redeal(deck_starting("AD AH 5S 6C"), CIRULLA, 2)
    assert not needs_redeal(deck_starting("AD 7H KS KC"), CIRULLA, 2)


@pytest.mark.parametrize(("last", "napola"), [("6", 6), (7, 7), ("k", 10)])
def test_the_piccola_ends_where_the_rules_say_and_the_grande_scores_five(last, napola):
    coins = [card for card in CIRULLA.cards if card.suit == "D"]
    result = score_piles([coins, ()], [0, 0], CIRULLA.replace(napola_to=last), declared=[0, 13])
    awards = {point.kind: point.awards for point in result.points}
    assert (awards["napola"], awards["grande"]) == ((napola, 0), (5, 0))
    assert (awards["declarations"], result.outright_winner) == ((0, 13), 0)


def test_a_hand_that_declared_nothing_is_sampled_evenly_among_those_that_would_not():
    view = dealt("KD KH QS JC 3H 4H KS 6D 6S JD", "3H", "JDxJC", "4H").view(1)
    possible = {card for (card,) in possible_hands(view, 0)}
    assert possible == {card for card in view.unseen if card.rank not in "A2" and card != "7H"}
    held = Counter(c for seed in range(460) for c in scopa.Match.sample(view, seed).deal.hands[0])
    assert (set(held), max(held.values()) < 40) == (possible, True)


def test_hands_that_are_known_stay_as_they_are():
    match = scopa.Match.start(CIRULLA, 3, seed=4)
    deal = sample_deal(match.view(0), random.Random(1), known={2: match.deal.hands[2]})
    assert [deal.hands[seat] == match.deal.hands[seat] for seat in range(3)] == [True, False, True]
