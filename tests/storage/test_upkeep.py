import asyncio
from pathlib import Path

import pytest
import sqlalchemy as sa

from scopa.app.devices import Device
from scopa.cli import run
from scopa.storage.database import Database
from scopa.storage.devices import Devices
from scopa.storage.schema import metadata, tables
from scopa.tables.errors import NotFoundError
from tests.storage import sample
from tests.tables.parties import connect, finish_deal, go_on, open_service, play_one, seat
from tests.web.clients import serving

SAMPLES = sorted(Path(__file__).with_name("samples").glob("*.db"))


def contents(database):
    with database.reader.connect() as connection:
        return {
            name: sorted(map(tuple, connection.execute(table.select())))
            for name, table in metadata.tables.items()
        }


async def a_strangers_table(database):
    async with open_service(database) as service:
        return await seat(service)


@pytest.mark.parametrize("file", SAMPLES, ids=lambda file: file.name)
def test_a_database_of_every_release_opens_and_plays_on(file, address):
    before = file.read_bytes()
    assert run(["restore", str(file), "--database", address]) == 0
    with serving(address) as client:
        client.headers["X-Device"] = sample.PETRU
        rematch, finished = client.get("/api/device/tables").json()
        path = f"/api/tables/{rematch['id']}"
        assert finished["names"] == ["Anna", "Ghjuvan'Battì", "Maria", "Birbante"]
        record = client.get(f"{path}/matches/1/record").content
        assert client.post("/api/records", content=record).json()["score"] == finished["score"]
        token = client.get(f"{path}/keys").json()["seats"][0]["token"]
        state = client.get(path, headers={"Authorization": f"Bearer {token}"}).json()
        assert (state["seat"], len(state["view"]["plays"]), sum(state["tally"])) == (1, 2, 1)
        assert client.post(f"{path}/claim", headers={"Authorization": f"Bearer {token}"}).is_success
        (kept,) = client.get("/api/device/rules", headers={"X-Device": sample.ANNA}).json()
        assert kept["rules"] == state["rules"]
    assert file.read_bytes() == before


def test_a_backup_restores_to_the_same_rows(database, address, tmp_path, request, capsys):
    asyncio.run(sample.fill(database))
    file = str(tmp_path / "backup.db")
    on_sqlite = address.startswith("sqlite")
    fresh = (
        str(tmp_path / "new.db") if on_sqlite else request.getfixturevalue("cluster").new_database()
    )
    assert run(["backup", file, "--database", address]) == 0
    assert run(["restore", file, "--database", fresh]) == 0
    with Database(fresh) as restored:
        assert contents(restored) == contents(database)
        assert all(contents(restored).values())
    assert run(["backup", file, "--database", address]) == 2
    assert run(["restore", file, "--database", address]) == 2
    assert capsys.readouterr().err.count("\n") == 2


def test_upkeep_refuses_a_mistyped_path_and_makes_nothing(tmp_path, capsys):
    (tmp_path / "empty").touch()
    typo = ["--database", str(tmp_path / "typo.db")]
    assert run(["backup", str(tmp_path / "out.db"), *typo]) == 2
    assert run(["expire", "--days", "1", *typo]) == 2
    assert run(["restore", str(tmp_path / "empty"), *typo]) == 2
    assert run(["restore", str(tmp_path / "missing"), *typo]) == 2
    assert [path.name for path in tmp_path.iterdir()] == ["empty"]
    assert capsys.readouterr().err.count("\n") == 4


def test_forgetting_a_player_deletes_all_of_theirs_and_no_more(database, address, capsys):
    party, strangers = asyncio.run(sample.fill(database)), asyncio.run(a_strangers_table(database))
    before = contents(database)
    asked = ["forget", f"https://scopa.example/#/t/{party.id}", "--database", address, "--player"]
    assert run([*asked, "Nobody"]) == 2
    assert "Anna" in capsys.readouterr().err
    assert run([*asked, "anna", "--dry-run"]) == 0
    assert contents(database) == before
    assert run([*asked, "anna"]) == 0
    left = contents(database)
    assert {row[0] for rows in left.values() for row in rows} == {strangers.id}
    assert "Anna" not in repr(left)


@pytest.mark.parametrize("arrives_by", ["sitting down", "claiming a seat"])
def test_forgetting_finds_a_table_that_was_joined_after_its_match(database, address, arrives_by):
    async def join_late():
        async with open_service(database) as service:
            party = await seat(service, rules={"target": 1})
            while (await finish_deal(service, party)).phase != "over":
                for number in party.tokens:
                    await go_on(service, party, number)
            if arrives_by == "sitting down":
                await service.reset_seat(party.id, party.host, 1, None)
                await service.sit(party.id, "Petru", device=sample.PETRU)
            else:
                await service.claim(party.id, party.tokens[1], sample.PETRU)
            await Device(Devices(database), sample.PETRU).hide(party.id)
            other = await seat(service, sit=0)
            await service.sit(other.id, "Petru", device=sample.PETRU)
            return other

    other = asyncio.run(join_late())
    assert run(["forget", other.id, "--player", "Petru", "--database", address]) == 0
    assert contents(database)["tables"] == []


@pytest.mark.anyio
async def test_old_tables_expire_under_a_running_server(database, address):
    async with open_service(database) as service:
        watched, played, recent = [await seat(service) for _ in range(3)]
        watcher = await connect(service, watched)
        aged = sa.update(tables).where(tables.c.id != recent.id).values(updated_at=0)
        await database.write(lambda connection: connection.execute(aged))
        assert run(["expire", "--days", "30", "--database", address]) == 0
        with pytest.raises(NotFoundError):
            await play_one(service, played)
        await service.maintenance.go_round()
        while await watcher.next() is not None:
            pass
        assert (
            {row[0] for row in contents(database)["log"]} == set(service.rooms.held) == {recent.id}
        )
