"""What a release offered stays, and what it stored still opens. The fixtures never change."""

from pathlib import Path

import pytest

import scopa
from scopa import records
from tests import surface
from tests.web.clients import serving

FIRST = Path(__file__).parent / "fixtures" / "v1"
SECOND = FIRST.with_name("v1.1")


@pytest.mark.parametrize("release", [FIRST, SECOND])
def test_nothing_public_disappears(release):
    released = set((release / "surface.txt").read_text().splitlines())
    assert sorted(released - surface.surface()) == []


def test_the_manual_lists_every_exported_name_and_command():
    exported = {f"scopa.{name}" for name in scopa.__all__} - {"scopa.bots", "scopa.records"}
    assert exported <= set(surface.documented_python())
    page = (surface.DOCS / "command-line.md").read_text(encoding="utf-8")
    assert [name for name in surface.commands() if f"`scopa {name}`" not in page] == []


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
        assert opened.json() == {"tables": 1, "kept": 4, "settings": {"pack": "corsican"}}
        (kept,) = client.get("/api/device/rules").json()
        assert kept["rules"]["name"] == "In paese"
