"""Bots at a table: they never keep people waiting."""

import itertools
import subprocess
import sys
import time

import pytest
from filelock import FileLock

from scopa import Match, ScopaError, bots
from scopa.bots import base, compiling, levels, live, warmup
from scopa.kernel import Search, Tree

VIEWS = [Match.start("corsa", seed=seed).view(0) for seed in range(12)]


def choices(bot):
    return [bot.choose(view) for view in VIEWS]


def test_the_levels_are_a_ladder_of_characters():
    assert levels.levels() == ("novice", "greedy", "ismcts", "expert", "champion")
    assert levels.DEFAULT_LEVEL in levels.levels()
    assert tuple(levels.CHARACTERS) == bots.names()


def test_every_bot_at_a_table_has_a_name_of_its_own():
    named = [name for level in bots.names() for name in levels.bot_names([level] * 6)]
    assert len(set(named)) == 6 * len(bots.names())
    seated = [None, "greedy", "ismcts:50", "greedy", "ismcts", "mine:Bot"]
    assert levels.bot_names(seated) == [
        None,
        "Birbante",
        "Smaliziatu",
        "Lella",
        "Livia",
        "Bot",
    ]


@pytest.mark.parametrize("name", ["os:getcwd", "tests.bots.test_registry:Unseeded"])
def test_a_table_cannot_be_made_to_run_other_code(name):
    with pytest.raises(ScopaError, match="no bot"):
        live.live_bot(name, 1)


@pytest.mark.parametrize("name", ["ismcts", "expert", "champion"])
def test_it_says_that_it_plays_as_greedy_until_the_kernel_is_ready(name, monkeypatch):
    assert warmup.wait(600)
    bot = live.live_bot(name, 1)
    monkeypatch.setattr(base.time, "monotonic", lambda: 0.0)
    assert choices(bot) == choices(bots.create(name, 1)) != choices(bots.create("greedy", 1))
    game = VIEWS[0].rules, VIEWS[0].seating
    assert live.handicap(name, *game) is None
    monkeypatch.setattr(warmup._warmup, "stage", warmup._Stage.SLOW)
    assert choices(bot) == choices(bots.create("greedy", 1))
    assert live.handicap(name, *game).key == "bot.warming_up"
    assert live.handicap("greedy", *game) is None


@pytest.mark.parametrize(
    ("name", "worker", "step"), [("ismcts", Tree, "grow"), ("expert", Search, "sample")]
)
def test_it_stops_before_its_time_is_up(name, worker, step, monkeypatch):
    assert warmup.wait(600)
    steps, usual = [], getattr(worker, step)
    monkeypatch.setattr(worker, step, lambda *given: steps.append(1) or usual(*given))
    monkeypatch.setattr(base.time, "monotonic", lambda: 0.1 * len(steps))
    longest = {}
    for seconds, view in itertools.product((0.15, 0.45, 60), VIEWS):
        steps.clear()
        assert live.live_bot(f"{name}:100000", 1, seconds).choose(view) in view.moves
        longest[seconds] = max(longest.get(seconds, 0), 0.1 * len(steps))
    assert longest[0.15] < 0.15 < longest[0.45] < 0.45 < longest[60] < 1


def test_a_compiler_that_hangs_is_ended_and_the_work_done_here(tmp_path, monkeypatch):
    loaded = []
    monkeypatch.setattr(compiling, "_compile_for", lambda _: time.sleep(600))
    monkeypatch.setattr(compiling, "_MOST_SECONDS", 0.1)
    monkeypatch.setattr(compiling, "cache_folder", lambda: tmp_path)
    monkeypatch.setattr(warmup, "load_for_play", lambda: loaded.append(True))
    monkeypatch.setattr(warmup, "_warmup", warmup._Warmup())
    assert (warmup.wait(120), loaded) == (True, [True])


def test_a_cold_start_compiles_in_a_process_that_does_not_outlive_ours(tmp_path):
    program = """
import os, sys, time
import scopa
from scopa.bots import live
from scopa.kernel import cache_folder
os.environ["NUMBA_CACHE_DIR"] = sys.argv[1]
view = scopa.Match.start("corsa", seed=1).view(0)
assert live.live_bot("champion", 1).choose(view) in view.moves
while len(list(cache_folder().iterdir())) < 2:  # The compiler holds its lock, and has begun.
    time.sleep(0.05)
assert "numba" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program, tmp_path], check=True, timeout=120)
    (folder,) = tmp_path.glob("kernel-*")
    with FileLock(folder / "lock", timeout=120):
        assert not (folder / "complete").exists()


def test_once_warm_nothing_is_left_to_compile():
    assert warmup.wait(600)
    program = """
from numba.core import event
import scopa
from scopa.bots import analysis, warmup
with event.install_recorder("numba:compile") as compiled:
    assert warmup.wait(60)
    for rules, players in (("italiana", 2), ("scopone", 4)):
        match = scopa.Match.start(rules, players, seed=1)
        while not match.results:
            view = match.view(match.turn)
            analysis.analyse(view, effort=8)
            scopa.bots.create("ismcts:9").choose(view)
            match = match.play(scopa.bots.create("champion:9").choose(view))
assert not compiled.buffer
"""
    subprocess.run([sys.executable, "-c", program], check=True, timeout=120)
