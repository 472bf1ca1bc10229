"""`scopa backup`, `scopa restore` and the daily job, on a real machine's bad days."""

import os
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from tests.command_line import run

ROOT = Path(__file__).parents[2]
SAMPLE = ROOT / "tests/fixtures/v1/every-row.db"
STOPPED_WHILE_COPYING = """
import os, signal, sqlalchemy as sa
from scopa.cli import main
@sa.event.listens_for(sa.Engine, "after_cursor_execute")
def stop(connection, cursor, statement, *rest):
    if statement.startswith("INSERT INTO log"):
        os.kill(os.getpid(), signal.SIGTERM)
main()
"""


@pytest.mark.parametrize("command", ["backup", "restore"])
def test_a_command_that_is_stopped_leaves_no_copy(tmp_path, command):
    source, target = str(SAMPLE), str(tmp_path / "new.db")
    file, database = (target, source) if command == "backup" else (source, target)
    program = [sys.executable, "-c", STOPPED_WHILE_COPYING, command, file, "--database", database]
    ran = subprocess.run(program, env=os.environ | {"TMPDIR": str(tmp_path)}, capture_output=True)
    assert (ran.returncode, ran.stderr) == (128 + signal.SIGTERM, b"")
    assert list(tmp_path.iterdir()) == []


def test_neither_needs_the_temporary_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "missing"))
    assert run("restore", SAMPLE, "--database", new := tmp_path / "data/new.db").code == 0
    assert run("backup", tmp_path / "data/copy.db", "--database", new).code == 0
    assert sorted(file.name for file in new.parent.iterdir()) == ["copy.db", "new.db"]


@pytest.mark.parametrize(("days", "then"), [("", []), ("90", ["expire --days 90"])])
def test_the_daily_job_expires_tables_only_when_asked(tmp_path, days, then):
    calls, backups = tmp_path / "calls", tmp_path / "backups"
    script = f'#!/bin/sh\necho "$@" >> {shlex.quote(str(calls))}\n[ $1 != backup ] || touch "$2"\n'
    (tmp_path / "scopa").write_text(script)
    (tmp_path / "scopa").chmod(0o755)
    backups.mkdir()
    for name in ("scopa-2020-01-01.db", "scopa-before-the-upgrade.db"):
        os.utime(shutil.copy(SAMPLE, backups / name), (0, 0))
    settings = {"SCOPA_HOME": str(tmp_path), "SCOPA_EXPIRE_DAYS": days, "SCOPA_BACKUP_DAYS": ""}
    path = {"PATH": f"{tmp_path}{os.pathsep}{os.defpath}"}
    subprocess.run([ROOT / "deploy/daily.sh"], env=settings | path, check=True)
    today, by_hand = sorted(backups.iterdir())
    assert calls.read_text().splitlines() == [f"backup {today}", *then]
    assert by_hand.name == "scopa-before-the-upgrade.db"
