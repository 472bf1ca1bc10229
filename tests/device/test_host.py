"""The worker's side of the application, held against the server's."""

import asyncio
import json
from dataclasses import replace
from types import SimpleNamespace

import pytest

from scopa.app.core.operations import OPERATIONS
from scopa.device.host import Host
from scopa.device.memory import Dictionary
from tests.web.clients import serving

pytestmark = pytest.mark.anyio

RULES = {"rules": {"base": "adecec", "target": 5}, "name": "Ghjuvan'Battì \U0001f0a1"}
DEAL = {"table": "0" * 20, "match": 1, "deal": 1, "seat": 0}
ALIKE = [
    ("menu", "GET menu", None),
    ("check_rules", "POST rules/check", RULES),
    ("keep_rules", "POST device/rules", RULES),
    ("write_rule_file", "POST rules/write", RULES),
    ("may_i_take", "POST rulings", {"rules": "famiglia", "hand": ["QH"], "table": ["7C", "2D"]}),
    ("check_rules", "POST rules/check", {"rules": {"targt": 3}}),
    ("check_rules", "POST rules/check", {}),
    ("check_rules", "POST rules/check", []),
    ("open_table", "POST tables", {"seat": 1}),
    ("open_table", "POST tables", {"teams": True}),
    ("open_table", "POST tables", {"seats": "human"}),
    ("open_table", "POST tables", {"seats": ["human", "os:system"]}),
    ("open_table", "POST tables", {"settings": {"clock_seconds": 3601}}),
    ("may_i_take", "POST rulings", {"rules": "famiglia", "hand": ["Q" * 41], "table": []}),
    ("review", "POST coach/review", DEAL),
]


@pytest.fixture
def connection():
    return Dictionary()


class Tab:
    def __init__(self, connection, others=()):
        self.host = Host(connection, lambda notice: [tab.host.hear(notice) for tab in others])

    async def answer(self, operation, file=None, **arguments):
        return json.loads(await self.host.call(operation, json.dumps(arguments), file))

    async def call(self, operation, **arguments):
        answer = await self.answer(operation, **arguments)
        assert answer["status"] == 200, answer
        return answer["body"]

    async def refusal(self, operation, **arguments):
        answer = await self.answer(operation, **arguments)
        return answer["status"], answer["body"]["error"]["key"]

    async def seated(self):
        """Seat two people, and return the arguments of the first move."""
        id = (await self.call("open_table", body={"seats": ["human", "human"]}))["id"]
        keys = [await self.call("sit_down", id=id, body={"name": name}) for name in "AB"]
        state = await self.call("look", id=id, token=keys[0]["token"])
        body = {"seq": state["seq"], "move": state["view"]["moves"][0]}
        return {"id": id, "token": keys[0]["token"], "body": body}


def gist(status, body):
    if status < 400:
        return body
    error = body["error"]
    return status, error["key"], error["params"].get("field", error["text"])


async def test_replies_and_refusals_are_the_servers(connection):
    tab = Tab(connection)
    with serving() as client:
        for operation, route, body in ALIKE:
            method, path = route.split()
            theirs = client.request(
                method, f"/api/{path}", json=body, headers={"X-Device": "d" * 16}
            )
            ours = await tab.answer(operation, body=body)
            assert gist(**ours) == gist(theirs.status_code, theirs.json()), (operation, body)


async def test_what_cannot_be_answered_says_why(connection, monkeypatch):
    async def broken() -> None:
        raise KeyError

    tab, file = Tab(connection), SimpleNamespace(to_bytes=lambda: b"[1]")
    monkeypatch.setitem(OPERATIONS, "menu", replace(OPERATIONS["menu"], function=broken))
    assert await tab.refusal("menu") == (500, "device.failed")
    assert await tab.refusal("invite", id="a") == (404, "device.needs_server")
    assert await tab.refusal("replay", id="a", number=None) == (422, "request.field")
    assert await tab.refusal("open_record", file=file) == (422, "file.problem")


@pytest.mark.parametrize("hand", [{"7D 3H": 1}, {"7D": 1}, {}, "7D", 7, [["7D"]]])
async def test_a_list_given_as_something_else_is_refused(connection, hand):
    body = {"rules": "famiglia", "hand": hand, "table": []}
    assert await Tab(connection).refusal("may_i_take", body=body) == (422, "request.field")


async def test_a_move_that_finds_no_room_is_not_made(connection):
    tab = Tab(connection)
    move = await tab.seated()
    before = await tab.call("look", id=move["id"])
    connection.write = lambda change: asyncio.sleep(0, '"full"')
    assert await tab.refusal("move", **move) == (503, "device.storage_full")
    assert await tab.call("look", id=move["id"]) == before
    del connection.write
    assert len((await tab.call("move", **move))["view"]["plays"]) == 1


async def test_another_tab_is_the_same_player_and_is_pushed_each_move(connection):
    second, pushes = Tab(connection), asyncio.Queue()
    first = Tab(connection, [second])
    move = await first.seated()
    assert [each["id"] for each in await second.call("list_matches")] == [move["id"]]
    second.host.watch(1, move["id"], lambda text: pushes.put_nowait(json.loads(text)))
    await second.host.greet(1, json.dumps({"type": "hello", "token": move["token"]}))
    assert (await pushes.get())["seat"] == 0
    await first.call("move", **move)
    while not (state := await pushes.get())["view"]["plays"]:
        pass
    assert state["view"]["turn"] == 1
    second.host.close(1)
