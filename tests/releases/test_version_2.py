"""What 2.0 stored opens whole: one player's database, phone, backup and links."""

import json
from pathlib import Path

import pytest

import scopa
from scopa import records
from scopa.device.database import Database as BrowserDatabase
from scopa.device.documents import DeviceStore
from scopa.device.memory import Dictionary, in_memory
from scopa.device.upgrade import upgrade
from scopa.storage import backups
from scopa.storage.database import Database
from scopa.storage.documents import SqlStore
from tests.phones import Phone

SAMPLES = Path(__file__).parents[1] / "fixtures/v2"

pytestmark = pytest.mark.anyio


def sample(name):
    return json.loads((SAMPLES / name).read_text("utf-8"))


async def holdings(phone):
    (contest,), (deals,) = await phone.list_contests(), await phone.list_sets()
    contest = await phone.show_contest(id=contest.id)
    (going_on,) = [each for each in await phone.going_on() if None not in each.bots[1:]]
    view = (await (await phone.resume(going_on.id)).awaited()).view
    return {
        "name": (await phone.player()).name,
        "results": sorted([each.result, each.score] for each in await phone.finished()),
        "going_on": [view.hand, view.table],
        "rules": [each.rules.name for each in await phone.list_rules()],
        "scores": [each.score for each in await phone.list_scores()],
        "contest": [[each.entrants, each.winner] for each in contest.matches],
        "set": [deals.count, deals.runs[0].played],
        "kept_matches": len(await phone.list_kept_matches()),
        "day": (await phone.look_at_day(day="2026-12-31")).result.totals,
        "mistakes": len((await phone.list_mistakes(today="2099-01-01")).due),
    }


async def test_the_database(address):
    backups.restore(SAMPLES / "every-row.db", address)
    with Database(address) as database:
        async with in_memory(store := SqlStore(database)) as app:
            assert await holdings(Phone(app)) == sample("expected.json")
        await store.close()


async def test_the_phone():
    (connection := Dictionary()).rows = {tuple(key): text for key, text in sample("phone.json")}
    await upgrade(database := BrowserDatabase(connection))
    async with in_memory(DeviceStore(database, len)) as app:
        assert await holdings(Phone(app)) == sample("expected.json")


async def test_the_backup(app):
    await (anna := Phone(app)).merge((SAMPLES / "backup.json").read_bytes())
    assert await holdings(anna) == sample("expected.json")


async def test_the_links(app):
    anna, links = Phone(app), sample("links.json")
    position = (await anna.open_link({"code": links["position"]})).position
    assert (position.hand, position.table) == (["2C", "7H"], ["QS", "KS"])
    deal = await anna.open_link({"code": links["deal"]})
    assert (await anna.replay(id=deal.id, number=1)).score == links["deal_score"]
    deals = await anna.show_set(id=(await anna.open_link({"code": links["set"]})).id)
    assert (deals.count, deals.runs[1].name, deals.runs[1].played) == (2, "Anna", 1)


def test_the_record_and_the_rule_file():
    ours = scopa.preset("cirulla").replace(target=21, equal_first=True)
    match = records.load(SAMPLES / "record.json")
    assert match.rules == records.load_rules(SAMPLES / "rules.toml") == ours
    assert match.score == (27, 35)
