"""Bots that are programs."""

import json
import shlex
import shutil
import sys
from pathlib import Path

import psutil
import pytest

import scopa
from scopa import records
from scopa.arena import compare, programs
from tests.arena.test_arena import ODD, arena
from tests.command_line import run

COINS = Path(__file__).parents[2] / "examples/coins.js"
LOOP = """
import json, os, subprocess, sys, time
for number, line in enumerate(sys.stdin):
    asked = json.loads(line)
    {}
    print(json.dumps({{"move": asked["moves"][0]}}), end="\\r\\n", flush=True)
"""


@pytest.fixture
def program(tmp_path):
    """Name a program that plays its first move, after a statement of the test's."""

    def named(statement="pass"):
        (file := tmp_path / "my bot.py").write_text(LOOP.format(statement))
        return f"exec:{shlex.join([sys.executable, '-IS', str(file)])}"

    return named


@pytest.mark.skipif(not shutil.which("node"), reason="It needs Node.")
def test_the_javascript_example_is_short_and_beats_random():
    assert len(COINS.read_text().splitlines()) <= 20
    result = arena(f"exec:node {shlex.quote(str(COINS))}", "random", "--pairs", 25, "--workers", 1)
    assert result["interval"][0] > 0


def test_a_program_gets_the_result_of_the_same_bot_in_python(program):
    flags = ("greedy", "--pairs", 30, "--players", 3)
    ours = arena(f"{ODD}:Martyr", *flags, "--workers", 1)
    assert arena(program(), *flags, "--workers", 2) == ours | {"bots": [program(), "greedy"]}


def test_no_process_learns_a_hidden_card(program, tmp_path):
    spy = program(f"open({str(tmp_path)!r} + f'/{{os.getpid()}}.log', 'a').write(line)")
    arena(spy, spy, "--pairs", 1, "--workers", 1, "--players", 4, "--teams", 2)
    logs = [list(map(json.loads, log.read_text().splitlines())) for log in tmp_path.glob("*.log")]
    assert [len(log) for log in logs] == [9] * 8
    for log in logs:
        assert len({asked["seat"] for asked in log}) == 1
        for asked in log:
            public = {*asked["opening"], *(play["move"][:2] for play in asked["plays"])}
            named = {card for card in scopa.preset().cards if card in json.dumps(asked)}
            assert named == public | {*asked["hand"]}


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("sys.exit(7)", "ended without answering (exit code 7)"),
        ("print('thinking', flush=True)", "answered 'thinking', where"),
        ("print('[' * 99_999, flush=True)", "answered '[[["),
        ("asked['moves'] = [3]", "answered '{\"move\": 3}'"),
        ("asked['moves'] = asked['opening']", "played the illegal move"),
    ],
)
def test_a_failure_is_named_with_its_position(program, statement, cause):
    ran = run("arena", "random", program(f"if number == 2: {statement}"), "--workers", 1)
    assert (ran.code, "bot.py' failed on deck 0" in ran.err, cause in ran.err) == (2, True, True)
    assert len(records.load(ran.err.split()[-1]).deal.plays) == 5


@pytest.mark.skipif(sys.platform == "win32", reason="It has no process groups.")
def test_a_program_that_hangs_is_ended_with_what_it_started(program, tmp_path, monkeypatch):
    monkeypatch.setattr(programs, "STARTING_SECONDS", 120)
    helper = "subprocess.Popen(['sleep', '600']).pid"
    noted = f"open({str(tmp_path / 'pids')!r}, 'w').write(f\"{{os.getpid()}} {{{helper}}}\")"
    hanging = program(f"time.sleep(600) if number else {noted}")
    ran = run("arena", hanging, "random", "--clock", 0.2, "--workers", 1)
    assert (ran.code, "did not answer in time (0.2 s" in ran.err) == (2, True)
    pids = map(int, (tmp_path / "pids").read_text().split())
    _, alive = psutil.wait_procs([psutil.Process(pid) for pid in pids if psutil.pid_exists(pid)], 2)
    assert [each for each in alive if each.status() != psutil.STATUS_ZOMBIE] == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("exec:no-such-program x",), '"no-such-program" is not a program'),
        (("exec:",), "is not a program"),
        (("exec:node 'bot.js",), "not closed"),
        (("greedy", "--clock", 0), "--clock takes seconds"),
        (("greedy", "--clock", "nan"), "--clock takes seconds"),
    ],
)
def test_what_cannot_run_is_refused_before_any_play(arguments, cause):
    ran = run("arena", "random", *arguments)
    assert (ran.code, cause in ran.err) == (2, True)


@pytest.mark.parametrize("use", [scopa.bots.create, lambda name: compare(name, "random")])
def test_a_name_from_anywhere_else_runs_no_program(program, use):
    with pytest.raises(scopa.ScopaError, match="only the command scopa arena"):
        use(program())
