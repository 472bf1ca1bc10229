"""One server's tunnel, which can be opened and closed while the server runs."""

import secrets
import subprocess
import threading
from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias

from scopa.tunnel import cloudflared

Stage: TypeAlias = Literal["off", "opening", "open", "failed", "ended"]
"""It has `failed` if it never had an address, and `ended` if it lost one unasked."""


class Status(NamedTuple):
    stage: Stage = "off"
    url: str | None = None
    cause: str | None = None
    """Why it failed, in the program's own words."""


class Tunnel:
    """Leads to `listener`, which nothing else may use: whatever arrives there is a visitor's."""

    def __init__(self, listener: tuple[str, int], on_change: Callable[[Status], None]) -> None:
        self.listener, self._on_change = listener, on_change
        self.secret = secrets.token_hex(16)
        """Only the browser of whoever runs the server is given this."""
        self.status = Status()
        self._process: subprocess.Popen[str] | None = None
        self._lock = threading.Lock()

    def open(self) -> None:
        with self._lock:
            if self._process is None:
                host, port = self.listener
                self._process = cloudflared.start(f"http://{host}:{port}")
                self._become(Status("opening"))
                threading.Thread(target=self._follow, args=[self._process], daemon=True).start()

    def close(self) -> None:
        with self._lock:
            if self._process and self._process.stdin:
                self._process.stdin.close()
            self._process = None
            self._become(Status("off"))

    def _follow(self, process: subprocess.Popen[str]) -> None:
        url, line = None, ""
        with process:
            for line in cloudflared.until_dropped(process.stdout or ()):
                if url is None and (url := cloudflared.address_in(line)):
                    self._report(process, Status("open", url))
        # Once visitors have come, the log may quote a table's path.
        self._report(process, Status("ended") if url else Status("failed", cause=line.strip()))

    def _report(self, process: subprocess.Popen[str], status: Status) -> None:
        with self._lock:
            if process is self._process:
                self._process = process if status.url else None
                self._become(status)

    def _become(self, status: Status) -> None:
        if status != self.status:
            self.status = status
            self._on_change(status)
