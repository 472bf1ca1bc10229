import asyncio
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from scopa.storage import engines
from scopa.storage.database import Database
from scopa.storage.documents import SqlStore
from scopa.storage.schema import metadata
from scopa.tables import events
from scopa.tables.errors import StoreError
from tests.phones import key_of
from tests.storage.postgres import free_port

pytestmark = pytest.mark.anyio


def test_the_migrations_build_the_schema_that_the_code_uses(database):
    with database.reader.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_servers_may_start_together_on_an_empty_database(address):
    with ThreadPoolExecutor(4) as threads:
        opened = list(threads.map(Database, [address] * 4))
    assert sa.inspect(opened[0].reader).has_table("documents")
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
        sender, receiver = SqlStore(database), SqlStore(database)
        receiver.listeners.append(lambda process, signal: heard.put_nowait(signal))
        receiver.listen()
        await asyncio.to_thread(receiver.signals.listening.wait)
        sent = [("company", "a" * 20, number) for number in range(1000)]
        for notice in sent:
            sender.announce(notice)
        async with asyncio.timeout(30):
            assert [await heard.get() for _ in sent] == sent
        await asyncio.gather(sender.close(), receiver.close())
