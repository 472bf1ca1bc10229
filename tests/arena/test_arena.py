import re
import statistics
import subprocess
import sys
from pathlib import Path

import pytest

import scopa
from scopa import records
from scopa.arena.games import Duel
from scopa.arena.outcomes import Outcome
from scopa.arena.tally import Tally
from scopa.engine.seating import Seating
from tests.arena import odd_bots
from tests.command_line import SCOPA, run

ODD = odd_bots.__name__


def arena(*arguments):
    result = run("arena", *arguments, "--json").json()
    return {key: value for key, value in result.items() if "seconds" not in key}


def tally(margins, wins):
    duel = Duel(("a", "b"), scopa.preset(), Seating())
    outcomes = [Outcome(m, 2, w, ()) for m, w in zip(margins, wins, strict=True)]
    return Tally(duel, dict(enumerate(outcomes)))


def test_the_result_depends_on_the_seed_and_not_on_the_workers():
    duel = ("greedy", "random", "--pairs", 23, "--players", 3)
    alone = arena(*duel, "--seed", 4, "--workers", 1)
    assert alone == arena(*duel, "--seed", 4, "--workers", 3)
    assert alone["margin"] != arena(*duel, "--seed", 5, "--workers", 1)["margin"]
    assert alone["deals"] == 69


def test_playing_every_seat_cancels_the_luck_of_the_deck():
    first_move = f"{ODD}:Martyr"
    result = arena(first_move, first_move, "--pairs", 5, "--workers", 1, "--matches")
    assert (result["margin"], result["interval"], result["matches_won"]) == (0, [0, 0], 0.5)


def test_the_interval_is_students_over_decks():
    margins = [4, -2, 0, 6, 1, 3, -5, 2, 2, 7]
    mean, (low, high) = tally(margins, [0] * 10).margin()
    reach = 2.262 * statistics.stdev(margins) / 2 / 10**0.5
    assert (mean, low, high) == pytest.approx((0.9, 0.9 - reach, 0.9 + reach), abs=0.005)
    assert tally([4], [0]).margin() == (2, None)


def test_winning_every_match_of_a_few_is_not_certainty():
    share, (low, high) = tally([0] * 10, [2] * 10).matches_won()
    assert (share, low, high) == pytest.approx((1, 0.722, 1), abs=0.001)


@pytest.mark.parametrize(
    "game", [("--matches",), ("--players", 3), ("--rules", "scopone"), ("--rules", "a-perdere")]
)
def test_the_saved_games_bear_out_the_split_by_dealer(tmp_path, game):
    result = arena("greedy", "random", "--pairs", 6, "--workers", 1, "--save", tmp_path, *game)
    counts = {
        key: dict.fromkeys(("wins", "ties", "losses"), 0) for key in ("dealing", "not_dealing")
    }
    for file in tmp_path.glob("deck-*.json"):
        record, side = records.read(file), int(file.stem[-1])
        match, sign = record.match, -1 if result["lower_is_better"] else 1
        assert record.players[side].bot == "greedy"
        for number, sheet in enumerate(match.results):
            points = [sign * total for total in sheet.totals]
            lead = points.pop(side) - max(points)
            dealt = match.seating.side(number - 1) == side
            ending = "wins" if lead > 0 else "losses" if lead else "ties"
            counts["dealing" if dealt else "not_dealing"][ending] += 1
    assert counts == {key: result[key] for key in counts}
    assert sum(sum(each.values()) for each in counts.values()) == result["deals"]


def test_saved_games_are_never_overwritten(tmp_path):
    flags = ("--pairs", 2, "--workers", 1, "--save", tmp_path / "games")
    assert run("arena", "greedy", "random", "novice", *flags).code == 0
    saved = {file: file.read_bytes() for file in (tmp_path / "games").iterdir()}
    again = run("arena", "random", "random", *flags)
    assert (len(saved), again.code, "already holds" in again.err) == (12, 2, True)
    assert saved == {file: file.read_bytes() for file in (tmp_path / "games").iterdir()}


@pytest.mark.parametrize(("bot", "cause"), [("Crasher", "ZeroDivisionError"), ("Cheat", "illegal")])
def test_a_failing_bot_is_named_with_a_record_that_reproduces_it(bot, cause):
    ran = run("arena", "random", f"{ODD}:{bot}", "--pairs", 3, "--workers", 1)
    assert ran.code == 2
    assert re.search(f"{bot} failed.*{cause}", ran.err)
    match = records.load(ran.err.split()[-1])
    with pytest.raises((ZeroDivisionError, scopa.IllegalMoveError)):
        match.play(getattr(odd_bots, bot)().choose(match.view(match.turn)))


def test_a_worker_that_dies_is_reported(tmp_path, monkeypatch):
    monkeypatch.setenv("MARTYR_GRAVE", str(tmp_path / "grave"))
    monkeypatch.setattr(odd_bots.Martyr, "moves", 1000)  # This process is past the danger.
    ran = run("arena", f"{ODD}:Martyr", "random", "--pairs", 40, "--workers", 2)
    assert (ran.code, "worker process died" in ran.err) == (2, True)


@pytest.mark.skipif(sys.platform != "linux", reason="It needs /dev/full.")
@pytest.mark.parametrize("flags", [(), ("--json",)], ids=str)
def test_output_to_a_full_disk_is_one_line(flags):
    command = [*SCOPA, "arena", "random", "random", "--pairs", "1", "--workers", "1", *flags]
    with Path("/dev/full").open("w") as full:
        ran = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    said = "The command could not finish: No space left on device.\n"
    assert (ran.returncode, ran.stderr) == (2, said)


def test_ctrl_c_prints_what_there_is():
    ran = run("arena", f"{ODD}:Interrupter", "random", "--pairs", 99, "--workers", 1)
    assert (ran.code, ran.err) == (130, "Stopped after 10 of 99 decks.\n")
    assert "points a deal (95% interval" in ran.out
