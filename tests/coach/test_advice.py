"""Hints and judgements: true, to the point, and blind to hidden cards."""

import random
from collections import Counter

import pytest
from hypothesis import given, settings

from scopa import Match, Voice, preset
from scopa.bots.analysis import Analysis, MoveValue, analyse, solve
from scopa.coach import advice
from scopa.coach.advice import SMALLEST_MISTAKE, SURE, hint, judge
from scopa.coach.reasons import facts
from scopa.i18n import LANGUAGES, catalogue, to_json
from tests.coach.positions import dealt, one_deal
from tests.coach.truths import CLAIMS, After
from tests.lopsided import before_the_tenth_coin
from tests.strategies import SEATINGS, matches, random_rules, with_hidden_cards_shuffled
from tests.web.clients import cards_in

ITALIANA = preset("italiana")
pytestmark = pytest.mark.usefixtures("kernel")


def choices():
    """Yield a match, one of its legal moves and another, under all sorts of rules."""
    for seed in range(80):
        chance = random.Random(seed)
        rules, seating = random_rules(chance), chance.choice([SEATINGS[0]] * 6 + SEATINGS)
        match = Match.start(rules, seating.players, seating.teams, seed)
        while not match.results:
            if len(match.moves) > 1 and len(match.deal.table) < 10:
                yield match, *chance.sample(match.moves, 2)
            before, match = match, match.play(chance.choice(match.moves))
        if len(before.moves) > 1:
            yield before, before.moves[0], before.moves[-1]
    napola = dealt(preset("scopa-d-assi"), "AD 2D KS", "3D QC QS", "2C 5C JC")
    yield napola, *napola.moves[:2]
    tenth = before_the_tenth_coin(5903, 31, ITALIANA.replace(all_coins="match")).play("2H")
    yield tenth, tenth.moves[1], tenth.moves[0]


def test_every_fact_is_true_of_its_position():
    told = set()
    for match, move, rival in choices():
        view, after = match.view(match.turn), After(match, move)
        for _, _, words in facts(view, move, rival):
            assert CLAIMS[words.key](after, **words.params), (view, move, str(words))
            assert not cards_in(to_json(words)) & set(view.unseen)
            assert all(Voice(language).tell(words) for language in LANGUAGES)
            told.add(words.key)
    assert told == CLAIMS.keys()


def test_no_sentence_goes_unchecked():
    about_the_search = {"why.forced", "why.no_matter", "why.match", "why.solved", "why.played_out"}
    assert {key for key in catalogue("en") if key.startswith("why.")} == {
        *CLAIMS,
        *about_the_search,
    }


def test_a_hints_reason_is_true_and_sets_it_apart_from_its_rival():
    kinds = set()
    for seed, name in enumerate(["italiana", "famiglia", "escoba", "a-perdere", "adecec", "corsa"]):
        match = Match.start(name, seed=seed)
        while not match.results:
            view = match.view(match.turn)
            move, reason, rival = hint(view)
            kinds.add(reason.key)
            if reason.key in CLAIMS:
                assert CLAIMS[reason.key](After(match, move), **reason.params)
                assert reason not in [fact.words for fact in facts(view, rival, move)]
            elif reason.key == "why.solved":
                assert solve(view)[move] - solve(view)[rival] == reason.params["count"]
            assert (reason.key == "why.forced") == (len(view.moves) == 1)
            match = match.play(move)
    assert len(kinds) >= 12


def test_leaving_the_tenth_coin_is_a_mistake_though_it_gains_a_point():
    view = before_the_tenth_coin(5903, 31, ITALIANA.replace(all_coins="match", target=21)).view(1)
    move, reason, _ = hint(view)
    assert (str(move), reason.key) == ("5Sx5D", "why.outright.stops")
    assert judge(view, move).fault is None
    left = judge(view, view.moves[0])
    assert (left.best, left.fault, left.win) == (move, "coins", 0)


def test_the_sixes_are_gone():
    cards = ("6S 6C KD KS AH 3C", "6D KH 2C 5S", "6H KC 7H 7S")
    match = dealt(ITALIANA.replace(hand_size=4), *cards, "6Dx6S", "6Hx6C", "KHxKD", "KCxKS")
    move, reason, _ = hint(match.view(0))
    assert (str(move), str(reason)) == (
        "2C",
        "This leaves 6 on the table, and all four sixes are gone.",
    )


def test_a_missed_sweep_is_flagged_and_a_forced_move_is_free():
    view = dealt(ITALIANA, "3H 4S", "7H KC QS", "2C 5C JC").view(0)
    missed = judge(view, view.moves[-1])
    assert (str(missed.best), missed.fault) == ("7Hx3H+4S", "missed_sweep")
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


def test_the_match_comes_before_points_and_following_the_hint_is_free(monkeypatch):
    view = dealt(ITALIANA, "AD 2D", "KH KS KC", "2C 5C JC").view(0)
    richest, safest = view.moves[:2]
    values = (
        MoveValue(richest, 1.0, 0, 0.0, 0, 0.5, 0, 0.4, 0),
        MoveValue(safest, 0.0, 0, 1.0, 0, 0.9, 0, 0.0, 0),
    )
    monkeypatch.setattr(advice, "analyse", lambda *_: Analysis(values, True, 0, "expert"))
    assert (hint(view).move, hint(view).reason.key) == (safest, "why.match")
    assert judge(view, safest).loss == judge(view, richest).loss == 0


def test_the_loss_is_measured_on_other_guesses_than_chose_the_best(monkeypatch):
    view = dealt(ITALIANA, "3H 4S", "7H KC QS", "2C 5C JC").view(0)
    seeds = []

    def spy(view, seed, effort):
        seeds.append(seed)
        return analyse(view, seed, effort)

    monkeypatch.setattr(advice, "analyse", spy)
    judge(view, view.moves[-1])
    assert len(set(seeds)) == 2


@pytest.mark.parametrize(("name", "guesses"), [("italiana", 600), ("scopone", 200)])
def test_a_long_hand_gets_fewer_guesses(name, guesses, monkeypatch):
    match, efforts = Match.start(name, seed=1), set()

    def spy(view, seed, effort):
        efforts.add(effort)
        return analyse(view, seed, 20)

    monkeypatch.setattr(advice, "EFFORT", 600)
    monkeypatch.setattr(advice, "analyse", spy)
    for move in match.moves[:2]:
        judge(match.view(match.turn), move)
    assert efforts == {guesses}


def test_a_flag_needs_a_loss_beyond_the_noise():
    deal = one_deal("italiana", seed=3).deals[0]
    match, flags = Match.start("italiana", seed=3), Counter()
    for play in deal.plays:
        found = judge(match.view(play.seat), play.move)
        beyond = found.loss >= max(SMALLEST_MISTAKE, SURE * found.error)
        assert (found.fault is not None, found.reason is not None) == (beyond, beyond)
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
