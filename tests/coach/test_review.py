"""Reviews of records, finished or not, and the drills."""

import random
from functools import reduce

import pytest

from scopa import Match, ScopaError, preset, records
from scopa.bots.analysis import solve
from scopa.coach import drills
from scopa.coach.advice import best_move, judge
from scopa.coach.review import review
from scopa.engine.deal import Deal
from scopa.engine.presets import PRESETS
from scopa.engine.view import View
from scopa.i18n import LANGUAGES
from tests.coach.positions import dealt, one_deal
from tests.command_line import run
from tests.strategies import play_at_random, with_hidden_cards_shuffled
from tests.web.clients import cards_in

pytestmark = pytest.mark.usefixtures("kernel")


@pytest.fixture
def saved(tmp_path):
    def save(match):
        records.save(match, tmp_path / "match.json")
        return tmp_path / "match.json"

    return save


def test_random_play_loses_far_more_than_expert_play():
    def lost(level):
        deals = [one_deal(seed=seed, level=level) for seed in range(4)]
        return sum(review(match, 0).points_lost_per_deal for match in deals) / len(deals)

    assert lost("random") > max(1, 3 * lost("expert"))


@pytest.mark.parametrize(("rules", "players"), [("famiglia", 2), ("a-perdere", 2), ("famiglia", 3)])
def test_skill_and_luck_add_up_to_the_result(rules, players):
    match = one_deal(rules, players, seed=5)
    reviews = [review(match, seat) for seat in range(players)]
    splits = [each.deals[0].split for each in reviews]
    others = sum(each.points_lost for each in reviews[1:]) / (players - 1)
    assert splits[0].skill == pytest.approx(others - reviews[0].points_lost)
    assert sum(each.skill for each in splits) == pytest.approx(0)
    totals = match.results[0].totals
    margin = totals[0] - sum(totals[1:]) / (players - 1)
    assert splits[0].skill + splits[0].luck == pytest.approx(
        -margin if match.rules.misere else margin
    )


def test_the_command_counts_every_decision_flagged_or_not(saved):
    found = run("review", saved(one_deal(seed=2)), "--seat", 1, "--json").json()
    (deal,) = found["deals"]
    losses = [each["loss"] for each in deal["decisions"]]
    assert len(losses) == 18
    assert found["points_lost_per_deal"] == pytest.approx(sum(losses), abs=0.01)
    assert any(each["loss"] and not each["flagged"] for each in deal["decisions"])
    assert all(each["loss"] == 0 for each in deal["decisions"] if each["forced"])


def test_the_command_splits_each_loss_and_gives_the_solved_line(saved):
    match = one_deal("escoba-espanola", seed=3)
    (deal,) = run("review", saved(match), "--seat", 0, "--json").json()["deals"]
    kinds, lines = [point.kind for point in match.results[0].points], 0
    for each in deal["decisions"]:
        position = match.deals[0].positions()[each["number"] - 1]
        is_best = each["move"] == each["best"]
        assert ("swings" in each, "line" in each) == (
            not is_best,
            not (is_best or position.rounds_left),
        )
        if not is_best:
            assert [*each["swings"]] == [*kinds, "other"]
            assert sum(each["swings"].values()) == pytest.approx(each["loss"], abs=1e-9)
        if "line" in each:
            totals = reduce(Deal.play, each["line"], position).result().totals
            assert totals[0] - totals[1] == max(solve(View.of(position, 0)).values())
            assert each["line"][0] == each["best"]
            lines += 1
    assert lines


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_command_tells_the_mistake_in_words(saved, language):
    moves = ("KC", "JC", "QS", "KHxKC", "7Hx3H+4S")
    match = dealt(preset("italiana"), "3H 4S", "7H KC QS", "KH 5C JC", *moves)
    ran = run("review", saved(match), "--lang", language, "--all")
    assert (ran.code, ran.err) == (0, "")
    assert {"en": "sweep", "es": "escoba"}.get(language, "scopa") in ran.out


def test_an_unfinished_deal_is_judged_without_its_hidden_cards(saved):
    match = play_at_random(Match.start("italiana", seed=6), random.Random(0), 14)
    ran = run("review", saved(match), "--seat", 1, "--json")
    assert ran.json()["points_lost_per_deal"] > 0
    assert ran.json()["skill"] is None
    assert not cards_in(ran.out) & set(match.view(None).unseen)
    other = with_hidden_cards_shuffled(match, 1, random.Random(1))
    assert run("review", saved(other), "--seat", 1, "--json").out == ran.out


def test_a_record_without_a_move_and_a_seat_that_is_not_there(saved):
    file = saved(Match.start(seed=1))
    assert run("review", file, "--seat", 0, "--json").json()["points_lost_per_deal"] == 0
    for seat in (2, -1):
        ran = run("review", file, "--seat", seat)
        assert (ran.code, ran.out) == (2, "")
        assert "match.json" in ran.err


@pytest.mark.parametrize("name", PRESETS)
def test_a_puzzle_has_one_best_move_and_a_hand_that_counting_reveals(name):
    seed, at = drills.find_puzzle(preset(name), 7)
    deal = drills.positions(preset(name), seed)[at]
    view = View.of(deal, deal.turn)
    if view.seating.players > 2:
        assert all(judge(view, move).fault for move in view.moves if move != best_move(view))
        return
    assert {*view.unseen, *view.shown[1 - deal.turn]} == {*deal.hands[1 - deal.turn]}
    best, second, *_ = sorted(solve(view).values(), reverse=True)
    assert best > second


def test_a_drills_table_stays_small_even_when_nobody_wants_a_card():
    rules = preset("a-perdere").replace(must_capture="never")
    assert max(len(deal.table) for deal in drills.positions(rules, 0)) <= 13


def test_rules_without_a_puzzle_say_so(monkeypatch):
    monkeypatch.setattr(drills, "solve", lambda view: dict.fromkeys(view.moves, 0))
    with pytest.raises(ScopaError, match="no last round with one best move"):
        drills.find_puzzle(preset(), 0)


@pytest.mark.parametrize("name", ["famiglia", "adecec", "escoba"])
def test_the_memory_drill_asks_what_is_in_the_stock_or_the_other_hand(name):
    shown, questions = drills.memory_drill(preset(name), 3, 0.5)
    last = shown[-1]
    hidden = {*last.hands[1], *last.setup.deck[-2 * sum(last.rounds_left) :]}
    assert [set(each.out) for each in questions] == [set(each.among) & hidden for each in questions]
    assert [len(each.among) for each in questions] == [4, 4, preset(name).pack // 4]
