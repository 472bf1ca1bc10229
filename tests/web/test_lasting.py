"""Slow games, permanent tables, and what Home is told of them."""

import json
import time

import pytest

from scopa import records
from scopa.bots import warmup
from scopa.storage import upkeep
from scopa.storage.database import Database
from scopa.tables.clock import DAY
from tests.web.clients import cards_in, refused, serving
from tests.web.families import NAMES, Family, device, home


def test_your_turn_follows_the_table_from_its_lobby_to_a_rematch(client):
    table = Family(client, sit=1)
    assert table.turns() == []
    table.sit("Petru", **device("Petru"))
    assert table.turns() == ["Anna"]
    table.play_one()
    assert (table.turns(), home(client, "Anna")[0]["awaited"]) == (["Petru"], [1])
    table.finish_match()
    assert (table.turns(), table.state()["awaited"]) == ([], [])
    assert table.go_on(1)["awaited"] == [0]
    assert (table.turns(), home(client, "Anna")[0]["rematch"]) == (["Anna"], [1])
    assert table.go_on(0)["view"]["turn"] == 1  # The lead has passed on.
    assert [line["your_turn"] for line in home(client, "Petru")] == [True, False]
    table.finish_deal()
    record = records.from_bytes(client.get(f"{table.path}/matches/2/record").content, "record")
    assert (record.match.first_leader, record.verify_shuffles()) == (1, 1)


def test_a_score_sheet_waits_for_whoever_has_not_read_it(client):
    table = Family(client, target=99)
    table.finish_deal()
    assert table.turns() == ["Anna", "Petru"]
    assert (table.go_on(0)["awaited"], table.turns()) == ([1], ["Petru"])


def test_a_clock_in_days_runs_through_restarts_with_nobody_there(address, skip):
    with serving(address) as client:
        table = Family(client, slow=True, clock_days=3)
        table.play_one()
        skip(2 * DAY)
        assert not table.go_round().held  # Nothing in memory waits for it.
    with serving(address) as table.client:
        assert table.state()["clock_ms"] == pytest.approx(DAY * 1000, abs=600_000)
        assert home(table.client, "Petru")[0]["due_at"] == pytest.approx(
            time.time() + 3 * DAY, abs=600
        )
    skip(30 * DAY)
    with serving(address) as table.client:
        deadline = time.monotonic() + 60
        while table.turns() != ["Anna"]:  # Nobody has looked at the table itself.
            assert time.monotonic() < deadline
        state = table.state()
    assert [play["by"] for play in state["view"]["plays"]] == [None, "clock"]
    assert state["clock_ms"] > 2.9 * DAY * 1000


def test_a_new_clock_starts_when_it_is_set(client, skip):
    table = Family(client, slow=True)
    skip(100 * DAY)
    table.go_round()
    assert (table.state()["clock_ms"], table.state()["seq"]) == (None, 1)
    table.change("host", clock_days=1)
    table.go_round()
    assert table.state()["clock_ms"] > 0.9 * DAY * 1000


def test_a_slow_game_has_no_stand_in_unless_everyone_was_there_to_agree(client, skip):
    table = Family(client, slow=True)
    skip(20)
    assert refused(table.post("seats/1/stand-in", 0)) == (403, "table.no_stand_ins")
    for way_round in {"slow_stand_ins": True}, {"slow": False}:
        assert refused(table.change("host", **way_round)) == (409, "table.stand_ins_need_everyone")
    table.state(1)
    assert table.change("host", slow_stand_ins=True).status_code == 204
    skip(20)
    assert table.post("seats/1/stand-in", 0).status_code == 204
    table.change("host", slow_stand_ins=False)
    assert not table.state()["seats"][1]["stand_in"]


@pytest.mark.parametrize(
    ("settings", "key"),
    [
        ({"slow": True, "clock_seconds": 30}, "table.wrong_clock"),
        ({"clock_days": 1}, "table.wrong_clock"),
        ({"permanent": True, "name": " "}, "table.permanent_needs_a_name"),
        ({"name": "x" * 41}, "table.name_too_long"),
    ],
)
def test_settings_that_do_not_go_together_are_refused(client, settings, key):
    assert refused(client.post("/api/tables", json={"settings": settings})) == (422, key)
    assert refused(Family(client).change("host", **settings)) == (422, key)


def test_a_match_played_by_a_stand_in_is_marked_everywhere_and_counts_for_nobody(client, skip):
    table = Family(client)
    skip(20)
    table.post("seats/1/stand-in", 0).raise_for_status()
    del table.tokens[1]
    state = table.finish_match()
    assert {(play["seat"], play["by"]) for play in state["view"]["plays"]} == {
        (0, None),
        (1, "stand_in"),
    }
    assert (state["tally"], [each["wins"] for each in state["count"]]) == ([0, 0], [0, 0])
    assert [each["absent"] for each in state["sheet_players"]] == [False, True]
    assert home(client, "Petru")[0]["absentees"] == [1]

    replay = client.get(f"{table.path}/matches/1").json()
    file = client.get(f"{table.path}/matches/1/record").content
    assert replay["deals"][-1]["plays"] == state["view"]["plays"]
    assert json.loads(file)["deals"][0]["stand_in"] == list(range(2, 37, 2))
    opened = client.post("/api/records", content=file).json()
    assert (opened["deals"], opened["players"]) == (replay["deals"], state["sheet_players"])

    portraits = [client.get("/api/coach/portrait", headers=device(name)) for name in NAMES[:2]]
    assert [bool(each.json()["pending"]) for each in portraits] == [True, False]


def test_one_card_of_the_clock_is_not_reviewed_and_leaves_its_match_in_the_count(client, skip):
    table = Family(client, slow=True, clock_days=1)
    skip(DAY)
    table.go_round()
    table.wait_for(lambda state: state["seq"] == 2)
    assert sum(table.finish_match()["tally"]) == 1
    assert warmup.wait()
    deal, review = {"table": table.id, "match": 1, "deal": 1, "seat": 0}, None
    while review is None:
        reply = client.post("/api/coach/review", json=deal, headers=device("Anna"))
        review = reply.raise_for_status().json()["review"]
    assert len(review["decisions"]) == 17


def test_a_finished_match_keeps_its_players_and_the_count_follows_names(client):
    table = Family(client)
    won = table.finish_match()["winner"]
    winner, loser = NAMES[won], NAMES[1 - won]
    table.reset("host", won).raise_for_status()
    assert [each["name"] for each in table.state()["sheet_players"]] == ["Anna", "Petru"]
    table.sit("Maria", **device("Maria"))
    state = table.state(won)
    assert (state["sheet_players"][won]["name"], state["seats"][won]["newcomer"]) == (winner, True)
    assert not state["seats"][1 - won]["newcomer"]
    count = {each["names"][0]: (each["wins"], each["side"]) for each in state["count"]}
    assert count == {winner: (1, None), loser: (0, 1 - won), "Maria": (0, won)}
    assert [(line["match_number"], line["winner"]) for line in home(client, "Maria")] == [(2, None)]
    assert home(client, winner)[0]["names"] == ["Anna", "Petru"]
    table.go_on(1 - won)
    past = client.get(f"{table.path}/matches").json()
    assert [each["players"][won]["name"] for each in past] == ["Maria", winner]


def test_a_finished_match_follows_its_player_to_a_new_phone(client):
    table = Family(client)
    table.finish_match()
    client.post(f"{table.path}/claim", headers=table.token(1) | device("Lisa")).raise_for_status()
    table.go_on(0)
    assert table.turns() == ["Lisa"]
    assert [line["your_turn"] for line in home(client, "Petru")] == [False]  # A result stays.
    assert (home(client, "Lisa")[0]["phase"], table.keys("Petru")["departure"]) == ("over", "moved")


def test_a_permanent_table_never_expires(address, skip):
    with serving(address) as client:
        kept = Family(client, permanent=True, name="  In <b>paese</b> ")
        named_later, unnamed_later = Family(client), Family(client, permanent=True, name="Gone")
        named_later.change("host", permanent=True, name="Natale")
        unnamed_later.change("host", permanent=False)
        kept.play_one()
    skip(3650 * DAY)
    with Database(address) as database:
        assert upkeep.expire(database, days=30) == 1
    with serving(address) as client:
        assert {line["name"] for line in home(client, "Petru")} == {"In <b>paese</b>", "Natale"}


def test_namesakes_are_told_apart(client):
    table = Family(client, ("greedy", *["human"] * 4), sit=0)
    for name in ("Birbante", "Zoé", "zoe\u0301", "Zoé"):
        table.sit(name)
    names = [seat["name"] for seat in table.state()["seats"]]
    assert names == ["Birbante 2", "Birbante", "Zoé", "zoe\u0301 2", "Zoé 3"]


def test_polling_gives_what_a_socket_would(client, skip):
    def poll(token, since=None, **more):
        hello = {"type": "hello", "token": token, **more}
        return table.post("poll", None, hello=hello, since=since).raise_for_status().json()

    table = Family(client)
    table.post("reactions", 1, reaction="hello")
    skip(20)
    idle = poll(table.tokens[0], idle=True)
    assert (idle["reactions"], idle["state"]["seats"][0]["away"]) == ([], True)
    skip(1)
    table.post("reactions", 1, reaction="oops")
    skip(1)
    heard = poll(table.tokens[0], idle["time"])
    assert heard["reactions"] == [{"type": "reaction", "seat": 1, "reaction": "oops"}]
    assert (heard["state"]["seats"][0]["away"], heard["state"]) == (False, table.state(0))
    assert poll(table.tokens[0], heard["time"])["reactions"] == []
    assert poll("wrong", also=[table.tokens[0]])["state"]["view"]["hand"] == []


def test_no_reply_holds_a_hidden_card(client, skip):
    """Not the deputy's, not Home's, not the history's, and none after the clock has played."""
    table = Family(client, slow=True, clock_days=1, permanent=True, name="In paese")
    for turn in range(12):
        if turn % 3:
            table.play_one()
        else:
            skip(DAY)
            table.go_round()
            table.wait_for(lambda state, turn=turn: len(state["view"]["plays"]) > turn)
        view = table.state(1)["view"]
        seen = {*view["hand"], *view["opening"], *(play["card"] for play in view["plays"])}
        hello = {"type": "hello", "token": table.tokens[1]}
        assert cards_in(table.post("poll", None, hello=hello).text) == seen
        for route in ("matches", "matches/1", "keys"):
            assert not cards_in(client.get(f"{table.path}/{route}", headers=device("Petru")).text)
        assert not cards_in(home(client, "Petru"))


def test_each_turn_is_announced_once(client):
    rooms, told = client.app_state["server"].app.tables.rooms, []
    rooms.on_turn.append(lambda snapshot, seat: told.append((snapshot.table.phase, seat)))
    table = Family(client, target=99)
    table.change("host", hints=True)
    table.finish_deal()
    table.go_on(0)
    assert told == [("playing", 0), ("playing", 1)] * 18 + [("sheet", 0), ("sheet", 1)]
