import asyncio
from pathlib import Path

import pytest

from scopa.cli import run
from scopa.storage.database import Database
from scopa.storage.schema import documents
from scopa.tables.clock import DAY
from scopa.tables.errors import NotFoundError
from tests.phones import Phone
from tests.tables.parties import connect, open_service, play_one, seat
from tests.web.clients import serving

SAMPLE = Path(__file__).with_name("samples") / "1.0.0.db"


def contents(database):
    with database.reader.connect() as connection:
        return sorted(map(tuple, connection.execute(documents.select())), key=lambda row: row[:3])


def with_phones(database, work, names=("Anna", "Petru")):
    async def run_it():
        async with open_service(database) as service:
            return await work(*(Phone(service.app, name) for name in names))

    return asyncio.run(run_it())


async def an_evening(anna, petru):
    """Anna has a match alone, a match with Petru, and kept rules."""
    alone, shared = await anna.open("novice"), await (await anna.open("human")).seat(petru)
    for game in (alone, shared):
        await game.finish_match()
    await anna.keep_rules({"name": "In paese", "rules": "adecec"})
    return alone.id, shared.id


async def finished(*phones):
    return [[each.names for each in await phone.finished()] for phone in phones]


def test_a_database_of_the_first_release_opens_and_plays_on(address):
    before = SAMPLE.read_bytes()
    assert run(["restore", str(SAMPLE), "--database", address]) == 0
    with serving(address) as client:
        client.headers["X-Device"] = "petru" * 8
        rematch, finished = client.get("/api/device/tables").json()
        path = f"/api/tables/{rematch['id']}"
        assert finished["names"] == ["Anna", "Ghjuvan'Battì", "Maria", "Birbante"]
        record = client.get(f"{path}/matches/1/record").content
        assert client.post("/api/records", content=record).json()["score"] == finished["score"]
        token = client.get(f"{path}/keys").json()["seats"][0]["token"]
        state = client.get(path, headers={"Authorization": f"Bearer {token}"}).json()
        assert (state["seat"], len(state["view"]["plays"]), sum(state["tally"])) == (1, 2, 1)
        assert client.post(f"{path}/claim", headers={"Authorization": f"Bearer {token}"}).is_success
        (kept,) = client.get("/api/device/rules", headers={"X-Device": "anna" * 8}).json()
        assert kept["rules"] == state["rules"]
    assert SAMPLE.read_bytes() == before


def test_a_backup_restores_to_the_same_rows(database, address, tmp_path, request, capsys):
    with_phones(database, an_evening)
    file = str(tmp_path / "backup.db")
    on_sqlite = address.startswith("sqlite")
    fresh = (
        str(tmp_path / "new.db") if on_sqlite else request.getfixturevalue("cluster").new_database()
    )
    with serving(fresh) as client:  # A server that has only made its key is empty.
        assert client.get("/api/push/key").json()["key"]
    assert run(["backup", file, "--database", address]) == 0
    assert run(["restore", file, "--database", fresh]) == 0
    with Database(fresh) as restored:
        assert contents(restored) == contents(database) != []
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


def test_forgetting_a_player_erases_them_as_they_would_themselves(
    database, address, capsys, tmp_path
):
    alone, shared = with_phones(database, an_evening)
    before = contents(database)
    asked = ["forget", f"https://scopa.example/#/t/{shared}", "--database", address, "--player"]
    assert run([*asked, "Nobody"]) == 2
    assert "Anna" in capsys.readouterr().err
    assert run([*asked, "anna", "--dry-run"]) == 0
    listed = capsys.readouterr().out
    assert (alone in listed, shared in listed, contents(database)) == (True, True, before)
    assert run([*asked, "anna"]) == 0
    assert with_phones(database, finished) == [[], [["?", "Petru"]]]
    assert "Anna" not in repr(contents(database))
    assert not any(b"Anna" in file.read_bytes() for file in tmp_path.glob("scopa.db*"))


def test_forgetting_refuses_a_name_that_fits_two(database, address, capsys):
    async def namesakes(anna, petru, other):
        game = await (await anna.open("human")).seat(petru)
        await game.finish_match()
        await game.ask("reset_seat", "host", {"player": "human"}, seat=1)
        return (await game.seat(other, "petru")).id

    table = with_phones(database, namesakes, ("Anna", "Petru", "another"))
    before = contents(database)
    assert run(["forget", table, "--player", "Petru", "--database", address]) == 2
    assert ("2 different" in capsys.readouterr().err, contents(database)) == (True, before)


def test_forgetting_a_table_takes_its_matches_even_if_it_is_damaged(database, address):
    _, shared = with_phones(database, an_evening)
    with database.writer.begin() as connection:
        connection.execute(documents.update().where(documents.c.kind == "log").values(body="{"))
    assert run(["forget", shared, "--database", address]) == 0
    assert with_phones(database, finished) == [[["Anna", "Zitellu"]], []]
    assert shared not in repr(contents(database))


def test_an_expiry_spares_results_and_the_tables_that_last(database, address, skip):
    async def lasting(anna, petru):
        slow = await (await anna.open("human", slow=True)).seat(petru)
        await anna.open("human")
        return {slow.id, (await anna.open("human", permanent=True, name="Ours")).id}

    async def going_on(anna, _):
        return {each.id for each in await anna.going_on()}

    with_phones(database, an_evening)
    before, tables = with_phones(database, finished), with_phones(database, lasting)
    skip(400 * DAY)
    assert run(["expire", "--days", "30", "--database", address]) == 0
    assert (with_phones(database, finished), with_phones(database, going_on)) == (before, tables)


@pytest.mark.anyio
async def test_old_tables_expire_under_a_running_server(database, address):
    async with open_service(database) as service:
        watched, played, recent = [await seat(service) for _ in range(3)]
        watcher = await connect(service, watched)
        aged = documents.update().where(documents.c.owner != recent.id).values(updated_at=0)
        await database.write(lambda connection: connection.execute(aged))
        assert await asyncio.to_thread(run, ["expire", "--days", "30", "--database", address]) == 0
        with pytest.raises(NotFoundError):
            await play_one(service, played)
        await service.maintenance.go_round()
        while await watcher.next() is not None:
            pass
        logged = {row[0] for row in contents(database) if row[1] == "log"}
        assert logged == set(service.rooms.held) == {recent.id}
