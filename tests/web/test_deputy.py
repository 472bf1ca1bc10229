"""No table depends on its host."""

import pytest

from tests.web.clients import Table, refused
from tests.web.families import Family

FOUR = ("human",) * 4
HOST_ONLY = 403, "table.host_only"


def test_after_a_minute_the_first_present_seat_has_the_hosts_powers(client, skip):
    table = Family(client, FOUR, teams=2, wait_for_host=True)
    assert (table.state()["awaited"], table.turns()) == ([0], ["Anna"])
    skip(45)
    assert refused(table.change(2, hints=True)) == HOST_ONLY
    skip(16)
    assert table.change(2, hints=True).status_code == 204
    assert refused(table.change(3, hints=False)) == HOST_ONLY
    assert table.state(1)["deputy"] == 1
    assert refused(table.change(2, hints=False)) == HOST_ONLY
    assert table.post("swap", 1, first=2, second=3).status_code == 204
    assert table.reset(1, 0, "novice").status_code == 204
    assert table.change(1, wait_for_host=False).status_code == 204
    assert table.state()["phase"] == "playing"


@pytest.mark.parametrize(
    "sign_of_life",
    [
        lambda table: table.client.get(table.path, headers=table.token("host")),
        lambda table: table.state(0),
        lambda table: table.post("moves", 0, seq=99, move="7D"),
        lambda table: table.post("invitation", 0),
        lambda table: table.post("reactions", 0, reaction="hello"),
        lambda table: table.post("poll", None, hello={"type": "hello", "also": [table.host]}),
    ],
)
def test_any_request_from_the_hosts_device_takes_the_powers_back(client, skip, sign_of_life):
    table = Family(client)
    skip(61)
    assert table.state(1)["deputy"] == 1
    sign_of_life(table)
    skip(45)
    assert refused(table.change(1, hints=True)) == HOST_ONLY
    skip(16)
    assert table.change(1, hints=True).status_code == 204


def test_an_open_page_keeps_the_host_there_until_it_says_that_they_have_walked_off(client, skip):
    table = Family(client)
    hello = {"type": "hello", "token": table.tokens[0], "also": [table.host]}
    with table.socket("?hello=1") as socket:
        socket.send_json(hello)
        socket.receive_json()
        skip(600)
        assert refused(table.change(1, hints=True)) == HOST_ONLY
        socket.send_json(hello | {"idle": True})
        while not (state := socket.receive_json())["seats"][0]["away"]:
            pass
        assert (state["seat"], state["deputy"], state["spectators"]) == (0, 1, 0)
        socket.send_json(hello)
        assert socket.receive_json()["deputy"] is None
        skip(600)
    assert refused(table.change(1, hints=True)) == HOST_ONLY


def test_a_host_without_a_seat_is_present_through_their_socket(client, skip):
    table = Table(client)
    with table.socket(headers={"Authorization": f"Bearer {table.host}"}) as socket:
        socket.receive_json()
        skip(600)
        assert table.state(0)["deputy"] is None


def test_nobody_waits_a_minute_at_a_table_that_has_slept(client, skip):
    table = Family(client, FOUR, teams=2, wait_for_host=True, slow=True)
    skip(3600)
    assert not table.go_round().held
    assert table.change(3, wait_for_host=False).status_code == 204


@pytest.mark.parametrize("kind", [{"slow": True}, {"permanent": True, "name": "In paese"}])
def test_at_a_lasting_table_the_deputy_only_starts_matches(client, skip, kind):
    table = Family(client, FOUR, teams=2, sit=3, wait_for_host=True, **kind)
    skip(61)
    for attempt in (
        table.reset(1, 0),
        table.reset(1, 2, "novice"),
        table.change(1, hints=True),
        table.change(1, wait_for_host=False, slow=False, permanent=False),
    ):
        assert refused(attempt) == (403, "table.not_for_the_deputy")
    assert table.state()["awaited"] == [3]
    assert table.reset(1, 3, "novice").status_code == 204
    assert table.change(1, wait_for_host=False).status_code == 204
    assert table.state()["phase"] == "playing"


def test_the_others_go_on_when_the_host_frees_a_seat_and_leaves(client, skip):
    table = Family(client, ("human",) * 3, target=99)
    table.finish_deal()
    assert table.reset("host", 2).status_code == 204
    assert (table.keys("Maria")["departure"], table.keys("Petru")["departure"]) == ("freed", None)
    skip(61)
    assert table.go_on(1)["awaited"] == [0, 2]
    assert table.reset(1, 2, "novice").status_code == 204
    table.go_round()
    table.wait_for(lambda state: state["deal_number"] == 2)


def test_a_host_who_gets_up_is_not_told_that_the_host_freed_their_seat(client):
    table = Family(client, sit=1)
    assert table.reset("host", 0).status_code == 204
    assert (table.keys("Anna")["seats"], table.keys("Anna")["departure"]) == ([], None)
