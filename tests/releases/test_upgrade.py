"""What 1.1 stored opens whole: as players and results, on every host."""

import json
import time
from contextlib import asynccontextmanager
from datetime import datetime
from pathlib import Path

import pytest

from scopa.device.database import Database as BrowserDatabase
from scopa.device.documents import DeviceStore
from scopa.device.memory import Dictionary, in_memory
from scopa.device.upgrade import upgrade
from scopa.storage import engines
from scopa.storage.backups import _copy
from scopa.storage.database import Database
from scopa.storage.documents import SqlStore
from scopa.storage.migrate import migrate
from scopa.storage.reading import reading
from scopa.web.push import subscriptions
from tests.phones import Game, Phone, everything_in, refusal

SAMPLES = Path(__file__).parents[1] / "fixtures/v1.1"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text("utf-8"))
TODAY = "2026-12-31"

pytestmark = pytest.mark.anyio


@pytest.fixture(autouse=True)
def on_that_day(skip):
    """Or the slow game's clock would have run out."""
    skip(datetime.fromisoformat(f"{TODAY}T12:00Z").timestamp() - time.time())


@asynccontextmanager
async def server_with(name, address):
    """The old rows are put there as they were, so that the migration runs on that database."""
    with reading(engines.read_address(str(SAMPLES / f"{name}.db"))) as source:
        if file := engines.file_of(url := engines.read_address(address)):
            file.touch()
        with (engine := engines.connect(url, writes=True)).begin() as writing:
            migrate(writing, address, source.version)
            _copy(source.connection, source.place, writing)
        engine.dispose()
    with Database(address) as database:
        async with in_memory(store := SqlStore(database)) as app:
            yield app
        await store.close()


@asynccontextmanager
async def phone_with(name):
    rows = json.loads((SAMPLES / f"{name}.json").read_text("utf-8"))["rows"]
    (connection := Dictionary()).rows = {tuple(key): text for key, text in rows}
    await upgrade(database := BrowserDatabase(connection))
    upgraded = dict(connection.rows)
    await upgrade(database)
    assert connection.rows == upgraded
    assert {key[0] for key in upgraded} <= {"stored", "due", "player"}
    async with in_memory(DeviceStore(database, len)) as app:
        yield app


async def check_results(phone, player):
    shown = [each for each in player["matches"] if not (each.get("hidden") or each.get("lesson"))]
    finished = await phone.finished()
    assert sorted([m.score, m.seats] for m in finished) == sorted(
        [m["score"], m["seats"]] for m in shown
    )
    for match in finished:
        assert (await phone.replay(id=match.id, number=match.match_number)).score == match.score
    levels = (await phone.record_by_level()).levels
    won = {each.level: sorted(each.won) for each in levels if each.won}
    assert won == {level: sorted(each) for level, each in player["against_bots"].items()}


async def check_kept(phone, player):
    assert sorted(each.rules.name for each in await phone.list_rules()) == player["rules"]
    assert {s.id: s.score for s in await phone.list_scores()} == {
        s["id"]: s["score"] for s in player["scores"]
    }
    day = await phone.look_at_day(day=TODAY)
    assert {each.day: each.totals for each in day.recent} == player["days"]
    assert (day.streak, day.begun) == (player["streak"], True)
    assert await phone.list_mistakes(today=TODAY) == player["mistakes"]
    assert (await phone.portrait()).mistakes == player["portrait"]["mistakes"]


async def check(app, expected):
    for player in expected["players"].values():
        await check_results(phone := Phone(app, device=player["device"]), player)
        if "rules" in player:
            await check_kept(phone, player)
    for table in expected.get("tables", {}).values():
        tokens = {int(seat): token for seat, token in table["tokens"].items()}
        game = Game(app, table["id"], table["host_token"], tokens)
        assert (await game.truth()).is_host(game.host)
        for seat in tokens:
            state = await game.ask("look", seat)
            assert [each.name for each in state.seats] == table["names"]
            assert (state.phase, state.seq) == (table["phase"], table["seq"])
            assert (state.view.table, state.view.hand) == (
                table["cloth"],
                table["hands"][str(seat)],
            )
        if "wins" in table:
            wins = sorted(filter(None, table["wins"].values()))
            assert sorted(each.wins for each in state.count if each.wins) == wins
        if table["phase"] == "playing":
            assert (await game.finish_deal()).phase != "playing"


async def test_a_familys_database(address):
    async with server_with("family", address) as app:
        family = EXPECTED["family"]
        anna = Phone(app, device=family["players"]["anna"]["device"])
        assert await anna.merge((SAMPLES / "family-backup.json").read_bytes()) == {
            "kept": 1,
            "settings": family["players"]["anna"]["settings_in_backup"],
        }
        assert family["tables"]["hidden"]["id"] not in [m.id for m in await anna.list_matches()]
        await check(app, family)
        claimed = family["tables"]["claimed"]
        look = anna.look(id=claimed["id"], token=claimed["withdrawn_token"])
        assert await refusal(look) == "table.unknown_token"
        linked = await anna.follow_profile_link({"secret": family["players"]["anna"]["link"]})
        assert await Phone(app, device=linked.device).list_rules() == await anna.list_rules()
        assert (await subscriptions.push_key(app)).key == family["push_key"]


async def test_a_database_with_doubled_matches(address):
    async with server_with("doubled", address) as app:
        doubled = EXPECTED["doubled"]
        await check(app, doubled)
        anna = Phone(app, device=doubled["players"]["anna"]["device"])
        permanent = {each.id for each in await anna.list_matches() if each.permanent}
        assert permanent == {doubled["tables"]["permanent"]["id"]}


@pytest.mark.parametrize("name", ["phone", "doubled-phone"])
async def test_a_phone(name):
    async with phone_with(name) as app:
        await check(app, EXPECTED[name])
        await Phone(app, device=EXPECTED[name]["players"]["anna"]["device"]).erase_profile()
        assert "Anna" not in everything_in(app)


@pytest.mark.parametrize("name", ["family", "doubled"])
async def test_a_backup(app, name):
    player, file = EXPECTED[name]["players"]["anna"], (SAMPLES / f"{name}-backup.json").read_bytes()
    await (anna := Phone(app)).merge(file)
    await check_results(anna, player)
    if name == "family":
        await check_kept(anna, player)
        me = await anna.player()
        assert {"name": me.name, **me.settings} == player["settings_in_backup"]
        assert len([each for each in await anna.going_on() if not each.copy]) == 2
        await anna.change_player({"name": "Annetta", "settings": {"theme": "light"}})
    assert (await anna.merge(file)).keys() <= {"settings"}
    assert (await anna.player()).name != "Anna" or name == "doubled"
