"""An installed app, at an origin that is not the server's."""

import pytest
from starlette.websockets import WebSocketDisconnect

from scopa.web.config import Config
from tests.web.clients import Table, refused, serving

APP = {"Origin": "https://app.example"}
ASKING = APP | {
    "Access-Control-Request-Method": "PUT",
    "Access-Control-Request-Headers": "authorization,content-type,x-device",
}
ALLOWED = "Access-Control-Allow-Origin"


@pytest.fixture
def public():
    with serving(config=Config(public_url="http://localhost")) as client:
        yield client


def test_a_public_server_lets_it_call_watch_and_read_refusals(public):
    table = Table(public)
    asked = public.options(table.path, headers=ASKING)
    too_large = public.post("/api/tables", content=b" " * 64_001, headers=APP)
    replies = [asked, public.get("/api/version", headers=APP), too_large]
    assert [reply.status_code for reply in replies] == [200, 200, 413]
    for reply in replies:
        assert reply.headers[ALLOWED] == "*"
        assert "Access-Control-Allow-Credentials" not in reply.headers
    with table.socket(headers=dict(APP)) as socket:
        assert socket.receive_json()["type"] == "state"
    assert refused(public.get("/metrics", headers=APP)) == (403, "request.origin")


def test_no_cookie_crosses_either_way(public):
    device = {"X-Device": "d" * 32}
    assert "Set-Cookie" not in public.post("/api/profile", headers=APP | device).headers
    assert "Set-Cookie" in public.post("/api/profile", headers=device).headers
    assert public.get("/api/device/tables").is_success
    assert refused(public.get("/api/device/tables", headers=APP)) == (422, "request.field")


@pytest.mark.parametrize("host", ["127.0.0.1", "0.0.0.0"])
def test_any_other_server_refuses_it(host):
    with serving(config=Config(host=host)) as client:
        table = Table(client)
        for reply in client.options(table.path, headers=ASKING), client.get("/", headers=APP):
            assert (refused(reply), ALLOWED in reply.headers) == ((403, "request.origin"), False)
        with pytest.raises(WebSocketDisconnect), table.socket(headers=dict(APP)):
            pass
