"""When things go wrong."""

import itertools

import pytest

from scopa.contests import Contest, ContestError, QueriedScoreError, UndoesMatchesError
from scopa.contests.events import Decided, Paired
from scopa.engine.errors import ScopaError
from tests.contests.days import by_strength, met, names, played_out, stage, win


def row(contest, name):
    return next(each for each in contest.standings if each.entrant == name)


def between(contest, *pair):
    return next(match for match in contest.matches if set(match.entrants) == set(pair))


@pytest.mark.parametrize(
    ("plan", "games", "query"),
    [
        ({}, [(11, 11)], "level"),
        ({}, [(9, 7)], "reached 11"),
        ({"lead": 2}, [(11, 10)], "two points clear"),
        ({"final_target": 21}, [(11, 3)], "reached 21"),
        ({"best_of": 3}, [(11, 3), (3, 11)], "two games"),
        ({"best_of": 3}, [(11, 3), (11, 3), (3, 11)], "two games"),
        ({"best_of": 3}, [(11, 3), (11, 3), (11, 3)], "two games"),
    ],
)
def test_a_score_that_ends_no_match_is_queried_and_can_be_kept(plan, games, query):
    contest = Contest.start(["A", "B"], "knockout", **plan)
    with pytest.raises(QueriedScoreError, match=query):
        contest.report(1, *games)
    assert contest.report(1, *games, winner="B").winner == "B"


def test_the_points_of_three_games_are_added_up():
    contest = Contest.start(["A", "B"], "round-robin", best_of=3)
    first, _ = contest.due[0].entrants
    best = contest.report(1, (11, 9), (0, 11), (12, 10)).standings[0]
    assert (best.entrant, best.wins, best.scored, best.conceded) == (first, 1, 23, 30)


@pytest.mark.parametrize(
    "score", [(11,), (11, 7, 3), (11, -1), (11.5, 7), ("11", "7"), "11-7", None]
)
def test_what_is_no_score_is_refused(score):
    with pytest.raises(ContestError, match="two whole numbers"):
        Contest.start(names(2), "swiss").report(1, score)


def test_a_result_is_entered_once():
    contest = Contest.start(names(4), "knockout").report(1, (11, 7))
    for number, why in ((1, "already has a result"), (99, "no match 99")):
        with pytest.raises(ContestError, match=why):
            contest.report(number, (7, 11))


@pytest.mark.parametrize(
    ("entrants", "plan", "why"),
    [
        (map(str, itertools.count()), {}, "at most 512"),
        (names(1), {"format": "swiss"}, "at least two"),
        (names(5), {}, "Pools need 6"),
        (names(8), {"format": "ladder"}, "no format"),
        (names(8), {"format": "swiss", "rounds": 0}, "from 1 to 7"),
        (names(8), {"format": "swiss", "consolation": True}, "Only pools"),
        (names(8), {"tables": 0}, "tables"),
        (names(8), {"final_target": 0}, "target"),
        ([*names(8), " \u200b"], {}, "needs a name"),
    ],
)
def test_a_contest_that_cannot_be_held_is_refused(entrants, plan, why):
    with pytest.raises(ScopaError, match=why):
        Contest.start(entrants, **plan)


def test_namesakes_are_told_apart():
    contest = Contest.start(["Marie", "marie ", "Marie (2)", "Ze\u0301", "Zé"], "round-robin")
    assert contest.entrants == ("Marie", "marie (3)", "Marie (2)", "Zé", "Zé (2)")
    assert contest.enter("MARIE").entrants[-1] == "MARIE (4)"
    assert contest.rename("Zé (2)", "Zélie").entrants[-1] == "Zélie"


def test_whoever_leaves_keeps_their_results_and_can_be_put_back():
    contest = Contest.start(names(4), "round-robin", seed=1)
    leaver = contest.due[0].entrants[0]
    contest = contest.report(contest.due[0].number, (11, 7)).withdraw(leaver)
    left = row(contest, leaver)
    assert (left.wins, left.played, left.scored, left.conceded) == (1, 3, 11, 7)
    assert sum(each.scored for each in contest.standings) == 18
    back = contest.put_back(leaver)
    assert row(back, leaver).played == 1
    assert all(match.games for match in played_out(back).matches)


def test_a_swiss_pairs_a_leaver_no_more_and_a_late_entrant_from_the_next_round():
    contest = Contest.start(names(8), "swiss", rounds=3, seed=1).withdraw("E0").enter("Late")
    assert row(contest, "Late").wins == 0
    contest = played_out(contest)
    assert (row(contest, "E0").played, row(contest, "Late").played) == (1, 2)


@pytest.mark.parametrize(("count", "format"), [(7, "pools"), (6, "knockout"), (8, "knockout")])
def test_a_late_entrant_finds_a_place_and_no_result_is_lost(count, format):
    contest = Contest.start(names(count), format, seed=1).report(1, (11, 2))
    contest = played_out(contest.enter("Late", confirm=True))
    assert contest.match(1).games == ((11, 2),) and row(contest, "Late").played
    with pytest.raises(ContestError, match="too late"):
        contest.enter("Later")


def test_a_correction_leaves_announced_pairings_alone():
    contest = Contest.start(names(8), "swiss", seed=1)
    contest = by_strength(contest, until=lambda contest: contest.due[0].round == 2)
    after = contest.correct(1, contest.match(1).games[0][::-1])
    assert after.due == contest.due and after.standings != contest.standings


def test_a_correction_in_a_pool_changes_only_the_place_of_whoever_now_goes_through():
    contest = by_strength(Contest.start(names(16), "pools", consolation=True, seed=1))
    first, second, third, _ = (each.entrant for each in contest.pools[0])
    top = between(contest, first, second)
    swapped = contest.correct(top.number, top.games[0][::-1])
    assert swapped.pools[0][0].entrant == second and swapped.is_over

    match = between(contest, second, third)
    with pytest.raises(UndoesMatchesError) as warning:
        contest.correct(match.number, match.games[0][::-1])
    after = contest.correct(match.number, match.games[0][::-1], confirm=True)
    assert met(m for m in after.due if m.stage == "knockout") > {third}
    assert met(m for m in after.due if m.stage == "consolation") > {second}
    assert len(warning.value.numbers) == 6  # Each one's path to a final.


def test_a_correction_in_a_knockout_undoes_what_followed_from_it():
    contest = by_strength(Contest.start(names(8), "knockout", seed=1))
    with pytest.raises(UndoesMatchesError, match="2 matches") as warning:
        contest.correct(1, contest.match(1).games[0][::-1])
    assert [str(contest.match(n).title) for n in warning.value.numbers] == ["Semi-final", "Final"]
    assert contest.correct(1, tuple(p + 1 for p in contest.match(1).games[0])).is_over


def test_the_third_of_a_pool_goes_through_for_someone_who_has_left():
    contest = Contest.start(names(8), "pools", seed=1, tables=1)
    contest = by_strength(contest, until=lambda contest: len(contest.state.results) == 11)
    contest = by_strength(contest.withdraw("E0"))
    assert len(met(stage(contest, "knockout")) - {"E0"}) == 4


def test_a_match_takes_the_table_that_has_just_been_left():
    contest = Contest.start(names(8), "knockout", tables=2, seed=1)
    contest = win(contest, 2, contest.match(2).entrants[0])
    assert [(match.number, match.table) for match in contest.due] == [(1, 1), (3, 2)]
    assert [match.table for match in contest.with_tables(3).due] == [1, 2, 3]


def test_a_replay_keeps_the_announced_pairings_and_refuses_impossible_ones():
    contest = Contest.start(names(4), "swiss", seed=1)
    odd = ((Paired(1, (3, 0), "swiss", 1), Paired(2, (2, 1), "swiss", 1)),)
    replayed = Contest.replay(contest.plan, contest.registered, odd)
    assert [match.entrants for match in replayed.matches] == [("E3", "E0"), ("E2", "E1")]
    for event in (
        Decided(1, 2),
        Decided(3, 0),
        Paired(3, (0, 4), "swiss", 2),
        Paired(3, (0, 1), "knockout", 1),
    ):
        with pytest.raises(ContestError, match="damaged"):
            Contest.replay(contest.plan, contest.registered, (*odd, (event,)))
