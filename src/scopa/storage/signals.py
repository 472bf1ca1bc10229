"""How processes that share PostgreSQL wake one another: LISTEN and NOTIFY."""

import json
import logging
import secrets
import threading
from collections.abc import Callable, Iterator, Sequence

import sqlalchemy as sa

from scopa.app.core.store import Signal

CHANNEL = "scopa"
_LARGEST_PAYLOAD = 7000  # PostgreSQL's limit is 8,000 bytes.
_PAUSE_SECONDS = 0.25
_NOTIFY = sa.select(sa.func.pg_notify(CHANNEL, sa.bindparam("payload", type_=sa.Text)))
_log = logging.getLogger(__name__)


class Signals:
    def __init__(self, url: sa.URL) -> None:
        self.process = secrets.token_hex(4)
        self.listening = threading.Event()
        # Not as a URL again: SQLAlchemy writes a space in a way that libpq does not read.
        self._address = url.get_dialect()().create_connect_args(url)[1]
        self._closing = threading.Event()
        self._thread: threading.Thread | None = None

    def send(self, connection: sa.Connection, signals: Sequence[Signal]) -> None:
        """Send them if and when the caller's transaction commits."""
        for batch in _batches([json.dumps(signal) for signal in signals]):
            connection.execute(_NOTIFY, {"payload": f'["{self.process}",{",".join(batch)}]'})

    def listen(self, hear: Callable[[str, Signal], object]) -> None:
        """Call `hear` from a thread, which reconnects for as long as it takes."""
        self._thread = threading.Thread(target=self._listen, args=[hear], daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        if self._thread:
            self._thread.join()

    def _listen(self, hear: Callable[[str, Signal], object]) -> None:
        import psycopg

        settings = {"connect_timeout": 5, "keepalives_idle": 10, **self._address}
        is_first_try = True
        while not self._closing.is_set():
            try:
                with psycopg.connect(autocommit=True, **settings) as connection:
                    connection.execute(f"LISTEN {CHANNEL}")
                    self.listening.set()
                    while not self._closing.is_set():
                        for heard in connection.notifies(timeout=_PAUSE_SECONDS):
                            self._pass_on(heard.payload, hear)
            except psycopg.Error as error:
                if is_first_try or self.listening.is_set():
                    cause = str(error).strip().partition("\n")[0]
                    _log.error("Cannot hear from other servers, and trying again: %s", cause)
                is_first_try = False
                self.listening.clear()
                self._closing.wait(_PAUSE_SECONDS)

    def _pass_on(self, payload: str, hear: Callable[[str, Signal], object]) -> None:
        if payload.startswith(f'["{self.process}"'):
            return
        try:
            process, *signals = json.loads(payload)
            for kind, subject, detail in signals:
                hear(process, (kind, subject, detail))
        except (ValueError, TypeError):
            _log.warning("Ignored a signal that no Scopa server sent")


def _batches(texts: list[str]) -> Iterator[list[str]]:
    batch: list[str] = []
    size = 0
    for text in texts:
        if size + len(text) > _LARGEST_PAYLOAD:
            yield batch
            batch, size = [], 0
        batch.append(text)
        size += len(text) + 1
    if batch:
        yield batch
