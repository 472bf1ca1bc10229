import time

import pytest
from py_vapid import Vapid

from scopa.app.tables.live import room
from scopa.web.config import Config
from scopa.web.push import notifier
from scopa.web.push.services import is_allowed
from tests.storage.test_upkeep import contents
from tests.web.clients import Table, bearer, cards_in, refused, serving
from tests.web.push_service import PushService

ANNA, PETRU = ({"X-Device": letter * 32} for letter in "ap")


@pytest.fixture
def service():
    with PushService() as running:
        yield running


@pytest.fixture
def client(service, monkeypatch):
    monkeypatch.setattr(notifier, "ROUND_SECONDS", 0.01)
    monkeypatch.setattr(room, "CALL_SECONDS", -1)
    with serving(config=Config(push_services=(service.origin,))) as client:
        asked = service.subscription(language="fr")
        client.put("/api/push/subscription", json=asked, headers=PETRU).raise_for_status()
        yield client


def table_of_two(client):
    table = Table(client, sit=0)
    table.sit("<b>Anna", **ANNA)
    table.sit("Petru", **PETRU)
    return table


def until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def subscriptions(client):
    return sum("a-browser" in repr(row) for row in contents(client.app_state["server"].database))


def test_each_turn_brings_one_signed_notice_that_names_no_card(client, service):
    table = table_of_two(client)
    tokens = set()
    for _ in range(3):
        table.play_one()
        notice, headers = service.next()
        tokens.add(headers["Authorization"])
        table.state(1)
        table.play_one()
    assert notice == {
        "title": "A Scopa",
        "body": "À vous de jouer, avec <b>Anna.",
        "table": table.id,
    }
    assert not cards_in(notice)
    assert len(tokens) < 3  # The hour may strike once.
    assert headers["Urgency"] == "high"
    assert Vapid.verify(headers["Authorization"])
    assert headers["Authorization"].endswith("k=" + client.get("/api/push/key").json()["key"])
    later = table_of_two(client)
    later.play_one()
    assert service.next()[0]["table"] == later.id


def test_who_is_at_the_table_is_called_only_once_they_have_left(client, service):
    watched, unwatched = table_of_two(client), table_of_two(client)
    with watched.socket(headers=bearer(watched.tokens[1])) as socket:
        socket.receive_json()
        watched.play_one()
        unwatched.play_one()
        assert service.next()[0]["table"] == unwatched.id
    assert service.next()[0]["table"] == watched.id


def test_play_goes_on_while_a_service_hangs(client, service):
    service.answering.clear()
    table = table_of_two(client)
    table.play_one()
    service.next()
    assert table.finish_deal()["sheet"]


def test_a_redirect_is_not_followed_and_a_dead_subscription_is_dropped(client, service, caplog):
    service.status = 307
    table_of_two(client).play_one()
    until(lambda: "took no notice" in caplog.text)
    assert (service.received.qsize(), subscriptions(client)) == (1, 1)
    assert "a-browser" not in caplog.text
    service.status = 410
    table_of_two(client).play_one()
    until(lambda: not subscriptions(client))


def test_a_subscription_must_be_whole_and_at_an_allowed_service(client, service):
    def subscribe(**changes):
        asked = service.subscription(**changes)
        return refused(client.put("/api/push/subscription", json=asked, headers=ANNA))

    assert subscribe(endpoint=f"https://127.0.0.1:{service.server_port}/a") == (
        422,
        "push.unknown_service",
    )
    assert subscribe(p256dh="B" * 87) == (422, "request.field")
    gone = {"endpoint": service.subscription()["endpoint"]}
    client.post("/api/push/unsubscribe", json=gone, headers=PETRU).raise_for_status()
    assert not subscriptions(client)


@pytest.mark.parametrize(
    ("endpoint", "allowed"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b_c-d", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", True),
        ("https://web.push.apple.com/a", True),
        ("https://jmt17.google.com/fcm/send/a:b", True),
        ("https://jmt17.google.com/other", False),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2bb", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.example.org/a", False),
        ("https://fcm.googleapis.com@example.org/a", False),
        ("https://example.org\\.push.apple.com/a", False),
        ("https://example.org/.push.apple.com/a", False),
        ("https://web.push.apple.com/a\r\nHost: b", False),
    ],
)
def test_only_known_services_are_posted_to(endpoint, allowed):
    assert is_allowed(endpoint, ()) is allowed
