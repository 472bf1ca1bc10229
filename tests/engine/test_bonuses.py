"""The bonuses for lopsided deals, and the ways in which a match can end."""

import pytest

import scopa
from scopa.engine.cards import without
from scopa.engine.scoring import match_winner, score_piles, verdict
from tests.engine.positions import ITALIANA, cards
from tests.lopsided import play_lopsided

COINS = "AD 2D 3D 4D 5D 6D 7D JD QD KD"


def awards(kind, first, **options):
    rules = ITALIANA.replace(**options)
    piles = [cards(first), without(rules.cards, cards(first))]
    return score_piles(piles, (0, 0), rules).point(kind).awards


def test_all_the_coins_score_a_point_whichever_the_pack():
    assert awards("all_coins", COINS, all_coins="point") == (1, 0)
    assert awards("all_coins", COINS[3:], all_coins="point") == (0, 0)
    assert awards("all_coins", COINS.replace("2D", ""), all_coins="point", pack=36) == (1, 0)


def test_the_four_sevens_score_a_point():
    assert awards("all_sevens", "AH 2H", all_sevens=True) == (0, 1)
    assert awards("all_sevens", "7D 7H 7S", all_sevens=True) == (0, 0)


@pytest.mark.parametrize(
    ("sizes", "scored"),
    [
        ((31, 9), (1, 0)),
        ((30, 10), (0, 0)),
        ((9, 22, 9), (0, 1, 0)),
        ((4, 26, 10), (0, 0, 0)),
        ((9, 8, 8, 8, 7), (1, 0, 0, 0, 0)),
        ((9, 9, 8, 7, 7), (0, 0, 0, 0, 0)),
        ((0, 0), (0, 0)),
    ],
)
def test_few_cards_needs_the_most_cards_and_every_rival_under_ten(sizes, scored):
    pack = iter(ITALIANA.cards)
    piles = [[next(pack) for _ in range(size)] for size in sizes]
    result = score_piles(piles, [0] * len(sizes), ITALIANA.replace(few_cards=True))
    assert result.point("few_cards").awards == scored


@pytest.mark.parametrize(
    ("score", "misere", "winner", "said"),
    [
        ((11, 10), False, None, "match.needs_lead"),
        ((12, 12), False, None, "match.needs_lead"),
        ((9, 11), False, 1, None),
        ((10, 2), False, None, None),
        ((13, 4, 12), False, None, "match.needs_lead"),
        ((11, 4, 5), True, None, "match.needs_lead"),
        ((11, 4, 6), True, 1, None),
    ],
)
def test_a_lead_of_two_is_over_every_other_side(score, misere, winner, said):
    rules = ITALIANA.replace(lead=2, misere=misere)
    assert match_winner(score, rules) == winner
    assert getattr(verdict(score, rules, None), "key", None) == said


def test_all_the_coins_win_the_match_as_the_deal_ends_whatever_the_score():
    rules = ITALIANA.replace(all_coins="match", lead=2, target=999)
    match = play_lopsided(scopa.Match.start(rules, seed=1), favoured=1)
    *earlier, last = match.results
    assert (match.winner, last.outright_winner, match.moves) == (1, 1, ())
    assert set(cards(COINS)) <= set(last.piles[1])
    assert {result.outright_winner for result in earlier} <= {None}
    assert last.totals == score_piles(last.piles, last.sweeps, ITALIANA).totals
    assert match_winner((20, 3), rules.replace(target=11), outright=1) == 1
    text = scopa.records.to_text(scopa.records.Record(match))
    assert scopa.records.from_bytes(text.encode(), "file").match == match
