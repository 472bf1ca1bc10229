"""What a release offered stays, and what it stored still opens. The fixtures never change."""

from pathlib import Path

import scopa
from scopa import records
from tests import surface

FIRST = Path(__file__).parent / "fixtures" / "v1"


def test_nothing_public_disappears():
    released = set((FIRST / "surface.txt").read_text().splitlines())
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
