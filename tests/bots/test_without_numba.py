"""Where Numba cannot be installed, the game starts, and says what it lacks."""

import subprocess
import sys

import httpx
import pytest

from tests.web.clients import Table, bearer, refused
from tests.web.process import ServerProcess

WITHOUT_NUMBA = [
    sys.executable,
    "-c",
    "import sys; sys.modules['numba'] = None; from scopa.cli import main; main()",
]
LACK = "Numba is not available here"


def scopa(*arguments, typed=""):
    command = [*WITHOUT_NUMBA, *arguments]
    return subprocess.run(command, input=typed, capture_output=True, text=True, timeout=120)


def test_a_match_is_played_in_the_terminal():
    ran = scopa("play", "--bot", "champion", "--seed", "1", typed="1\n" * 4)
    assert (ran.returncode, ran.stderr, ran.stdout.count(LACK)) == (0, "", 1)
    assert ran.stdout.count("Caccaru ") >= 4


@pytest.mark.parametrize("command", ["arena expert random", "train --workers 1"])
def test_a_command_that_needs_it_ends_with_one_line(command):
    ran = scopa(*command.split())
    assert (ran.returncode, ran.stderr.count("\n"), LACK in ran.stderr) == (2, 1, True)


def test_a_server_plays_and_its_coach_says_why_not(tmp_path):
    with (
        ServerProcess(tmp_path / "scopa.db", program=WITHOUT_NUMBA) as server,
        httpx.Client(base_url=server.url, timeout=60) as client,
    ):
        table = Table(client, ["human", "champion"])
        table.wait_for_a_person()
        hint = client.get(f"{table.path}/hint", headers=bearer(table.tokens[0]))
        assert refused(hint) == (422, "kernel.no_numba")
        assert table.finish_deal()["seats"][1]["note"]["key"] == "bot.no_kernel"
        assert (LACK in server.output, "Traceback" in server.output) == (True, False)
