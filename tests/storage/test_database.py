import asyncio
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from scopa.app.ports import StoredListing
from scopa.storage import engines
from scopa.storage.database import Database
from scopa.storage.logs import Logs
from scopa.storage.profiles import Profiles
from scopa.storage.schema import metadata
from scopa.tables import events
from scopa.tables.errors import NotFoundError, StoreError
from scopa.tables.store import Entry
from tests.storage.postgres import free_port
from tests.tables.parties import key_of

pytestmark = pytest.mark.anyio


def test_the_migrations_build_the_schema_that_the_code_uses(database):
    with database.reader.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_servers_may_start_together_on_an_empty_database(address):
    with ThreadPoolExecutor(4) as threads:
        opened = list(threads.map(Database, [address] * 4))
    assert sa.inspect(opened[0].reader).has_table("log")
    for database in opened:
        database.close()


def test_a_database_from_a_newer_release_is_refused_untouched(database, address):
    with database.writer.begin() as connection:
        connection.execute(sa.text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(StoreError, match="9999") as refusal:
        Database(address)
    assert key_of(refusal) == "store.newer"


@pytest.mark.parametrize("line", ['{"kind":"Undone"}', '{"kind":"WentOn","seat":0,"mood":1}'])
def test_an_event_from_a_newer_release_is_refused(line):
    with pytest.raises(StoreError) as refusal:
        events.decode(line)
    assert key_of(refusal) == "store.newer_table"


def test_sqlite_is_durable_and_private(scratch_home):
    with Database() as database, database.writer.connect() as connection:
        names = ("journal_mode", "synchronous", "foreign_keys")
        assert [connection.exec_driver_sql(f"PRAGMA {n}").scalar() for n in names] == ["wal", 2, 1]
    assert (scratch_home / "scopa.db").stat().st_mode & 0o077 == 0


def test_what_cannot_be_a_database_gets_one_message(tmp_path):
    (tmp_path / "notes").write_text("Not a database, and not a folder. " * 20)
    with closing(sqlite3.connect(tmp_path / "other.db")) as other:
        other.execute("CREATE TABLE log (line)")
    for given, key in [
        (tmp_path / "notes", "store.unusable"),
        (tmp_path, "store.unusable"),
        (tmp_path / "other.db", "store.not_ours"),
        (tmp_path / "notes" / "scopa.db", "store.unwritable"),
        ("mysql://127.0.0.1/scopa", "store.bad_address"),
        ("sqlite:///:memory:", "store.bad_address"),
        ("postgresql://127.0.0.1:port/scopa", "store.bad_address"),
    ]:
        with pytest.raises(StoreError) as refusal:
            Database(str(given))
        assert key_of(refusal) == key
    assert (tmp_path / "notes").read_text().startswith("Not a database")


def test_an_unreachable_server_is_named_without_its_password(cluster):
    with pytest.raises(StoreError, match="anna") as refusal:
        Database(f"postgres://anna:hunter2@127.0.0.1:{free_port()}/scopa?password=hunter2")
    assert "hunter2" not in str(refusal.value)


def test_a_missing_driver_names_its_extra(monkeypatch):
    monkeypatch.setattr(engines, "find_spec", lambda name: None)
    with pytest.raises(StoreError, match=r"pip install.*\[postgres\]"):
        Database("postgresql://127.0.0.1/scopa")


async def test_notices_of_any_number_arrive(cluster):
    heard = asyncio.Queue()
    with Database(cluster.new_database()) as database:
        sender, receiver = Logs(database), Logs(database)
        receiver.listen(lambda process, notice: heard.put_nowait(notice))
        await asyncio.to_thread(receiver.notices.listening.wait)
        sent = [("company", "a" * 20, number) for number in range(1000)]
        for notice in sent:
            sender.announce(notice)
        async with asyncio.timeout(30):
            assert [await heard.get() for _ in sent] == sent
        await asyncio.gather(sender.close(), receiver.close())


async def test_moves_pass_a_long_log_that_is_being_added_and_nobody_reads_half_of_it(database):
    logs, lines = Logs(database), ["line"] * 20_000
    last = Entry("long", len(lines), "line", False)
    adding = asyncio.create_task(Profiles(database).add_table(lines, last, "anna", []))
    await asyncio.sleep(0)
    await logs.append(Entry("other", 1, "first", False))
    adding.cancel()
    await asyncio.wait([adding])
    assert await logs.lengths(["long", "other"]) == {"long": 0, "other": 1}
    assert await logs.read("long") == []


async def add_a_long_log(database):
    last, listed = Entry("long", 5000, "line", False), [StoredListing("long", 1, "", 0.0)]
    await Profiles(database).add_table(["line"] * last.number, last, "anna", listed)


async def test_moves_pass_a_long_log_that_is_being_removed_and_asking_again_finishes_it(database):
    logs, profiles = Logs(database), Profiles(database)
    await add_a_long_log(database)
    removing = asyncio.create_task(profiles.remove_table("long", 5000))
    await asyncio.sleep(0)
    await logs.append(Entry("other", 1, "first", False))
    removing.cancel()
    await asyncio.wait([removing])
    assert (await logs.read("long"), await profiles.table_ids("anna")) == ([], ["long"])
    await profiles.remove_table("long", 0)
    assert await logs.lengths(["long", "other"]) == {"other": 1}


async def test_a_log_is_read_in_pages_as_long_as_it_was_and_never_cut_short(database):
    logs = Logs(database)
    await add_a_long_log(database)
    grown, removed = logs.pages("long"), logs.pages("long")
    first, _ = await anext(grown), await anext(removed)
    await logs.append(Entry("long", 5001, "later", False))
    rest = [line async for page in grown for line in page]
    assert rest and first + rest == ["line"] * 5000
    await Profiles(database).remove_table("long", 5001)
    with pytest.raises(NotFoundError):
        await anext(removed)
