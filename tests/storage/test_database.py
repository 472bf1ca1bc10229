import asyncio
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from scopa.storage import codes, devices, engines
from scopa.storage.database import Database
from scopa.storage.logs import Logs
from scopa.storage.schema import metadata
from scopa.tables import events
from scopa.tables.errors import LimitError, NotFoundError, StoreError
from scopa.tables.store import Entry, OvertakenError
from tests.storage.postgres import free_port
from tests.tables.halls import key_of, open_hall, seat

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
        (tmp_path / "other.db", "store.unusable"),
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


async def test_a_line_is_written_once_and_a_loser_sinks_no_other(database):
    logs = Logs(database)
    await logs.append(Entry("a", 1, "first", False))
    together = [Entry("a", 1, "late", False), Entry("b", 1, "b", True), Entry("c", 2, "c", False)]
    outcomes = await asyncio.gather(*map(logs.append, together), return_exceptions=True)
    assert [type(each) for each in outcomes] == [OvertakenError, type(None), OvertakenError]
    await logs.append(Entry("a", 2, "second", False))
    assert (await logs.read("a"), await logs.read("a", after=1)) == (
        ["first", "second"],
        ["second"],
    )
    assert await logs.lengths(["a", "b", "c"]) == {"a": 2, "b": 1}
    assert (await logs.neglected(0), await logs.neglected(60)) == (["b"], [])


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


async def test_a_code_is_read_as_spoken_and_expires(database, monkeypatch):
    async with open_hall(database) as hall:
        party = await seat(hall)
    book = codes.Codes(database)
    code = await book.issue(party.id)
    assert await book.find(f" {code[:3]}-{code[3:]} ") == party.id
    monkeypatch.setattr(codes, "LIFE_SECONDS", 0)
    assert await book.issue(party.id) == code
    with pytest.raises(NotFoundError):
        await book.find(code)


async def test_documents_belong_to_one_device_and_are_limited(database, monkeypatch):
    monkeypatch.setattr(devices, "MOST_DOCUMENTS", 2)
    mine, theirs = devices.Device(database, "mine"), devices.Device(database, "theirs")
    for key, body in [("a", "old"), ("b", None), ("a", {"name": "'; DROP TABLE log; --\0"})]:
        await mine.keep("score", key, 3, body)
    with pytest.raises(LimitError):
        await mine.keep("score", "c", 3, [])
    await theirs.discard("score", "a")
    await mine.discard("score", "b")
    assert [each[:3] for each in await mine.documents("score")] == [("a", 3, body)]
    assert (await theirs.document("score", "a"), await mine.documents("rules")) == (None, [])
