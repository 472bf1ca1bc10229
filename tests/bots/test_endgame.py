"""The last round for two is played perfectly."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scopa import Match, bots, preset
from scopa.bots.analysis import analyse, solve
from scopa.engine.scoring import match_winner
from tests.bots.positions import at_score, brute_force, in_last_round
from tests.strategies import any_rules, seeds


def margins(match):
    seat, sign = match.turn, -1 if match.rules.misere else 1
    return brute_force(match.deal, lambda totals: sign * (totals[seat] - totals[1 - seat]))


@settings(max_examples=100)
@given(any_rules, seeds, st.integers(0, 3))
def test_the_solver_equals_brute_force(rules, seed, plays):
    match = in_last_round(rules, seed, plays)
    while sum(map(len, match.deal.hands)) > (6 if len(match.deal.table) < 7 else 4):
        match = match.play(random.Random(seed).choice(match.moves))
    assert solve(match.view(match.turn)) == margins(match)


@pytest.mark.parametrize("name", ["expert", "champion"])
@pytest.mark.parametrize("rules", ["famiglia", "adecec", "a-perdere"])
def test_it_plays_the_best_move(name, rules):
    for seed in range(15):
        match = in_last_round(preset(rules), seed, plays=1 + seed % 2)
        values = margins(match)
        assert values[bots.create(name).choose(match.view(match.turn))] == max(values.values())


def test_it_gives_up_points_to_win_the_match():
    rules, parted = preset("italiana"), 0
    for seed in range(250):
        match = in_last_round(rules, seed)
        if len(set((points := solve(match.view(0))).values())) > 2:
            continue
        for score in ((10, 7), (7, 10), (9, 8)):

            def outcome(totals, score=score):
                winner = match_winner([score[0] + totals[0], score[1] + totals[1]], rules)
                return {0: 1, None: 0, 1: -1}[winner]

            outcomes = brute_force(match.deal, outcome)
            move = bots.create("expert").choose(at_score(match.view(0), *score))
            assert outcomes[move] == max(outcomes.values())
            best_by_points = [m for m in points if points[m] == max(points.values())]
            parted += any(outcomes[m] < outcomes[move] for m in best_by_points)
    assert parted


def test_an_exact_analysis_has_no_error_and_knows_who_wins():
    match = in_last_round(preset("famiglia").replace(target=1), seed=3)
    analysis, exact = analyse(match.view(0)), margins(match)
    assert analysis.exact
    for value in analysis.values:
        assert value.points == exact[value.move]
        assert value.points_error == value.loss_error == value.win_error == 0
        assert value.win == pytest.approx(0.5 if not value.points else int(value.points > 0))


def test_there_is_nothing_to_solve_while_a_hand_is_unknown():
    assert solve(Match.start(seed=1).view(0)) is None
    assert solve(Match.start("scopone", 4, 2, seed=1).view(0)) is None


def test_a_round_too_large_to_solve_is_searched_instead():
    match = in_last_round(preset("scopone").replace(must_capture="never"), seed=1)
    assert solve(match.view(0)) is None
    assert bots.create("expert:30").choose(match.view(0)) in match.moves
