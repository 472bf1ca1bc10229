import os
import subprocess
import sys
from pathlib import Path

import pytest

import scopa
from scopa import Match, ScopaError, bots
from tests.command_line import run

HERE = "tests.bots.test_registry"


class Unseeded:
    def choose(self, view):
        return view.moves[0]


class Seeded(Unseeded):
    def __init__(self, seed):
        self.seed = seed


def broken():
    raise RuntimeError("no cards")


@pytest.mark.parametrize(
    "name", ["ismcts:10000", "ISMCTS: 10 000", "ismcts:10,000", "ismcts:10_000"]
)
def test_a_budget_as_people_write_it(name):
    assert bots.create(name).budget == 10_000


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("ismcts:0", "from 1 to"),
        ("expert:-5", "from 1 to"),
        ("expert:1.5", "from 1 to"),
        ("expert:", "from 1 to"),
        ("ismcts:" + "9" * 5000, "from 1 to"),
        ("greedy:100", "takes no budget"),
        ("expret", "Did you mean expert"),
        ("", "Choose from random"),
        ("no_such_module:Bot", "ModuleNotFoundError"),
        (f"{HERE}:Missing", "no attribute 'Missing'"),
        (f"{HERE}:broken", "RuntimeError: no cards"),
        (f"{HERE}:HERE", "not callable"),
        ("builtins:object", "no method choose"),
    ],
    ids=lambda text: text[:40],
)
def test_a_bad_name_is_refused_with_its_cause(name, cause):
    with pytest.raises(ScopaError, match=cause):
        bots.create(name)


def test_an_outside_bot_gets_the_seed_if_it_takes_one():
    assert bots.create(f"{HERE}:Seeded", seed=7).seed == 7
    view = Match.start(seed=1).view(0)
    assert bots.create(f"{HERE}:Unseeded", seed=7).choose(view) == view.moves[0]


def test_plain_bots_import_neither_numba_nor_numpy():
    program = """
import sys, scopa
from scopa.bots import analysis, levels, live
from scopa import cli
match = scopa.Match.start("corsa", seed=1)
made = [scopa.bots.create(name) for name in scopa.bots.names()]
live.warm_up("greedy", match.rules)
live.live_bot("greedy", 1).choose(match.view(0))
levels.champion_knows(scopa.preset(), match.seating)
cli.run(["--help"])
sys.exit(", ".join({"numba", "numpy"} & set(sys.modules)) or 0)
"""
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr


def test_bots_and_the_kernel_import_with_the_standard_library_alone():
    program = "import scopa.bots.analysis, scopa.bots.levels, scopa.kernel"
    source = {"PYTHONPATH": str(Path(scopa.__file__).parents[1])}
    subprocess.run([sys.executable, "-S", "-c", program], env=os.environ | source, check=True)


def test_bench_times_both_engines():
    speeds = run("bench", "--seconds", 0.01, "--json").json()
    kernel, engine = speeds["kernel_deals_per_second"], speeds["engine_deals_per_second"]
    assert speeds["ratio"] == pytest.approx(kernel / engine)
    assert "deals a second" in run("bench", "--seconds", 0.01).out
