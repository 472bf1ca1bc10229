"""What each release stored still opens. The samples never change."""

from pathlib import Path

import pytest

import scopa
from scopa import records
from scopa.storage import backups
from tests.web.clients import bearer, serving

FIRST = Path(__file__).parents[1] / "fixtures" / "v1"
SECOND = FIRST.with_name("v1.1")


def test_a_record_of_version_1_opens():
    record = records.read(FIRST / "record.json")
    assert record.match.rules == scopa.preset("adecec").replace(target=6, re_bello=True)
    assert (record.match.score, record.match.winner) == ((4, 8), 1)
    assert record.players[:2] == (('Ghjuvan\'Battì "u Rossu"', None), ("", "greedy"))


def test_a_rule_file_of_version_1_opens():
    ours = scopa.preset("famiglia").replace(target=21, must_capture="card", napola=True)
    assert records.load_rules(FIRST / "rules.toml") == ours


def test_a_record_and_a_rule_file_of_version_2_open():
    ours = scopa.preset("escoba-espanola").replace(target=6, lead=2)
    record = records.read(SECOND / "record.json")
    assert record.match.rules == records.load_rules(SECOND / "rules.toml") == ours
    assert (record.match.score, record.match.first_leader, record.practice) == ((10, 0), 1, True)
    assert record.proxy_plays == ((0, 2, "clock"),)


def test_a_backup_of_version_1_opens():
    with serving() as client:
        client.headers["X-Device"] = "another-phone-of-annas"
        opened = client.put("/api/profile/backup", content=(SECOND / "backup.json").read_bytes())
        assert opened.json()["settings"] == {"pack": "corsican"}
        assert [1, 3] in [each["score"] for each in client.get("/api/device/tables").json()]
        (kept,) = client.get("/api/device/rules").json()
        assert kept["rules"]["name"] == "In paese"


@pytest.mark.parametrize(
    ("release", "score"), [(FIRST, [1, 5]), (SECOND, [1, 3])], ids=["1", "1.1"]
)
def test_a_database_opens_and_plays_on(release, score, address):
    backups.restore(release / "every-row.db", address)
    with serving(address) as client:
        client.headers["X-Device"] = "petru" * 8
        playing, finished = client.get("/api/device/tables").json()
        assert (playing["your_turn"], finished["score"]) == (True, score)
        path = f"/api/tables/{playing['id']}"
        seat = bearer(client.get(f"{path}/keys").json()["seats"][0]["token"])
        state = client.get(path, headers=seat).json()
        move = {"seq": state["seq"], "move": state["view"]["moves"][0]}
        assert client.post(f"{path}/moves", json=move, headers=seat).is_success
        client.headers["X-Device"] = "anna" * 8
        assert [kept["score"] for kept in client.get("/api/scores").json()] == [[5, 0]]
