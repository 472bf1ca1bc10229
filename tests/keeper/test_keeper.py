"""The score keeper against the engine, and against what cannot be."""

import random

import pytest
from hypothesis import given, settings

from scopa import Match, ScopaError, Voice, preset
from scopa.engine.cards import Card, without
from scopa.engine.presets import PRESETS
from scopa.engine.scoring import score_piles
from scopa.keeper.book import Entered, add_up
from scopa.keeper.entry import Best
from scopa.keeper.rulings import rulings
from scopa.keeper.working import work_out
from tests.coach.positions import blank_entry, cards, game_of, interview, one_deal
from tests.strategies import SEATINGS, any_rules, matches, seeds

FAMIGLIA, ITALIANA = preset("famiglia"), preset("italiana")


def check_against(result, rules, chance):
    declared = result.point("declarations").awards if rules.declarations else ()
    scored, _ = interview(result.piles, result.sweeps, rules, chance, declared)
    assert (scored.totals, scored.outright_winner) == (result.totals, result.outright_winner)
    assert [(p.kind, p.awards) for p in scored.points] == [
        (p.kind, p.awards) for p in result.points
    ]
    truth = result.point("primiera")
    assert all(
        most is None or most >= n
        for most, n in zip(scored.at_most, truth.counts, strict=True)
        if truth.steps[-1].contenders == tuple(range(len(truth.counts)))
    )
    if "ranks" in scored.why.params and rules.primiera_ranks[0] == "7":
        assert scored.why.params["ranks"].key == f"ranks.{truth.steps[-1].rank}"
    assert Voice("co").tell(scored.why)


@pytest.mark.parametrize("name", PRESETS)
def test_it_equals_the_engine_under_every_preset(name):
    for seed in range(24):
        seating = SEATINGS[seed % len(SEATINGS)]
        match = one_deal(name, seating.players, seating.teams, seed)
        check_against(match.results[0], match.rules, random.Random(seed))


@settings(max_examples=120)
@given(any_rules, seeds)
def test_it_equals_the_engine_under_any_rules_however_lopsided_the_piles(rules, seed):
    chance = random.Random(seed)
    sides = chance.randint(2, 6)
    greed = {suit: [chance.random() ** 3 for _ in range(sides)] for suit in "DHSC"}
    owners = {card: chance.choices(range(sides), greed[card.suit])[0] for card in rules.cards}
    piles = [tuple(card for card in owners if owners[card] == side) for side in range(sides)]
    if all(len(pile) != 1 for pile in piles):
        sweeps = [chance.randint(0, len(pile) // 2) for pile in piles]
        check_against(score_piles(piles, sweeps, rules), rules, chance)


@pytest.mark.parametrize("all_coins", ["point", "match"])
def test_it_scores_each_bonus(all_coins):
    rules = preset("escoba-espanola").replace(all_coins=all_coins)
    poor = cards("AH 3S 3C 4H 5S 6C KH KS")
    result = score_piles([poor, without(rules.cards, poor)], (0, 1), rules)
    assert result.totals == (0, 8 if all_coins == "point" else 7)
    check_against(result, rules, random.Random(0))


def test_when_nobody_took_a_card_nobody_scores():
    match = Match.start("corsa", seed=1)
    while not match.results:
        match = match.play(next(move for move in match.moves if not move.taken))
    check_against(match.results[0], match.rules, random.Random(0))
    assert match.results[0].totals == (0, 0)


def shared(rules, named):
    """Two piles, the first with these cards and about half of the low ones and the courts."""
    first = cards(named) + tuple(card for card in rules.cards if card.rank in "34JQ")
    return first, without(rules.cards, first)


@pytest.mark.parametrize(
    ("rules", "named", "asked"),
    [
        (FAMIGLIA, "7D 7H 7S 7C", "777"),  # Three sevens settle it.
        (FAMIGLIA, "7S 7C 6D 6H 6S", "7777666"),  # Two sixes that count, against one at most.
        (FAMIGLIA.replace(primiera="7"), "7D 7H", "7777"),
    ],
)
def test_it_asks_only_for_the_cards_that_the_comparison_needs(rules, named, asked):
    class First:
        def choice(self, among):
            return among[0]

    _, entry = interview(shared(rules, named), (0, 0), rules, First())
    assert "".join(sorted((card.rank for own in entry.held for card in own), reverse=True)) == asked
    assert (entry.cards[1], entry.coins[1]) == (None, None), "one side's counts give the other's"


def test_by_points_it_asks_for_the_sevens_and_at_most_one_card_a_suit():
    for seed in range(30):
        result = one_deal(seed=seed).results[0]
        _, entry = interview(result.piles, result.sweeps, ITALIANA)
        assert {card.rank for own in entry.held for card in own} == {"7"}
        assert len(entry.best) == len({best.suit for best in entry.best})


def test_all_the_diamonds_settle_the_seven_and_the_napola_unasked():
    rules = FAMIGLIA.replace(napola=True, re_bello=True)
    scored, entry = interview(shared(rules, "AD 2D 5D 6D 7D KD"), (0, 0), rules)
    assert not [card for own in entry.held for card in own if card.suit == "D"]
    assert scored.points[4].awards == (10, 0)


HALVES = {"cards": [20, None], "coins": [5, None]}


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        ({"coins": [11, None]}, "That makes 11 diamonds, but the pack has 10."),
        ({"coins": [6, 5]}, "That makes 11 diamonds"),
        ({"cards": [20, 19]}, "That makes 39 cards, but the pack has 40."),
        ({"cards": [0, 0]}, "That makes 0 cards"),
        ({"cards": [-1, None]}, "below 0"),
        ({"sweeps": [-1, 0]}, "below 0"),
        ({"cards": [39, None]}, "one card for Petru"),
        (
            {"cards": [4, None], "coins": [5, None]},
            "Anna: that is more diamonds (5) than cards (4)",
        ),
        ({"cards": [34, None], "coins": [2, None]}, "Anna: a pile of 34 cards has at least 4"),
        ({"cards": [4, None], "sweeps": [3, 0]}, "Anna: 3 sweeps"),
        (
            {"held": [cards("7H"), cards("7H")]},
            "The seven of hearts cannot have two owners: Anna and Petru.",
        ),
        (
            {"cards": [20, 20], "coins": [0, 10], "held": [cards("7D"), ()]},
            "Anna: these answers make at least 1 in diamonds",
        ),
        (
            {"cards": [2, 38], "held": [cards("7H 7S 7C"), ()]},
            "at least 3 in cards, but the count was 2",
        ),
        ({"cards": [3, 37], "coins": [2, 8], "held": [cards("7H 7S"), ()]}, "outside diamonds"),
        (
            {"held": [cards("7H"), ()], "best": [Best(0, "H", Card("6H"))]},
            "the seven of hearts must belong to Anna",
        ),
        (
            {"best": [Best(0, "H", None), Best(1, "H", Card("6H"))]},
            "the seven of hearts must belong to Petru",
        ),
        ({"best": [Best(0, "H", Card("6S"))]}, "The six of spades is not in hearts."),
        ({"cards": [20]}, "2 sides"),
        ({"best": [Best(2, "H", None)]}, "2 sides"),
    ],
)
def test_the_impossible_is_refused_with_its_cause(said, cause):
    with pytest.raises(ScopaError) as refusal:
        work_out(blank_entry(2)._replace(**said), game_of(ITALIANA, 2))
    assert cause in str(refusal.value)


def test_a_match_ends_as_the_engine_ends_it():
    def ledger(rules, *deals):
        return add_up(map(Entered, deals), 2, rules)

    assert ledger(FAMIGLIA, (6, 6), (5, 5)).winner is None
    ended = ledger(FAMIGLIA, (6, 6), (5, 5), (1, 3), (9, 0))
    assert ended == ([(6, 6), (11, 11), (12, 14)], (12, 14), 1, None)
    assert ledger(preset("a-perdere"), (21, 3)).winner == 1
    close = ledger(FAMIGLIA.replace(lead=2), (6, 6), (5, 4))
    assert (close.winner, close.verdict.key) == (None, "match.needs_lead")


@pytest.mark.parametrize(
    ("rules", "hand", "table", "rule"),
    [
        (
            FAMIGLIA,
            "QH",
            "QS 7C 2D",
            "The queen must take the queen: an equal card comes before a sum.",
        ),
        (FAMIGLIA, "7H", "3S 4C", "It takes cards that add up to 7"),
        (FAMIGLIA, "KH 3D", "3S", "You cannot lay a card while your 3♦ can take."),
        (ITALIANA, "KH 3D", "3S", "K♥ can take nothing here"),
        (ITALIANA, "3D", "3S", "If it is played, it must take."),
        (preset("corsa"), "3D", "3S", "nobody has to take"),
        (preset("escoba"), "7D", "JS 7H", "must make 15"),
        (preset("asso-pigliatutto"), "AD", "JS 7H", "the ace takes all"),
        (
            ITALIANA.replace(fewest_cards=True),
            "QH",
            "AH 3H 4S 5C",
            "as few cards as it can: here, 2.",
        ),
        (ITALIANA, "QH", "AH 3H 4S 5C", "The player chooses"),
    ],
)
def test_may_i_take_that_names_the_rule_that_decides(rules, hand, table, rule):
    assert rule in " ".join(map(str, rulings(cards(hand), cards(table), rules)[0].why))


@settings(max_examples=40)
@given(matches(most_moves=20))
def test_its_moves_are_the_engines(match):
    view = match.view(match.turn)
    found = rulings(view.hand, view.table[::-1], view.rules)
    assert tuple(move for ruling in found for move in ruling.moves) == view.moves
    assert all(ruling.why for ruling in found)
