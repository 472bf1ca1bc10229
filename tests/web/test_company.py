"""Invitations, sockets, presence and reactions."""

import asyncio
import threading

import pytest
from starlette.websockets import WebSocketDisconnect

from scopa.web import links, sockets
from scopa.web.config import Config
from tests.web.clients import Table, bearer, refused, serving


def first(socket, wanted):
    while not wanted(message := socket.receive_json()):
        pass
    return message


def closing_code(socket):
    with pytest.raises(WebSocketDisconnect) as closed:
        first(socket, lambda message: False)
    return closed.value.code


@pytest.mark.parametrize(
    ("config", "site", "reach"),
    [
        (Config(), "http://localhost", "loopback"),
        (Config(host="0.0.0.0"), "http://192.168.1.20:80", "lan"),
        (Config(public_url="https://scopa.example"), "https://scopa.example", "public"),
    ],
)
def test_an_invitation_leads_to_the_table(config, site, reach, monkeypatch):
    monkeypatch.setattr(links, "lan_addresses", lambda: ["192.168.1.20"])
    with serving(config=config) as client:
        table = Table(client, sit=1)
        assert table.post("invitation", None).status_code == 401
        invitation = table.post("invitation", 0).json()
        assert (invitation["url"], invitation["reach"]) == (f"{site}/#/t/{table.id}", reach)
        assert invitation["qr"].startswith("data:image/svg+xml")
        assert client.get(f"/api/codes/{invitation['code']}").json() == {"id": table.id}


def test_a_private_link_moves_a_seat_once_and_the_old_device_sees_no_more(client):
    table = Table(client)
    hand = table.state(0)["view"]["hand"]
    with table.socket(headers=bearer(table.tokens[0])) as old_device:
        claim = bearer(table.post("transfer", 0).json()["url"].rpartition("/claim/")[2])
        (key,) = client.post(f"{table.path}/claim", headers=claim).json()["seats"]
        assert first(old_device, lambda state: state["seat"] is None)["view"]["hand"] == []
    assert client.post(f"{table.path}/claim", headers=claim).status_code == 401
    table.tokens[0] = key["token"]
    assert table.state(0)["view"]["hand"] == hand


def test_a_seat_is_back_at_once_whether_or_not_its_old_socket_has_closed(client):
    table = Table(client)
    seq, mine = table.state()["seq"], bearer(table.tokens[0])
    with table.socket(headers=bearer(table.tokens[1])) as friend:
        with table.socket(headers=mine) as dead, table.socket(headers=mine) as new:
            assert dead.receive_json()["view"] == new.receive_json()["view"]
        assert first(friend, lambda state: state["seats"][0]["away"])["seq"] == seq
        assert table.post("seats/0/stand-in", 1).status_code == 204
        first(friend, lambda state: state["seq"] == seq + 1)
        with table.socket(headers=mine) as back:
            state = first(back, lambda state: not state["seats"][0]["stand_in"])
            assert (state["seat"], len(state["view"]["hand"])) == (0, 2)


def test_one_device_shows_its_seats_in_turn(client):
    table = Table(client)
    with table.socket("?hello=1") as socket:
        for seat in (0, 1):
            tokens = {"token": table.tokens[seat], "also": [table.tokens[1 - seat]]}
            socket.send_json({"type": "hello", **tokens})
            state = socket.receive_json()
            assert (state["seat"], state["view"]) == (seat, table.state(seat)["view"])
        socket.send_json({"type": "hello", "token": "wrong"})
        got = {each["type"]: each for each in (socket.receive_json(), socket.receive_json())}
        assert (got["error"]["error"]["key"], got["state"]["seat"]) == ("table.unknown_token", None)


def test_a_socket_survives_nonsense_but_not_a_flood():
    with serving(socket_message_burst=6, socket_messages_per_second=0.001) as client:
        with Table(client).socket() as socket:
            socket.receive_json()
            for nonsense in ("{", '{"type": "move"}', "[" * 3000):
                socket.send_text(nonsense)
                assert socket.receive_json()["error"]["key"] == "request.socket_message"
            socket.send_bytes(b"\0")
            assert socket.receive_json()["type"] == "error"
            for _ in range(3):
                socket.send_json({"type": "ping"})
            assert socket.receive_json() == {"type": "pong"}
            assert closing_code(socket) == 4429
        with client.websocket_connect("ws://localhost/api/tables/nowhere/events") as socket:
            assert closing_code(socket) == 4404


def test_a_client_that_stops_reading_slows_nobody_and_is_let_go(client, monkeypatch):
    async def receive():
        return to_say.pop() if to_say else await asyncio.Future()

    async def send(message):
        if message["type"] == "websocket.send":
            stuck.set()
            await asyncio.Future()

    table, to_say, stuck = Table(client), [{"type": "websocket.connect"}], threading.Event()
    scope = {"type": "websocket", "path": f"{table.path}/events", "query_string": b""}
    scope |= {"headers": [(b"host", b"localhost")], "state": client.app_state}
    monkeypatch.setattr(sockets, "SEND_SECONDS", 3600)
    asleep = client.portal.start_task_soon(client.app, dict(scope), receive, send)
    assert stuck.wait(30)
    assert table.finish_deal()["spectators"] == 1
    asleep.cancel()
    monkeypatch.setattr(sockets, "SEND_SECONDS", 0.01)
    to_say.append({"type": "websocket.connect"})
    client.portal.start_task_soon(client.app, scope, receive, send).result(30)
    assert table.state()["spectators"] == 0


def test_spectators_are_limited_apart_from_players():
    with serving(spectators_per_table=1, sockets_per_address=3) as client:
        table = Table(client)
        with table.socket() as spectator:
            spectator.receive_json()
            with table.socket() as crowd:
                assert closing_code(crowd) == 4429
            mine = bearer(table.tokens[0])
            with table.socket(headers=mine) as player, table.socket(headers=mine) as second_tab:
                assert player.receive_json()["spectators"] == 1
                assert second_tab.receive_json()["seat"] == 0
                with table.socket(headers=mine) as one_too_many:
                    assert closing_code(one_too_many) == 4429
        assert "scopa_sockets 0.0" in client.get("/metrics").text


def test_reactions_are_set_phrases_from_players_and_do_not_move_the_game():
    with serving(reaction_burst=1, reactions_per_minute=0.001) as client:
        table = Table(client)
        seq = table.state()["seq"]
        with table.socket() as socket:
            assert table.post("reactions", None, reaction="oops").status_code == 401
            assert table.post("reactions", 1, reaction="free chat").status_code == 422
            assert table.post("reactions", 1, reaction="oops").status_code == 204
            heard = first(socket, lambda message: message["type"] == "reaction")
        assert (heard["seat"], heard["reaction"], table.state()["seq"]) == (1, "oops", seq)
        assert refused(table.post("reactions", 1, reaction="oops")) == (429, "limit.reactions")
