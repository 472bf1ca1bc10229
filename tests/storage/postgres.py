"""A throwaway PostgreSQL cluster on loopback, for tests and benchmarks."""

import os
import shutil
import socket
import subprocess
import tempfile
from importlib.util import find_spec
from itertools import count
from pathlib import Path


def programs():
    """Return the folder of PostgreSQL's server programs, if they are installed."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    found = shutil.which("initdb") or (debian and debian[-1])
    return Path(found).resolve().parent if found else None


def why_unavailable():
    if programs() is None:
        return "PostgreSQL's initdb was not found (Debian: apt-get install postgresql)"
    return None if find_spec("psycopg") else 'psycopg is missing (pip install ".[postgres]")'


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Cluster:
    def __init__(self):
        self.port, self._names = free_port(), count()
        self._folder = Path(tempfile.mkdtemp(prefix="scopa-postgres-"))
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "-U", "scopa", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync")
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.remove()

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories="
        self._run("pg_ctl", "start", "-w", "-o", options, "-l", str(self._folder / "log"))

    def crash(self):
        """Stop without a checkpoint, as a power cut would."""
        self._run("pg_ctl", "stop", "-w", "-m", "immediate")

    def remove(self):
        self.crash()
        shutil.rmtree(self._folder)

    def new_database(self):
        """Return the URL of an empty database."""
        import psycopg

        name, server = f"scopa{next(self._names)}", f"postgresql://scopa@127.0.0.1:{self.port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def _run(self, program, *arguments):
        command = [programs() / program, "-D", self._folder / "data", *arguments]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True, capture_output=True)
