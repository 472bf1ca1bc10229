"""Kept scores over HTTP."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from scopa.app.core.store import Change, Document
from scopa.storage.database import Database
from scopa.storage.documents import SqlStore
from scopa.tables.keys import digest
from tests.web.clients import refused, serving

DEVICE = "the-phone-of-anna"
NAMES = ['Ghjuvan\'Battì "u Rossu"', "<b>", "=1+1", "Maria"]
ALL_FOUR = {
    "cards": [25, None],
    "coins": [6, None],
    "held": [["7D", "7H", "7S"], []],
    "best": [],
    "sweeps": [0, 1],
}
# Never change this: it is what the first release stored.
VERSION_1 = {
    "options": {"pack": 40, "primiera": "7-6-A", "target": 11},
    "rules_name": "Mammone",
    "names": ["Anna", "Petru"],
    "teams": 0,
    "first_dealer": 1,
    "deals": [{"entry": ALL_FOUR, "totals": [4, 1]}],
    "revision": 2,
}


@pytest.fixture
def client():
    with serving() as opened:
        opened.headers["X-Device"] = DEVICE
        yield opened


def start(client, **changes):
    asked = {"rules": "famiglia", "names": NAMES, "teams": 2, "first_dealer": 3} | changes
    return client.post("/api/scores", json=asked)


def enter(client, score, number, **changes):
    body = {"revision": score["revision"], "entry": ALL_FOUR | changes}
    return client.put(f"/api/scores/{score['id']}/deals/{number}", json=body)


def test_all_the_coins_end_a_kept_match_until_that_deal_is_corrected(tmp_path):
    def enter(revision, coins):
        change = {"revision": revision, "entry": ALL_FOUR | {"coins": [coins, None]}}
        return client.put(f"/api/scores/{id}/deals/1", json=change, headers=headers).json()

    headers = {"X-Device": DEVICE}
    with serving(str(tmp_path / "scopa.db")) as client:
        new = {"rules": {"all_coins": "match"}, "names": ["Anna", "Petru"]}
        id = client.post("/api/scores", json=new, headers=headers).json()["id"]
        won = enter(1, coins=10)
        assert (won["score"], won["winner"], won["verdict"]["key"]) == (
            [4, 1],
            0,
            "match.all_coins",
        )
        corrected = enter(2, coins=9)
        assert (corrected["winner"], corrected["verdict"]) == (None, None)


def test_a_score_tracks_the_dealer_and_the_target_and_survives_a_restart(tmp_path):
    address = str(tmp_path / "scopa.db")
    with serving(address) as client:
        client.headers["X-Device"] = DEVICE
        score = start(client).json()
        for number in (1, 2, 3):
            assert (score["dealer"], score["winner"]) == ((2 + number) % 4, None)
            score = enter(client, score, number).json()
        assert refused(enter(client, score, 4)) == (409, "move.match_over")
    with serving(address) as client:
        (kept,) = client.get("/api/scores", headers={"X-Device": DEVICE}).json()
        assert (kept["score"], kept["winner"], kept["sides"]) == (
            [12, 3],
            0,
            [NAMES[::2], NAMES[1::2]],
        )
        assert client.get("/api/scores", headers={"X-Device": "another-persons-phone"}).json() == []


def test_of_two_changes_to_one_revision_one_is_refused(client, monkeypatch):
    async def once_both_have_read(*change):
        await both.wait()
        await put(*change)

    score, put, both = start(client).json(), SqlStore.write, asyncio.Barrier(2)
    monkeypatch.setattr(SqlStore, "write", once_both_have_read)
    with ThreadPoolExecutor(2) as threads:
        replies = list(threads.map(lambda n: enter(client, score, 1, sweeps=[n, 0]), (1, 2)))
    won, lost = sorted(replies, key=lambda reply: reply.status_code)
    assert refused(lost) == (409, "keeper.changed")
    assert client.get(f"/api/scores/{score['id']}").json() == won.json()


def test_any_deal_can_be_corrected_or_struck_and_none_is_lost(client):
    score = start(client).json()
    for number in (1, 2, 3):
        score = enter(client, score, number).json()
    score = enter(client, score, 1, sweeps=[8, 0]).json()
    assert [deal["score"] for deal in score["deals"]] == [[12, 0], None, None]
    score = enter(client, score, 1, cards=[20, 20], coins=[5, 5]).json()
    assert (score["score"], score["winner"]) == ([10, 3], None)
    struck = client.delete(f"/api/scores/{score['id']}/deals/2?revision={score['revision']}")
    assert struck.json()["score"] == [6, 2]
    client.delete(f"/api/scores/{score['id']}")
    assert refused(client.get(f"/api/scores/{score['id']}")) == (404, "keeper.no_such_score")


def test_a_refused_or_repeated_entry_changes_nothing(client):
    blank = start(client).json()
    score = enter(client, blank, 1).json()
    assert enter(client, blank, 1).json()["score"] == [4, 1]
    assert refused(enter(client, blank, 1, sweeps=[1, 1])) == (409, "keeper.changed")
    assert refused(enter(client, score, 3)) == (404, "keeper.no_such_deal")
    assert refused(enter(client, score, 2, coins=[11, None])) == (422, "keeper.coins_total")
    assert refused(enter(client, score, 2, held=[["7D"], ["7D"]])) == (422, "keeper.two_owners")
    assert refused(enter(client, score, 2, held=[["7D"], []])) == (422, "keeper.incomplete")
    assert refused(enter(client, score, 2, held=[["8X"], []])) == (422, "card.bad_suit")
    assert client.get(f"/api/scores/{score['id']}").json()["deals"] == score["deals"]


def test_a_score_needs_a_seating_and_names(client):
    assert refused(start(client, names=["Anna"], teams=0)) == (422, "seating.players")
    assert refused(start(client, names=["Anna", " anna ", "a", "b"])) == (422, "keeper.name_twice")
    assert refused(start(client, names=["Anna", " ", "a", "b"])) == (422, "table.name_empty")
    assert refused(start(client, first_dealer=4)) == (422, "seating.seat")


def test_the_first_format_opens_and_a_later_one_is_named(tmp_path):
    stored = [("old", json.dumps(VERSION_1), 1), ("new", "{}", 2)]
    change = Change([Document(digest(DEVICE), "score", *each) for each in stored])
    address = str(tmp_path / "scopa.db")
    with Database(address) as database:
        asyncio.run(SqlStore(database).write(change))
    with serving(address) as client:
        client.headers["X-Device"] = DEVICE
        (old,) = client.get("/api/scores").json()
        assert (old["score"], old["dealer"], old["rules"]["name"]) == ([4, 1], 0, "Mammone")
        assert refused(client.get("/api/scores/new")) == (422, "keeper.newer")


def test_may_i_take_that(client):
    def ask(hand, table, rules="famiglia"):
        return client.post("/api/rulings", json={"rules": rules, "hand": hand, "table": table})

    seven, king = ask(["sette di danari", "KS"], ["4S", "3h"]).json()
    assert (seven["moves"], king["moves"]) == (
        [{"taken": ["3H", "4S"], "sweep": True, "kind": "sum"}],
        [],
    )
    assert king["why"][0]["key"] == "move.hand_can_take"
    (crowded,) = ask(["KD"], [r + s for r in "A34567" for s in "DHSC"], "corsa").json()
    assert (len(crowded["moves"]), crowded["moves"][-1]["taken"]) == (26, [])
    assert crowded["more"] > 100
    assert refused(ask(["7D"], ["7D"])) == (422, "card.twice")
    assert refused(ask(["2D"], [], "adecec")) == (422, "card.not_in_pack")
