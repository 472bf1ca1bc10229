"""Heavy work stays off the event loop. `benchmarks.neighbours` measures what that is worth."""

import asyncio
import os
import time
from contextlib import closing

import httpx
import pytest

from scopa.engine import deal
from scopa.engine.errors import FileError
from scopa.tables.errors import LimitError
from scopa.web.app import create_app
from scopa.web.config import Config, Limits
from scopa.web.file_process import FileProcess
from scopa.web.workers import caller
from tests.web.clients import Table, bearer

CROWDED = {"base": "italiana", "capture": "fifteen", "must_capture": "never"}


@pytest.fixture
def listed(monkeypatch):
    """For each listing of moves, the table's size and whether the event loop made it."""
    listed, list_moves = [], deal.legal_moves

    def noting(hand, table, rules):
        listed.append((len(table), asyncio._get_running_loop() is not None))
        return list_moves(hand, table, rules)

    monkeypatch.setattr(deal, "legal_moves", noting)
    return listed


def test_a_crowded_tables_moves_are_never_listed_on_the_event_loop(client, listed):
    table = Table(client, rules=CROWDED, settings={"hints": True})
    for turn in range(20):
        state = table.state(turn % 2)
        client.get(f"{table.path}/standing", headers=bearer(table.tokens[turn % 2]))
        table.post("moves", turn % 2, seq=state["seq"], move=state["view"]["hand"][0])
    assert {on_the_loop for size, on_the_loop in listed if size > 12} == {False}


def test_nor_are_they_for_a_bot(client, listed):
    rules = CROWDED | {"hand_size": 6, "table_size": 6}
    table = Table(client, ("human",) * 5 + ("novice",), rules=rules, teams=0)
    while (turn := table.wait_for_a_person()) is not None:
        state = table.state(turn)
        table.post("moves", turn, seq=state["seq"], move=state["view"]["hand"][0])
    assert {on_the_loop for size, on_the_loop in listed if size > 12} == {False}


def test_checking_a_move_lists_none(client, monkeypatch):
    table = Table(client, rules=CROWDED)
    state = table.state(0)
    monkeypatch.setattr(deal, "legal_moves", None)
    reply = table.post("moves", 0, seq=state["seq"], move=state["view"]["moves"][0])
    assert len(reply.json()["view"]["plays"]) == 1


@pytest.mark.anyio
async def test_files_are_read_in_another_process_which_may_refuse_or_die():
    def refuse():
        raise FileError("file.empty")

    with closing(FileProcess("test", 10, "limit.requests")) as files:
        first = await files.run(os.getpid)
        with pytest.raises(FileError, match="empty"):
            await files.run(refuse)
        with pytest.raises(LimitError):
            await files.run(lambda: os._exit(1))
        assert len({os.getpid(), first, await files.run(os.getpid)}) == 3


@pytest.mark.anyio
async def test_neither_another_address_nor_closing_waits_for_a_file(tmp_path):
    begun = tmp_path / "begun"
    with closing(FileProcess("test", 10, "limit.requests")) as files:
        reading = asyncio.create_task(files.run(lambda: (begun.touch(), time.sleep(3600))))
        while not begun.exists():
            await asyncio.sleep(0.05)
        caller.set(("192.0.2.1", ""))
        assert await files.run(lambda: "read") == "read"
    with pytest.raises(RuntimeError, match="shutdown"):
        await reading


@pytest.mark.anyio
async def test_a_backup_too_many_is_refused_before_its_body_is_read():
    app, arrived = create_app(None, Config(limits=Limits(backups_at_once=1))), asyncio.Event()

    async def served(scope, receive, send):
        await app(scope | {"state": state}, receive, send)

    async def upload(address):
        async def body():
            yield b"{"
            await arrived.wait()

        transport = httpx.ASGITransport(served, client=(address, 1))
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
            return (
                await client.put(
                    "/api/profile/backup", content=body(), headers={"X-Device": "d" * 16}
                )
            ).status_code

    async with app.router.lifespan_context(app) as state:
        uploads = [asyncio.create_task(upload(f"192.0.2.{host}")) for host in (1, 1, 2)]
        await asyncio.wait(uploads, return_when=asyncio.FIRST_COMPLETED, timeout=30)
        arrived.set()
        assert await asyncio.gather(*uploads) == [422, 429, 422]
        assert await upload("192.0.2.1") == 422
