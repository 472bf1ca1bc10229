import json

import pytest

import scopa
from scopa.cli import run
from scopa.engine.fair_shuffle import Proof, verify
from tests.web.clients import Table, bearer, cards_in, refused

LONG = {"base": "famiglia", "target": 99}


def test_the_fixed_routes_alone_let_a_program_play_a_deal(client):
    assert client.get("/healthz").status_code == 200
    asked = {"rules": {"base": "famiglia"}, "seats": ["human", "greedy"], "teams": 0}
    opened = client.post("/api/tables", json=asked).json()
    path = f"/api/tables/{opened['id']}"
    key = client.post(f"{path}/seats", json={"name": "Anna"}).json()
    assert (key["seat"], bool(opened["host_token"])) == (0, True)
    with client.websocket_connect(f"ws://localhost{path}/events") as socket:
        for _ in range(18):
            while socket.receive_json()["view"]["turn"] != 0:
                pass
            state = client.get(path, headers=bearer(key["token"])).json()
            move = {"seq": state["seq"], "move": state["view"]["moves"][0]}
            assert client.post(f"{path}/moves", json=move, headers=bearer(key["token"])).is_success
            again = client.post(f"{path}/moves", json=move, headers=bearer(key["token"]))
            assert refused(again) == (409, "table.moved_on")
        while not (last := socket.receive_json())["sheet"]:
            pass
    assert (last["seq"], last["view"]["hand"], len(last["view"]["plays"])) == (37, [], 36)


def test_each_bad_move_names_its_cause_and_changes_nothing(client):
    table = Table(client)
    before = table.state(0)
    seq, legal, theirs = (
        before["seq"],
        before["view"]["moves"][0],
        table.state(1)["view"]["hand"][0],
    )
    for seat, body, expected in [
        (None, {"seq": seq, "move": legal}, (401, "table.token_needed")),
        (1, {"seq": seq, "move": theirs}, (403, "table.not_your_turn")),
        (0, {"seq": seq + 1, "move": legal}, (409, "table.moved_on")),
        (0, {"seq": seq, "move": theirs}, (422, "move.not_in_hand")),
        (0, {"seq": seq, "move": ""}, (422, "move.not_a_move")),
        (0, {"seq": True, "move": legal}, (422, "request.field")),
        (0, {"move": legal}, (422, "request.field")),
    ]:
        assert refused(table.post("moves", seat, **body)) == expected
    for content in (b"{", b"[]", b"\xff\xfe\0", b"[" * 20_000, rb'{"seq": 1, "move": "\ud800"}'):
        headers = bearer(table.tokens[0]) | {"Content-Type": "application/json"}
        assert client.post(f"{table.path}/moves", content=content, headers=headers).is_client_error
    assert table.state(0) == before


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"rules": {"must_captur": "never"}}, "must_capture"),
        ({"rules": {"base": "adecec", "napola": True}}, "Napola"),
        ({"rules": "/etc/passwd"}, "famiglia"),
        ({"seats": ["human"]}, "2 to 6"),
        ({"seats": ["human", "gredy"]}, "greedy"),
        ({"seats": ["human", "os:getcwd"]}, "human"),
        ({"seats": ["human"] * 3, "teams": 2}, "teams"),
        ({"seat": ["human", "human"]}, "seat"),
    ],
)
def test_a_table_that_cannot_be_played_is_refused_with_the_cause(client, asked, cause):
    reply = client.post("/api/tables", json=asked)
    assert reply.status_code == 422
    assert cause in reply.json()["error"]["text"]


def test_every_card_either_has_a_move_or_says_why_not(client):
    table, reasons = Table(client, rules={"hand_size": 9}), set()
    while (turn := table.wait_for_a_person()) is not None:
        view = table.state(turn)["view"]
        assert sorted({move[:2] for move in view["moves"]} | set(view["blocked"])) == sorted(
            view["hand"]
        )
        reasons |= {said["key"] for said in view["blocked"].values()}
        table.play_one()
    assert reasons == {"move.hand_can_take"}


def test_who_was_offline_when_the_deal_ended_sees_its_sheet_on_return(client):
    table = Table(client, rules=LONG)
    sheet = table.finish_deal()["sheet"]
    with table.socket(headers=bearer(table.tokens[1])) as socket:
        socket.receive_json()
    with table.socket(headers=bearer(table.tokens[0])) as socket:
        table.go_on(0)
        while (state := socket.receive_json())["deal_number"] < 2:
            pass
    assert (state["sheet"], table.state()["sheet"], table.state(1)["sheet"]) == (None, None, sheet)
    assert table.go_on(1)["sheet"] is None


def test_a_suspicious_player_checks_the_shuffle_and_sees_what_the_bot_held(
    client, tmp_path, capsys
):
    table = Table(client, ["human", "novice"], sit=0, rules=LONG)
    promised = table.state()["shuffle"]["next"]
    table.sit("Anna")
    hand = table.state(0)["view"]["hand"]
    for route in ("matches/1/record", "matches/1?deal=1"):
        assert refused(client.get(f"{table.path}/{route}")) == (409, "table.deal_not_over")
    assert not cards_in(client.get(f"{table.path}/matches/1").text)
    sheet = table.finish_deal()["sheet"]
    table.go_on(0)
    assert sheet["proof"]["commitment"] == promised
    verify(Proof(**sheet["proof"]), sheet["deck"], scopa.preset(), 2)
    (deal,) = client.get(f"{table.path}/matches/1").json()["deals"]
    mine, bots = deal["positions"][0]["hands"]
    assert (mine, set(bots), len(deal["positions"])) == (hand, set(sheet["deck"][7:10]), 37)

    record = client.get(f"{table.path}/matches/1/record")
    assert (len(record.json()["deals"]), "seed" in record.json()) == (1, False)
    (file := tmp_path / "match.json").write_bytes(record.content)
    assert run(["replay", str(file), "--json"]) == 0
    replayed = json.loads(capsys.readouterr().out)
    assert (replayed["score"], replayed["shuffles_verified"]) == (sheet["score"], 1)
    assert client.post("/api/records", content=record.text.encode("utf-16")).json()["deals"] == [
        deal
    ]
    forged = record.text.replace(sheet["proof"]["secret"], "0" * 64)
    reply = client.post("/api/records?name=forged.json", content=forged)
    assert reply.status_code == 422
    assert "forged.json: deal 1" in reply.json()["error"]["text"]


def test_a_device_finds_its_own_matches_and_seats_and_nobody_elses(client):
    client.headers["X-Device"] = mine = "m" * 32
    table = Table(client, ["human"] * 3, sit=2)
    table.sit("Ghjuvan'Battì <b>", **{"X-Device": "g" * 32})
    keys = client.get(f"{table.path}/keys").json()
    assert keys["host_token"] == table.host
    assert keys["seats"] == [{"seat": seat, "token": table.tokens[seat]} for seat in (0, 1)]
    score = table.finish_deal()["view"]["score"]
    (listed,) = client.get("/api/device/tables").json()
    assert (listed["id"], listed["seats"], listed["score"]) == (table.id, [0, 1], score)
    assert listed["names"][2] == "Ghjuvan'Battì <b>"
    client.delete(f"/api/device/tables/{table.id}")
    for device, matches in [(mine, 0), ("g" * 32, 1), ("s" * 32, 0)]:
        client.headers["X-Device"] = device
        assert len(client.get("/api/device/tables").json()) == matches
    assert client.get(f"{table.path}/keys").json() == {
        "host_token": None,
        "seats": [],
        "departure": None,
    }
    del client.headers["X-Device"]
    assert client.get("/api/device/tables").is_client_error
    assert client.get("/api/tables").status_code == 405


def test_named_rules_are_kept_and_pass_through_a_file_and_a_link(client):
    client.headers["X-Device"] = "m" * 32
    named = {"name": 'In "paese"', "rules": {"base": "famiglia", "Target": "21", "napola": "true"}}
    rules = client.post("/api/rules/check", json=named).json()
    assert (rules["base"], rules["changes"]) == ("famiglia", {"napola": True, "target": 21})
    by_name = client.post("/api/rules/write", json={"rules": "famiglia"}).json()
    assert 'base = "famiglia"' in by_name["text"]
    file = client.post("/api/rules/write?language=co", json=named).json()
    as_windows_saves = file["text"].replace("\n", "\r\n").encode("utf-8-sig")
    assert client.post("/api/rules/read", content=as_windows_saves).json() == rules
    client.post("/api/device/rules", json=named | {"rules": {}})
    kept = client.post("/api/device/rules", json=named).json()
    assert client.get("/api/device/rules").json() == [{"id": kept["id"], "rules": rules}]
    client.delete(f"/api/device/rules/{kept['id']}")
    assert client.get("/api/device/rules").json() == []


def test_everything_on_the_menu_can_be_ordered(client):
    menu = client.get("/api/menu").json()
    assert [preset["name"] for preset in menu["presets"][:2]] == ["famiglia", "adecec"]
    assert menu["presets"][1]["rules"]["values"]["J"] == 10
    for number, preset in enumerate(menu["presets"]):
        seating = menu["seatings"][number % len(menu["seatings"])]
        seats, rules = ["human"] * seating["players"], preset["rules"]["options"]
        table = Table(client, seats, rules=rules, teams=seating["teams"])
        assert table.play_one()["rules"] == preset["rules"]
    for option in menu["options"]:
        for value in option["values"]:
            rules = {
                "base": "escoba",
                "opening_fifteen": False,
                "primiera": "7",
                option["name"]: value,
            }
            assert client.post("/api/rules/check", json={"rules": rules}).is_success
