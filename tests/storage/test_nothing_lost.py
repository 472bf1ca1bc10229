"""Commands and servers beside crashes, full disks and other programs' files."""

import asyncio
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from scopa.cli import run
from scopa.storage.database import Database
from scopa.storage.documents import SqlStore
from scopa.storage.engines import read_address
from scopa.storage.signals import Signals
from tests.storage.postgres import free_port
from tests.web.clients import Table, serving

RELEASED = Path(__file__).parents[1] / "fixtures/v1/every-row.db"


def files_in(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.is_file()}


def scalar(file, query):
    with closing(sqlite3.connect(file)) as connection:
        return connection.execute(query).fetchone()[0]


def run_script(file, script):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)


def test_restoring_a_killed_servers_file_keeps_what_is_still_in_its_log(tmp_path, capsys):
    with serving(str(tmp_path / "live.db")) as client:
        for _ in range(6):
            Table(client)
        # In another process, since closing a file drops this one's locks on it.
        copy = "import shutil\nfor e in '', '-wal': shutil.copy(f'live.db{e}', f'killed.db{e}')"
        subprocess.run([sys.executable, "-c", copy], cwd=tmp_path, check=True)
    before = files_in(tmp_path)
    assert run(["restore", str(tmp_path / "killed.db"), "--database", str(tmp_path / "new")]) == 0
    assert "Tables: 6" in capsys.readouterr().out
    assert before.items() <= files_in(tmp_path).items()


@pytest.mark.parametrize(
    "script",
    [
        "CREATE TABLE recipes (name)",
        "CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('0001')",
        "PRAGMA journal_mode=WAL; CREATE TABLE log (line)",
    ],
)
def test_another_programs_file_is_refused_untouched(tmp_path, capsys, script):
    run_script(file := tmp_path / "theirs.db", script)
    before = files_in(tmp_path)
    commands = [
        ["expire", "--days", "1", "--dry-run"],
        ["expire", "--days", "1"],
        ["forget", "a" * 20],
        ["backup", str(tmp_path / "out.db")],
        ["restore", str(RELEASED)],
        ["serve", "--no-open", "--port", "0"],
    ]
    assert [run([*command, "--database", str(file)]) for command in commands] == [2] * 6
    assert run(["restore", str(file), "--database", str(tmp_path / "new.db")]) == 2
    assert capsys.readouterr().err.count("is not a Scopa database") == 7
    assert files_in(tmp_path) == before


def test_an_empty_or_damaged_file_gives_no_backup(tmp_path):
    whole = RELEASED.read_bytes()
    for content in (b"", whole[:-4096], whole[:-4096] + bytes(4096)):
        (tmp_path / "in.db").write_bytes(content)
        assert run(["backup", str(tmp_path / "out.db"), "--database", str(tmp_path / "in.db")]) == 2
        assert files_in(tmp_path) == {"in.db": content}


def test_a_later_releases_file_is_refused_untouched(tmp_path):
    file = shutil.copy(RELEASED, tmp_path / "later.db")
    run_script(file, "PRAGMA journal_mode=DELETE; UPDATE alembic_version SET version_num = '9999'")
    before = files_in(tmp_path)
    for command in (["serve", "--no-open", "--port", "0"], ["expire", "--days", "0"]):
        assert run([*command, "--database", str(file)]) == 2
    assert files_in(tmp_path) == before


@pytest.mark.parametrize("is_upgraded", [False, True])
def test_a_dry_run_and_a_backup_write_nothing_beside_the_database(tmp_path, capsys, is_upgraded):
    (folder := tmp_path / "data").mkdir()
    address = ["--database", file := str(shutil.copy(RELEASED, folder))]
    if is_upgraded:
        Database(file).close()
    version = scalar(file, "SELECT * FROM alembic_version")
    before = files_in(folder), folder.stat().st_mtime_ns
    assert run(["expire", "--days", "0", "--dry-run", *address]) == 0
    assert "would be closed: 4" in capsys.readouterr().out
    assert run(["backup", str(tmp_path / "out.db"), *address]) == 0
    assert (files_in(folder), folder.stat().st_mtime_ns) == before
    assert scalar(tmp_path / "out.db", "SELECT * FROM alembic_version") == version


@pytest.mark.parametrize("statement", ["ALTER", "INSERT INTO documents (", "UPDATE alembic"])
def test_a_migration_that_is_killed_loses_nothing(tmp_path, statement):
    killed, whole = (shutil.copy(RELEASED, tmp_path / name) for name in ("killed.db", "whole.db"))
    dying = """
import os, sys, sqlalchemy as sa
from scopa.storage.database import Database
@sa.event.listens_for(sa.Engine, "after_cursor_execute")
def die(connection, cursor, statement, *rest):
    if statement.lstrip().startswith(sys.argv[2]):
        os._exit(9)
Database(sys.argv[1])
"""
    assert subprocess.run([sys.executable, "-c", dying, killed, statement]).returncode == 9
    for file in (killed, whole):
        Database(str(file)).close()
    stored = "SELECT group_concat(owner || kind || key || length(body)) FROM documents"
    assert sorted(scalar(killed, stored).split(",")) == sorted(scalar(whole, stored).split(","))


@pytest.mark.parametrize("deleted", ["scopa.db*", "scopa.db", "scopa.db-wal"])
def test_a_server_whose_database_was_deleted_acknowledges_nothing(tmp_path, caplog, deleted):
    with serving(str(tmp_path / "scopa.db")) as client:
        table = Table(client)
        state = table.state(turn := table.wait_for_a_person())
        for file in tmp_path.glob(deleted):
            file.unlink()
        move = {"seq": state["seq"], "move": state["view"]["moves"][0]}
        assert table.post("moves", turn, **move).status_code == 503
        assert client.get("/readyz").status_code == 503
    assert "was deleted" in caplog.text


def test_a_server_is_not_ready_while_it_cannot_write(tmp_path, monkeypatch):
    def allow(pages):
        pragma = f"PRAGMA max_page_count={pages}"
        client.portal.call(database.write, lambda db: db.exec_driver_sql(pragma).all())

    with serving(str(tmp_path / "scopa.db")) as client:
        database = client.app_state["server"].database
        with monkeypatch.context() as full:
            full.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=0))
            assert client.get("/readyz").status_code == 503
        allow(1)
        assert client.get("/readyz").status_code == 503
        allow(10**6)
        assert client.get("/readyz").status_code == 200
    assert scalar(tmp_path / "scopa.db", "SELECT count(*) FROM documents") == 0


@pytest.mark.anyio
async def test_servers_hear_each_other_with_a_space_in_the_address(cluster):
    heard = asyncio.Queue()
    address = cluster.new_database()
    address += "&?"["?" not in address] + "options=-c%20statement_timeout%3D5000"
    with Database(address) as database:
        sender, receiver = SqlStore(database), SqlStore(database)
        receiver.listeners.append(lambda process, signal: heard.put_nowait(signal))
        receiver.listen()
        assert await asyncio.to_thread(receiver.signals.listening.wait, 30)
        sender.announce(sent := ("company", "a" * 20, 1))
        assert await asyncio.wait_for(heard.get(), 30) == sent
        await asyncio.gather(sender.close(), receiver.close())


def test_a_failure_to_listen_is_logged(caplog):
    notices = Signals(read_address(f"postgresql://127.0.0.1:{free_port()}/scopa"))
    notices.listen(print)
    deadline = time.monotonic() + 30
    while not caplog.records and time.monotonic() < deadline:
        time.sleep(0.01)
    notices.close()
    assert caplog.text.count("Cannot hear from other servers") == 1
