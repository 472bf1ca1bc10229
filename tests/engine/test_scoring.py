import pytest

import scopa
from scopa.engine.scoring import match_winner, score_piles
from tests.engine.positions import FAMIGLIA, ITALIANA, cards


def point(kind, *piles, rules=FAMIGLIA):
    return score_piles([cards(pile) for pile in piles], [0] * len(piles), rules).point(kind)


def test_twenty_cards_and_five_diamonds_each_score_for_nobody():
    result = score_piles([FAMIGLIA.cards[:20], FAMIGLIA.cards[20:]], [0, 0], FAMIGLIA)
    assert (result.point("cards").counts, result.point("cards").winners) == ((20, 20), ())
    assert (result.point("coins").counts, result.point("coins").winners) == ((5, 5), ())


def test_the_primiera_shows_each_step_and_what_was_cancelled():
    primiera = point("primiera", "7H 7S 6H 6D AC", "7D 7C 6S 6C AD", "AH AS")
    assert [(step.rank, step.contenders, step.counts) for step in primiera.steps] == [
        ("7", (0, 1, 2), (2, 2, 0)),
        ("6", (0, 1), (1, 1, 0)),
        ("A", (0, 1), (1, 0, 0)),
    ]
    assert primiera.steps[1].cancelled == (cards("6H"), cards("6C"), ())
    assert primiera.steps[2].cancelled == ((), cards("AD"), ())
    assert primiera.winners == (0,)


@pytest.mark.parametrize(("cancel", "winners"), [("seven", (0,)), ("higher", ()), ("none", (0,))])
def test_a_six_cancels_its_ace_only_with_higher(cancel, winners):
    rules = FAMIGLIA.replace(primiera_cancel=cancel)
    assert point("primiera", "6H AH", "6S", rules=rules).winners == winners


@pytest.mark.parametrize(("all_suits", "winners"), [(True, (1,)), (False, (0,))])
def test_a_primiera_by_points_may_need_all_suits(all_suits, winners):
    rules = ITALIANA.replace(primiera_all_suits=all_suits)
    primiera = point("primiera", "7D 7H 7S", "KD KH KS KC", rules=rules)
    assert (primiera.counts, primiera.winners) == ((63, 40), winners)


def test_a_napola_runs_until_its_first_gap():
    napola = point("napola", "AD 2D 3D 4D 6D", "5D", rules=FAMIGLIA.replace(napola=True))
    assert (napola.awards, napola.cards[0]) == ((4, 0), cards("AD 2D 3D 4D"))


@pytest.mark.parametrize(
    ("score", "misere", "winner"),
    [
        ((11, 11), False, None),
        ((10, 3), False, None),
        ((11, 12), False, 1),
        ((11, 4, 4), True, None),
        ((11, 11, 4), True, 2),
    ],
)
def test_a_match_needs_the_target_and_a_sole_leader(score, misere, winner):
    assert match_winner(score, FAMIGLIA.replace(misere=misere)) == winner


def first_moves(match, deals):
    while len(match.results) < deals and match.winner is None:
        match = match.play(match.moves[0])
    return match


def test_a_shared_lead_past_the_target_plays_another_deal():
    played = (
        first_moves(scopa.Match.start(FAMIGLIA.replace(target=1), seed=n), 1) for n in range(99)
    )
    tied = next(match for match in played if match.score[0] == match.score[1] > 0)
    assert tied.winner is None
    assert len(tied.view(0).hand) == 3


def test_the_lead_moves_on_and_points_add_up():
    match = first_moves(scopa.Match.start(FAMIGLIA.replace(target=99), players=3, seed=1), 1)
    assert (match.turn, match.view(1).dealer) == (1, 0)
    assert match.view(1).hand == cards(" ".join(match.deal.setup.deck[4:7]))
    match = first_moves(match, 2)
    first, second = (result.totals for result in match.results)
    assert match.score == tuple(a + b for a, b in zip(first, second, strict=True))


def test_nothing_is_played_after_the_match():
    with pytest.raises(scopa.IllegalMoveError, match="match is over"):
        first_moves(scopa.Match.start(seed=1), 99).play("7D")
