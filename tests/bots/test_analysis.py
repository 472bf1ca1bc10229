import random
import statistics

import pytest
from hypothesis import given

from scopa import Match, ScopaError, preset, records
from scopa.bots.analysis import analyse
from tests.bots.positions import at_score, crowded, stacked
from tests.command_line import run
from tests.strategies import matches, play_at_random, with_hidden_cards_shuffled


@given(matches(most_moves=50))
def test_every_move_is_valued_from_the_view_alone(match):
    if not match.moves:
        return
    analysis = analyse(match.view(match.turn), seed=3, effort=10)
    assert sorted(value.move for value in analysis.values) == sorted(match.moves)
    assert analysis.best.loss == analysis.best.loss_error == 0
    for value in analysis.values:
        assert value.loss == pytest.approx(analysis.best.points - value.points)
        assert 0 <= value.win <= 1
        assert min(value.points_error, value.loss_error, value.win_error, value.win_loss) >= 0
    other = with_hidden_cards_shuffled(match, match.turn, random.Random(0))
    assert analyse(other.view(match.turn), seed=3, effort=10) == analysis


@pytest.mark.parametrize("plays", [0, 9])
def test_the_errors_are_the_spread_between_seeds(plays):
    match = play_at_random(Match.start("italiana", seed=4), random.Random(4), plays)
    analyses = [analyse(match.view(match.turn), seed, effort=150) for seed in range(80)]
    values = [analysis.of(analyses[0].values[-1].move) for analysis in analyses]
    for figure in ("points", "loss", "win"):
        spread = statistics.stdev(getattr(value, figure) for value in values)
        claimed = statistics.fmean(getattr(value, f"{figure}_error") for value in values)
        assert 0.7 < spread / claimed < 1.4


def test_passing_up_a_sweep_with_the_settebello_loses_over_a_point():
    view = stacked(preset("italiana").replace(table_size=2), "3H 4S", "7D KC QH").view(0)
    analysis = analyse(view)
    assert str(analysis.best.move) == "7Dx3H+4S"
    assert analysis.of("KC").loss > 1
    with pytest.raises(ScopaError):
        analysis.of("KD")


@pytest.mark.parametrize("misere", [False, True])
def test_the_chance_of_winning_follows_the_score(misere):
    view = Match.start(preset("italiana").replace(misere=misere), seed=1).view(0)
    behind, level, ahead = (analyse(at_score(view, *s)).best.win for s in ((2, 9), (0, 0), (9, 2)))
    assert 0.3 < level < 0.7
    assert (ahead if misere else behind) < 0.15
    assert (behind if misere else ahead) > 0.85


def test_a_crowded_table_gets_every_move_valued():
    match = crowded()
    assert len(analyse(match.view(0)).values) == len(match.moves)


@pytest.fixture
def record(tmp_path):
    match = play_at_random(Match.start("italiana", seed=6), random.Random(6), 40)
    records.save(match, tmp_path / "match.json")
    return match, tmp_path / "match.json"


def test_the_command_values_the_move_to_come(record):
    match, file = record
    shown = run("analyse", file, "--effort", 50, "--json").json()
    assert (shown["deal"], shown["move"], shown["played"]) == (2, 5, None)
    expected = analyse(match.view(match.turn), 0, 50)
    assert [(m["move"], m["points"]) for m in shown["moves"]] == [
        (str(value.move), value.points) for value in expected.values
    ]


def test_the_command_marks_the_move_that_was_played(record):
    ran = run("analyse", record[1], "--deal", 1, "--move", 32)
    assert ran.out.count("(played)") == 1
    assert "exact" in ran.out
    assert "±" in run("analyse", record[1], "--deal", 1, "--effort", 20).out


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--deal", 3), "no deal 3: choose from 1 to 2"),
        (("--deal", 0), "no deal 0"),
        (("--move", 6), "no move 6: choose from 1 to 5"),
        (("--deal", 1, "--move", 37), "choose from 1 to 36"),
    ],
)
def test_the_command_names_a_position_that_is_not_there(record, flags, cause):
    ran = run("analyse", record[1], *flags)
    assert (ran.code, cause in ran.err, record[1].name in ran.err) == (2, True, True)
