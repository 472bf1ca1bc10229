"""`scopa serve` as a process, with the stand-in for `cloudflared`."""

from urllib.parse import urlsplit

import httpx
import pytest

from tests.tunnel.cloudflare import Cloudflare, address_of, secret_of, until
from tests.web.clients import Table, bearer, refused
from tests.web.process import ServerProcess

APP = {"Origin": "https://app.example"}


@pytest.fixture
def cloudflare(tmp_path, monkeypatch):
    return Cloudflare(tmp_path, monkeypatch)


def client_of(url, **headers):
    return httpx.Client(base_url=url, headers=headers, trust_env=False, timeout=60)


def visitor(cloudflare, address, ip="203.0.113.1"):
    headers = {"Host": urlsplit(address).hostname, "Test-Visitor": ip}
    return client_of(f"http://127.0.0.1:{cloudflare.port}", **headers)


def test_a_shared_server_tells_visitors_apart_and_takes_the_tunnel_with_it(cloudflare, tmp_path):
    limits = ["--limit=wrong_code_burst=1", "--limit=wrong_codes_per_minute=1"]
    with ServerProcess(tmp_path / "scopa.db", "--share", *limits) as server:
        address = address_of(server)
        home, anna = client_of(server.url), visitor(cloudflare, address)
        petru = visitor(cloudflare, address, "203.0.113.2")
        until(lambda: "Anyone with the address" in server.output)
        assert cloudflare.running["origin"] != server.url

        table = Table(home)
        invitation = table.post("invitation", 0).json()
        assert (invitation["url"], invitation["reach"]) == (f"{address}/#/t/{table.id}", "public")
        assert anna.post("/api/tables", json={}, headers={"Origin": address}).is_success
        assert anna.get(table.path, headers=APP).headers["Access-Control-Allow-Origin"] == "*"
        assert refused(home.get(table.path, headers=APP)) == (403, "request.origin")
        assert (anna.get("/metrics").status_code, home.get("/metrics").status_code) == (404, 200)

        another = {"X-Forwarded-For": "203.0.113.9", "CF-Connecting-IP": "203.0.113.9"}
        for guesser in (anna, petru, home):
            assert guesser.get("/api/codes/1").status_code == 404
            assert guesser.get("/api/codes/1", headers=another).status_code == 429

        order = {"secret": secret_of(server), "open": False}
        assert refused(anna.post("/api/tunnel", json=order)) == (403, "tunnel.not_yours")
        assert cloudflare.is_running()
        server.kill()
        until(lambda: not cloudflare.is_running())


def test_the_button_opens_it_and_a_guest_gets_back_in_mid_deal(cloudflare, tmp_path):
    def steer(**order):
        return home.post("/api/tunnel", json={"secret": secret, **order}).raise_for_status().json()

    with ServerProcess(tmp_path / "scopa.db") as server:
        home, secret = client_of(server.url), secret_of(server)
        for wrong in ("", "0" * 32, "è"):
            reply = home.post("/api/tunnel", json={"secret": wrong, "open": True})
            assert refused(reply) == (403, "tunnel.not_yours")
        assert (steer()["stage"], cloudflare.is_running()) == ("off", False)

        steer(open=True)
        first = until(lambda: steer()["url"])
        table = Table(home)
        hand = table.state(1)["view"]["hand"]
        listener = client_of(cloudflare.running["origin"])
        cloudflare.crash()
        until(lambda: "has stopped working" in server.output)
        assert steer()["stage"] == "ended"
        assert refused(listener.get(table.path, headers=APP)) == (403, "request.origin")
        assert table.post("invitation", 0).json()["reach"] == "loopback"

        steer(open=True)
        second = until(lambda: steer()["url"])
        seat = {"table": table.id, "seat": 1}
        reply = home.post("/api/tunnel/link-back", json={"secret": table.host, **seat})
        assert refused(reply) == (403, "tunnel.not_yours")
        link = home.post("/api/tunnel/link-back", json={"secret": secret, **seat}).json()["url"]
        assert link.startswith(second) and second != first
        guest, claim = visitor(cloudflare, second), bearer(link.rpartition("/")[2])
        (key,) = guest.post(f"{table.path}/claim", headers=claim).json()["seats"]
        assert guest.get(table.path, headers=bearer(key["token"])).json()["view"]["hand"] == hand
        assert guest.post(f"{table.path}/claim", headers=claim).status_code == 401

        assert server.stop() == 0
        until(lambda: not cloudflare.is_running())
