import tempfile

from scopa.tables.keys import digest
from tests.storage.fixtures import *  # noqa: F403
from tests.storage.test_upkeep import contents
from tests.web.clients import Table, refused, serving

ANNA, PETRU = ({"X-Device": letter * 32} for letter in "ap")


def keep_rules(client, name, headers=None):
    reply = client.post(
        "/api/device/rules", json={"name": name, "rules": "adecec"}, headers=headers
    )
    reply.raise_for_status()


def kept(client, headers=None):
    return [
        each["rules"]["name"] for each in client.get("/api/device/rules", headers=headers).json()
    ]


def test_the_cookie_keeps_a_profile_and_the_header_wins_over_it(client):
    keep_rules(client, "Anna's", ANNA)
    assert client.post("/api/profile").json() == {"known": False}
    assert refused(client.get("/api/device/rules")) == (422, "request.field")
    cookie = client.post("/api/profile", headers=ANNA).headers["set-cookie"].lower()
    assert ("httponly" in cookie, "samesite=strict" in cookie) == (True, True)
    assert "secure" not in cookie
    assert client.post("/api/profile").json() == {"known": True}
    assert (kept(client), kept(client, PETRU)) == (["Anna's"], [])
    secure = client.post("/api/profile", headers={"Origin": "https://localhost"})
    assert "Secure" in secure.headers["set-cookie"]


def test_a_link_brings_a_profile_until_it_is_revoked(client):
    def follow(secret):
        return client.post("/api/profile/follow", json={"secret": secret})

    keep_rules(client, "Anna's", ANNA)
    assert client.get("/api/profile/link", headers=ANNA).json()["link"] is None
    made = client.put("/api/profile/link", headers=ANNA).json()
    assert client.put("/api/profile/link", headers=ANNA).json() == made
    secret = made["link"]["url"].rpartition("/")[2]
    stored = repr(contents(client.app_state["server"].database))
    assert not any(each in stored for each in (secret, ANNA["X-Device"], b"a".hex() * 32))
    assert follow(secret).json()["device"] != ANNA["X-Device"]
    assert kept(client) == ["Anna's"]
    client.delete("/api/profile/link").raise_for_status()
    assert client.put("/api/profile/link").json() != made
    assert refused(follow(secret)) == (404, "profile.unknown_link")


def test_erasing_reaches_every_row_and_every_server(address):
    with serving(address) as client, serving(address) as other:
        table = Table(client, sit=0, rules={"target": 1})
        table.sit("Annunziata", **ANNA)
        table.sit("Petru", **PETRU)
        table.finish_deal()
        keep_rules(client, "Annunziata's", ANNA)
        client.put("/api/profile/link", headers=ANNA).raise_for_status()
        client.post("/api/profile", headers=ANNA)
        assert "Annunziata" in other.get(table.path).text

        client.delete("/api/profile").raise_for_status()
        assert not client.cookies
        database = client.app_state["server"].database
        assert "Annunziata" not in repr(contents(database))
        assert digest(ANNA["X-Device"]) not in repr(contents(database))
        for server in (client, other):
            assert "Annunziata" not in server.get(table.path).text
            assert server.get(f"{table.path}/matches/1").json()["players"][0]["name"] == "?"


def test_erasing_leaves_no_trace_in_sqlites_files(tmp_path):
    with serving(str(tmp_path / "scopa.db")) as client:
        client.headers.update(ANNA)
        Table(client, sit=0).sit("Annunziata")
        client.delete("/api/profile").raise_for_status()
        assert not any(b"Annunziata" in file.read_bytes() for file in tmp_path.glob("scopa.db*"))


def test_a_backup_is_not_left_in_the_temporary_folder(client, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(folder := tmp_path / "temporary"))
    backup = client.post("/api/profile/backup", json={}, headers=ANNA).content

    def sent(content):
        return client.put("/api/profile/backup", content=content, headers=ANNA)

    assert sent(backup).json()["error"]["key"] == "store.full"
    folder.mkdir()
    assert (sent(backup).status_code, sent(backup[:-9]).status_code) == (200, 422)
    assert list(folder.glob("scopa-*")) == []


def test_a_backup_moves_between_databases(address, client):
    client.headers.update(ANNA)
    Table(client, ["human", "novice"], rules={"target": 1}).finish_deal()
    backup = client.post("/api/profile/backup", json={})
    assert "attachment" in backup.headers["content-disposition"]
    with serving(address) as other:
        added = [
            other.put("/api/profile/backup", content=backup.content, headers=PETRU) for _ in "12"
        ]
        assert [each.json()["tables"] for each in added] == [1, 0]
        (match,) = other.get("/api/device/tables", headers=PETRU).json()
        assert (match["seats"], match["finished_deals"]) == ([0], 1)
        too_large = {"Content-Length": str(200_000_001), **PETRU}
        assert other.put("/api/profile/backup", headers=too_large).status_code == 413
