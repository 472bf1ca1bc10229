import json
import logging
import re
from pathlib import Path

import pytest
from starlette.websockets import WebSocketDisconnect

import scopa
from scopa.i18n import catalogue
from scopa.web import page
from scopa.web.config import Config, read_public_url
from scopa.web.hosts import is_our_host
from scopa.web.rates import address_of
from tests.web.clients import Table, cards_in, refused, serving

LAN, NAMED = Config(host="0.0.0.0"), Config(allowed_hosts=("cucina.example",))


@pytest.mark.parametrize(
    ("host", "config", "ours"),
    [
        ("localhost:8000", Config(), True),
        ("[::1]:8000", Config(), True),
        ("192.168.1.20:8000", LAN, True),
        ("Laptop.local.:8000", LAN, True),
        ("cucina.example:8000", NAMED, True),
        ("scopa.example", Config(public_url=read_public_url("Scopa.Example:443/")), True),
        ("laptop.local", Config(), False),
        ("rebound.example", LAN, False),
        ("localhost.rebound.example", LAN, False),
        ("127.0.0.1.rebound.example", LAN, False),
        ("localhost; script-src *", LAN, False),
        ("", LAN, False),
    ],
)
def test_which_host_names_are_ours(host, config, ours):
    assert is_our_host(host, config) == ours


def test_another_site_cannot_use_a_players_browser(client):
    table = Table(client)
    assert refused(client.get(table.path, headers={"Host": "evil.example"})) == (
        400,
        "request.host",
    )
    assert client.post("/api/tables", json={}, headers={"Origin": "http://localhost"}).is_success
    for origin in ("http://evil.example", "null", "http://localhost:1", "http://localhost.example"):
        reply = client.post("/api/tables", json={}, headers={"Origin": origin})
        assert refused(reply) == (403, "request.origin")
        with pytest.raises(WebSocketDisconnect), table.socket(headers={"Origin": origin}):
            pass


def test_every_reply_has_a_strict_policy_and_no_cache(client):
    for reply in (client.get("/api/menu"), client.get("/api/no/where"), client.put("/healthz")):
        policy = reply.headers["Content-Security-Policy"]
        assert "default-src 'self'" in policy
        assert "frame-ancestors 'none'" in policy
        assert not re.search(r"unsafe|\*", policy)
        assert reply.headers["X-Content-Type-Options"] == "nosniff"
        assert reply.headers["Cache-Control"] == "no-store"


def test_a_large_body_is_refused_whether_or_not_it_says_its_size(client):
    for content in (b" " * 64_001, iter([b" " * 40_000] * 2)):
        assert refused(client.post("/api/tables", content=content)) == (413, "limit.size")
    assert refused(client.post("/api/records", content=b" " * 64_001)) == (422, "file.problem")


def test_a_club_behind_one_address_fits_and_a_flood_does_not(client):
    assert all(client.get("/healthz").is_success for _ in range(600))
    with serving(
        request_burst=5, requests_per_second=0.01, table_burst=2, tables_per_minute=0.01
    ) as strict:
        keys = [strict.post("/api/tables", json={}) for _ in range(6)]
    assert [reply.status_code for reply in keys] == [200, 200, 429, 429, 429, 429]
    assert (refused(keys[2])[1], refused(keys[5])[1]) == ("limit.new_tables", "limit.requests")
    assert int(keys[5].headers["Retry-After"]) > 0


def test_guessing_codes_is_limited_but_using_them_is_not():
    with serving(wrong_code_burst=3, wrong_codes_per_minute=0.001) as client:
        code = Table(client).post("invitation", 0).json()["code"]
        assert all(client.get(f"/api/codes/{code}").is_success for _ in range(10))
        wrong = f"{(int(code) + 1) % 10**6:06}"
        replies = [client.get(f"/api/codes/{each}") for each in (wrong, wrong, "x", wrong, code)]
    assert [reply.status_code for reply in replies] == [404, 404, 404, 429, 429]


def test_one_household_is_one_caller():
    callers = [address_of({"client": (host, 1)}) for host in ("2001:db8::1", "2001:db8::2")]
    assert callers[0] == callers[1] != address_of({"client": ("2001:db8:0:1::1", 1)})
    assert address_of({"client": ("::ffff:192.0.2.1", 1)}) == "192.0.2.1"


def test_no_token_is_stored_and_nothing_secret_is_logged_or_counted(scratch_home, caplog):
    caplog.set_level(logging.INFO, "scopa")
    with serving(config=Config(log_requests=True)) as client:
        client.headers["X-Device"] = device = "d" * 32
        table = Table(client, ["human", "novice"])
        code = table.post("invitation", 0).json()["code"]
        client.get(f"/api/codes/{code}")
        table.finish_deal()
        metrics = client.get("/metrics").text
        stored = b"".join(file.read_bytes() for file in scratch_home.glob("scopa.db*"))
    tokens = [device, table.host, table.tokens[0]]
    assert table.id.encode() in stored
    assert not any(token.encode() in stored for token in tokens)
    assert 'requests_total{route="POST /api/tables/{id}/moves",status="200"} 18' in metrics
    assert "POST /api/tables/{id}/moves 200" in caplog.text
    for text in (caplog.text, metrics):
        assert not any(secret in text for secret in [*tokens, table.id, f"/{code}"])
        assert not cards_in(text)


def test_the_page_is_served_packed_typed_and_from_its_folder_only(client, tmp_path, monkeypatch):
    monkeypatch.setattr(page, "FOLDER", folder := tmp_path / "static")
    assert refused(client.get("/")) == (404, "request.page_not_built")
    (folder / "assets").mkdir(parents=True)
    (folder / "index.html").write_text("<p>Scopa</p>")
    (folder / "assets" / "app-1.js").write_text("play();" * 100)
    (tmp_path / "private.txt").write_text("private")
    script = client.get("/assets/app-1.js")
    assert (script.text, script.headers["Content-Encoding"]) == ("play();" * 100, "gzip")
    assert script.headers["Content-Type"].startswith("text/javascript")
    index = client.get("/")
    assert (index.text, index.headers["Cache-Control"]) == ("<p>Scopa</p>", "no-cache")
    assert (
        client.get(script.url, headers={"If-None-Match": script.headers["ETag"]}).status_code == 304
    )
    for path in ("/..%2Fprivate.txt", "/..%5Cprivate.txt", "/assets/%2E%2E", "/assets", "/a%00"):
        assert client.get(path).text in (index.text, client.get("/missing.txt").text)


def test_every_key_that_the_server_raises_has_words():
    package = Path(scopa.__file__).parent
    files = [
        file for name in ("tables", "storage", "web") for file in (package / name).rglob("*.py")
    ]
    pattern = r'"((?:table|lesson|limit|request|store|serve|upkeep)\.\w+)"'
    keys = {key for file in files for key in re.findall(pattern, file.read_text("utf-8"))}
    assert len(keys) > 50
    assert keys <= set(catalogue("en"))


def test_a_record_of_too_many_deals_is_refused_before_it_is_replayed(client, tmp_path):
    match = scopa.Match.start(scopa.preset("famiglia"), seed=1)
    scopa.records.save(match, file := tmp_path / "long.json")
    record = json.loads(file.read_text())
    record["deals"] *= 251
    file.write_text(json.dumps(record))
    reply = client.post("/api/records", content=file.read_bytes())
    assert (reply.status_code, "at most 250" in reply.json()["error"]["text"]) == (422, True)
    assert scopa.records.load(file).deal == match.deal
