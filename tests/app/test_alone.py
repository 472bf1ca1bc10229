"""The application with no server around it."""

import inspect
import subprocess
import sys
from contextlib import closing

import pytest

from scopa.app import USE_CASES, Feed
from scopa.app.use_cases import hints, keeper, reviews, seats, tables
from scopa.app.wire.coach import DealAddress
from scopa.app.wire.feed import Hello
from scopa.app.wire.keeper import DealChange, DealEntry, NewScore
from scopa.app.wire.tables import GoOn, MoveRequest, NewTable, SitDown
from scopa.web.app import ROUTERS

ANNA = "the-phone-of-anna"
WITHOUT_LIBRARIES = """
import sys
absent = "fastapi starlette sqlalchemy pydantic pydantic_core numpy numba llvmlite sqlite3"
sys.modules.update(dict.fromkeys(absent.split()))
import asyncio, scopa.app

async def main():
    async with scopa.app.in_memory() as app:
        print((await scopa.app.USE_CASES["menu"](app)).default_bot)

asyncio.run(main())
"""


def test_it_runs_with_the_servers_libraries_absent():
    done = subprocess.run([sys.executable, "-c", WITHOUT_LIBRARIES], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("greedy\n", "")


def test_each_use_case_is_called_as_its_route_is():
    """The page's calls are generated from the routes, and a device answers them by name."""
    routes = {route.name: route.endpoint for router in ROUTERS for route in router.routes}
    for name, use_case in USE_CASES.items():
        wanted = inspect.signature(use_case).parameters
        given = set(inspect.signature(routes[name]).parameters)
        given -= {"app", "server", "request", "response"}
        is_upload = "body" in wanted and wanted["body"].annotation is bytes
        assert set(wanted) - {"app"} == given | ({"body"} if is_upload else set()), name


@pytest.mark.anyio
async def test_a_match_is_played_hinted_reviewed_and_kept(app, monkeypatch):
    monkeypatch.setattr("scopa.coach.advice.EFFORT", 50)
    rules = {"base": "famiglia", "target": 3}
    id = (await tables.open_table(app, NewTable(rules=rules, seats=["human", "novice"]), ANNA)).id
    token = (await seats.sit_down(app, id, SitDown(name="Anna"), ANNA)).token
    with closing(Feed(app, id)) as feed:
        await feed.greet(Hello(type="hello", token=token))
        answered = None
        while (state := await feed.next()).phase != "over":
            if state.seq == answered:
                continue
            answered = state.seq
            if state.view.moves:
                hint = await hints.hint(app, id, token)
                assert hint.move in state.view.moves
                await tables.move(app, id, MoveRequest(seq=state.seq, move=hint.move), token)
            elif state.phase == "sheet":
                await tables.go_on(
                    app, id, GoOn(match_number=1, deal_number=state.deal_number), token
                )
    assert max(state.view.score) == state.view.score[state.winner] >= 3

    deal = DealAddress(table=id, match=1, deal=1, seat=0)
    while not (step := await reviews.review(app, deal, ANNA)).review:
        assert step.done < step.total
    assert len(step.review.decisions) == 18
    assert [each.move for each in step.review.decisions if each.fault] == []

    score = await keeper.start_score(app, NewScore(rules="famiglia", names=["Anna", "Petru"]), ANNA)
    held = [["7D", "7H", "7S"], []]
    entry = DealEntry(cards=[25, None], coins=[6, None], held=held, best=[], sweeps=[0, 1])
    await keeper.enter_deal(app, score.id, 1, DealChange(revision=1, entry=entry), ANNA)
    assert [each.score for each in await keeper.list_scores(app, ANNA)] == [[4, 1]]
