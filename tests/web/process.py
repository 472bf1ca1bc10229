"""`scopa serve` as a real process on loopback, for tests and benchmarks."""

import os
import subprocess
import sys
import tempfile
import time
from http.client import HTTPConnection
from pathlib import Path

from tests.storage.postgres import free_port

SCOPA = [sys.executable, "-c", "from scopa.cli import main; main()"]


class ServerProcess:
    """Keeps its port, so that it can be killed and started again under its clients."""

    def __init__(self, database, *flags, core=None, program=SCOPA):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.flags = ["--no-open", "--port", str(self.port), "--database", str(database), *flags]
        self._core, self._program = core, program
        self._folder = tempfile.TemporaryDirectory(prefix="scopa-server-")
        self._log = Path(self._folder.name, "output")
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        self._folder.cleanup()

    @property
    def output(self):
        return self._log.read_text()

    def start(self):
        pin = None if self._core is None else lambda: os.sched_setaffinity(0, {self._core})
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                [*self._program, "serve", *self.flags], stdout=log, stderr=log, preexec_fn=pin
            )
        deadline = time.monotonic() + 120
        while not self._is_up():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"the server did not start:\n{self.output}")
            time.sleep(0.05)

    def kill(self):
        """Send SIGKILL."""
        self.process.kill()
        self.process.wait()

    def stop(self):
        """Send SIGTERM, and return the exit code."""
        self.process.terminate()
        return self.process.wait(30)

    def _is_up(self):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=30)
        try:
            connection.request("GET", "/healthz")
            return connection.getresponse().status == 200
        except OSError:
            return False
        finally:
            connection.close()
