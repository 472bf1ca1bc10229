"""How each format draws and ranks."""

import random
import subprocess
import sys
from collections import Counter
from itertools import combinations

import pytest

from scopa.contests import Contest, ContestError, brackets
from scopa.contests.suggestion import forecast, suggest
from scopa.site.networkx_part import copy_networkx
from tests.contests.days import a_score, by_strength, met, names, played_out, stage, win


def pairings_of(entrants, barred):
    if not entrants:
        yield []
        return
    first, *others = entrants
    for other in others:
        if frozenset((first, other)) not in barred:
            rest = [each for each in others if each != other]
            yield from ([(first, other), *more] for more in pairings_of(rest, barred))


def with_scores(scores, **plan):
    """A round robin in which `scores` gives each match, as "AB": (A's points, B's)."""
    contest = Contest.start(sorted(set("".join(scores))), "round-robin", seed=1, **plan)
    for match in contest.matches:
        pair = "".join(match.entrants)
        contest = contest.report(match.number, scores.get(pair) or scores[pair[::-1]][::-1])
    return [(row.entrant, row.decided_by) for row in contest.standings]


@pytest.mark.parametrize("count", range(2, 15))
def test_a_swiss_can_play_every_round_that_there_is(count):
    most = count - 1 + count % 2
    contest = played_out(Contest.start(names(count), "swiss", rounds=most, seed=count), count)
    assert len({frozenset(m.entrants) for m in contest.matches}) == count * (count - 1) // 2
    assert {row.byes for row in contest.standings} == {count % 2}
    assert not contest.at_impasse
    with pytest.raises(ContestError, match="without meeting twice"):
        Contest.start(names(count), "swiss", rounds=most + 1)


@pytest.mark.parametrize("count", [5, 6, 7, 8, 9, 10])
def test_no_swiss_pairing_is_closer_and_no_lower_entrant_could_have_the_bye(count):
    for seed in range(6):
        luck = random.Random(seed)
        contest = Contest.start(names(count), "swiss", rounds=(count + 1) // 2, seed=seed)
        while True:
            for match in contest.due:
                contest = contest.report(match.number, a_score(luck))
            if contest.is_over:
                break
            # The round's last result and the next round are one step.
            steps = (*contest.steps[:-1], contest.steps[-1][:1])
            before = Contest.replay(contest.plan, contest.registered, steps)
            wins = {row.entrant: row.wins for row in before.standings}
            barred = {frozenset(match.entrants) for match in before.matches}
            playing = sorted(met(contest.due))

            def gaps(pairs, wins=wins):
                return sum((wins[a] - wins[b]) ** 2 for a, b in pairs)

            assert gaps(m.entrants for m in contest.due) == min(
                map(gaps, pairings_of(playing, barred))
            )
            for row in reversed(before.standings if count % 2 else ()):
                others = [name for name in wins if name != row.entrant]
                if not row.byes and any(pairings_of(others, barred)):
                    assert row.entrant not in playing
                    break


@pytest.mark.parametrize("seed", range(8))
def test_a_swiss_looks_ahead_after_withdrawals(seed):
    """Six are left, and the trap is two triangles: each has two more to meet, and no round fits."""
    contest = Contest.start(names(8), "swiss", rounds=5, seed=seed)
    contest = contest.withdraw(contest.due[0].entrants[0]).withdraw(contest.due[0].entrants[1])
    contest = played_out(contest, seed)
    assert not contest.at_impasse and len(stage(contest, "swiss")) == 4 + 4 * 3


def test_with_no_pairing_left_the_organiser_chooses():
    contest = Contest.start(names(4), "swiss", rounds=3, seed=1)
    staying, leaving = contest.due
    contest = contest.withdraw(leaving.entrants[0]).withdraw(leaving.entrants[1])
    contest = contest.report(staying.number, (11, 3))
    assert contest.at_impasse and contest.winner is None and not contest.due
    assert [set(match.entrants) for match in contest.allow_rematch().due] == [set(staying.entrants)]
    assert contest.end().winner == staying.entrants[0] and not contest.end().at_impasse


@pytest.mark.parametrize("count", [*range(6, 40), 128, 130])
def test_pool_mates_can_meet_again_only_in_the_final(count):
    contest = Contest.start(names(count), "pools", consolation=True, seed=count)
    contest = by_strength(contest, until=lambda contest: contest.state.brackets)
    slots = contest.state.brackets["knockout"].slots
    top = {contest.entrants[each] for each in slots[: len(slots) // 2] if each is not None}
    assert all((a.entrant in top) != (b.entrant in top) for a, b, *_ in contest.pools)
    rested = {contest.entrants[each] for each in brackets.byes(slots)}
    winners = {pool[0].entrant for pool in contest.pools}
    assert rested <= winners or winners <= rested
    if len(winners) > 2:
        mates = {
            frozenset((a.entrant, b.entrant)) for p in contest.pools for a, b in combinations(p, 2)
        }
        first = [m for m in stage(contest, "consolation") if m.round == 1]
        assert not mates & {frozenset(match.entrants) for match in first}


@pytest.mark.parametrize(
    ("count", "size", "pools"),
    [
        (6, 4, {3: 2}),
        (7, 4, {3: 1, 4: 1}),
        (22, 4, {3: 2, 4: 4}),
        (11, 5, {3: 1, 4: 2}),
        (8, 3, {4: 2}),
    ],
)
def test_pools_are_as_even_as_can_be(count, size, pools):
    assert Counter(map(len, Contest.start(names(count), pool_size=size).pools)) == pools


@pytest.mark.parametrize("count", [2, 3, 5, 6, 22, 33])
def test_byes_fill_a_knockouts_first_round(count):
    contest = played_out(Contest.start(names(count), "knockout", seed=2))
    assert sum(row.byes for row in contest.standings) == 2 ** (count - 1).bit_length() - count
    assert len(contest.matches) == count - 1


def test_whoever_loses_after_a_bye_is_consoled():
    contest = Contest.start(names(6), "knockout", consolation=True, seed=3)
    rested = {row.entrant for row in contest.standings if row.byes}
    while not stage(contest, "consolation"):
        match = contest.due[0]
        contest = win(contest, match.number, min(match.entrants, key=rested.__contains__))
    assert rested < met(stage(contest, "consolation"))


def test_the_table_says_which_step_decided():
    scores = {
        "AB": (11, 10),
        "AC": (11, 10),
        "AD": (0, 11),
        "BC": (11, 0),
        "BD": (11, 0),
        "CD": (11, 9),
    }
    assert with_scores(scores) == [(name, "among_tied") for name in "ABCD"]
    circle = {"AB": (11, 5), "BC": (11, 9), "CA": (11, 10)}
    assert with_scores(circle) == [("A", "difference"), ("C", "difference"), ("B", "difference")]
    level = {"AB": (13, 11), "BC": (12, 10), "CA": (11, 9)}
    assert with_scores(level) == [("B", "points"), ("A", "points"), ("C", "points")]
    assert {by for _, by in with_scores(dict.fromkeys(circle, (11, 5)))} == {"lot"}


def test_under_misere_fewer_points_win_and_rank_higher():
    circle = {"AB": (5, 11), "BC": (9, 11), "CA": (10, 11)}
    assert [name for name, _ in with_scores(circle, misere=True)] == ["A", "C", "B"]
    assert [name for name, _ in with_scores({"AB": (21, 4)}, rules="a-perdere")] == ["B", "A"]


def test_a_swiss_ranks_by_the_opponents_wins_before_the_points():
    rows = played_out(Contest.start(names(16), "swiss", seed=5)).standings
    keys = [(row.wins, row.opponents_wins, row.scored - row.conceded) for row in rows]
    assert keys == sorted(keys, reverse=True) != sorted(keys, key=lambda k: (-k[0], -k[2]))


def test_the_seed_alone_makes_the_draw():
    first, again, other = (Contest.start(names(22), seed=seed) for seed in (1, 1, 2))
    assert first == again and first.due != other.due


@pytest.mark.parametrize("count", [7, 12, 22, 37])
@pytest.mark.parametrize("tables", [3, 20])
def test_the_forecast_is_near_a_day_of_longer_and_shorter_matches(count, tables):
    for each in suggest(count, tables, minutes=360, a_match=25):
        plan = {"consolation": each.consolation, "rounds": each.rounds, "tables": tables}
        contest = Contest.start(names(count), each.format, seed=1, **plan)
        luck, now, ends = random.Random(1), 0, {}
        while not contest.is_over:
            ends = {m.number: ends.get(m.number) or now + luck.uniform(18, 30) for m in contest.due}
            now = ends[number := min(ends, key=ends.get)]
            contest = contest.report(number, a_score(luck))
        played = [row.played for row in contest.standings]
        assert each.fewest <= min(played) and max(played) <= each.most + 1, each
        assert each.minutes == pytest.approx(now, rel=0.3), each


def test_the_suggestion_fits_the_hours():
    def best(entrants, tables, minutes):
        found = suggest(entrants, tables, minutes, a_match=25)[0]
        return found.format, found.consolation, found.minutes <= minutes

    assert best(22, 11, 360) == ("pools", True, True)
    assert best(22, 11, 150) == ("swiss", False, True)
    assert best(22, 4, 180) == ("knockout", False, True)
    assert best(5, 2, 180) == ("round-robin", False, True)
    assert best(128, 2, 60) == ("knockout", False, False)
    assert forecast(22, 11, 25, "pools", consolation=True)[3:] == (3, 7, 50, 175)


def test_the_part_of_networkx_that_a_device_has_can_pair(tmp_path):
    copy_networkx(tmp_path)
    script = (
        "import networkx; from scopa.contests.matching import cheapest_pairing as pair;"
        "print(hasattr(networkx, 'DiGraph'), pair({(0, 1): 5, (2, 3): 5, (1, 2): 0}, 4))"
    )
    said = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True
    )
    assert said.stdout.strip() == "False [(0, 1), (2, 3)]", said.stderr
