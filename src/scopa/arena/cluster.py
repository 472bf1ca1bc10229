"""A Dask cluster as an executor, which gives up with one line when the cluster is gone."""

import logging
import threading
import time
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor
from contextlib import contextmanager, suppress
from typing import Any

from scopa.engine.errors import ScopaError

_CONNECT_SECONDS = 10
PATIENCE_SECONDS = 30.0
"""How long a cluster may be without any worker. A nanny restarts one well within this."""


@contextmanager
def cluster(address: str) -> Iterator[Executor]:
    """Connect to a scheduler."""
    try:
        from distributed import Client, KilledWorker
        from distributed.client import ClosedClientError
        from distributed.comm.core import CommClosedError
        from distributed.utils import silence_logging_cmgr
    except ImportError:
        raise ScopaError("extra.missing", extra="dask") from None
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ScopaError("arena.no_scheduler", address=address, cause=str(error)) from None
    finished, deserted = threading.Event(), threading.Event()
    threading.Thread(target=_watch, args=(client, finished, deserted), daemon=True).start()
    # Dask would log a traceback for every lost connection.
    with silence_logging_cmgr(logging.CRITICAL), client:
        try:
            yield client.get_executor(pure=False)
        except KilledWorker:
            raise BrokenExecutor from None
        except (CancelledError, ClosedClientError, CommClosedError):
            key = "arena.no_workers" if deserted.is_set() else "arena.scheduler_lost"
            raise ScopaError(key, address=address) from None
        finally:
            finished.set()


def _watch(client: Any, finished: threading.Event, deserted: threading.Event) -> None:
    """Close the client, which cancels its tasks, if no worker is left: Dask would wait for ever."""
    manned_at = time.monotonic()
    with suppress(Exception):  # The client itself notices a scheduler that has gone.
        while not finished.wait(PATIENCE_SECONDS / 30):
            if client.nthreads():
                manned_at = time.monotonic()
            elif time.monotonic() > manned_at + PATIENCE_SECONDS:
                deserted.set()
                client.close()
                return
