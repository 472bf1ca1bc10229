"""The application with no server around it."""

import subprocess
import sys

import pytest

from scopa.app.core.operations import OPERATIONS, operation
from tests.phones import Phone

WITHOUT_LIBRARIES = """
import sys
absent = "starlette sqlalchemy pydantic pydantic_core numpy numba llvmlite sqlite3"
sys.modules.update(dict.fromkeys(absent.split()))
import asyncio, json
from scopa.device.host import Host
from scopa.device.memory import Dictionary
async def main():
    print(json.loads(await Host(Dictionary(), len).call("menu", "{}"))["body"]["default_bot"])
asyncio.run(main())
"""


def test_it_runs_with_the_servers_libraries_absent():
    done = subprocess.run([sys.executable, "-c", WITHOUT_LIBRARIES], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("greedy\n", "")


@pytest.mark.anyio
async def test_two_operations_cannot_share_a_name(app):
    async def menu() -> None: ...

    with pytest.raises(ValueError, match="menu"):
        operation("GET /api/another")(menu)
    assert OPERATIONS["menu"].path == "/api/menu"


@pytest.mark.anyio
async def test_a_match_is_played_hinted_reviewed_and_kept(app, monkeypatch):
    monkeypatch.setattr("scopa.coach.choice.EFFORT", 50)
    game = await (anna := Phone(app)).open("novice")
    while (state := await game.awaited()).phase == "playing":
        await game.ask("move", 0, {"seq": state.seq, "move": (await game.ask("hint", 0)).move})
    deal = {"table": game.id, "match": 1, "deal": 1, "seat": 0}
    while not (step := await anna.review(deal)).review:
        assert step.done < step.total
    assert len(step.review.decisions) == 18
    assert [each.move for each in step.review.decisions if each.fault] == []
