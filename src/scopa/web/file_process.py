"""Reading uploads in another process. In a thread, parsing one would hold Python's global lock."""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from loky import BrokenProcessPool, ProcessPoolExecutor

from scopa.app import load_features
from scopa.tables.errors import LimitError
from scopa.web.workers import NICENESS, ThreadWorker

T = TypeVar("T")

_IDLE_SECONDS = 30


class FileProcess(ThreadWorker):
    """It starts when first needed, and ends when idle. Work and results cross by pickle."""

    threads = 2  # The largest backup takes minutes, and an address has only one job in hand.

    def __init__(self, name: str, most_waiting: int, refusal: str) -> None:
        super().__init__(name, most_waiting, refusal)
        self._pools: list[ProcessPoolExecutor] = []
        self._free: list[ProcessPoolExecutor] = []

    async def run(self, work: Callable[[], T]) -> T:
        return await super().run(lambda: self._hand_over(work))

    def close(self) -> None:
        for pool in list(self._pools):
            pool.shutdown(kill_workers=True)
        super().close()

    def _hand_over(self, work: Callable[[], T]) -> T:
        pool = self._take_a_pool()
        try:
            # Pickling holds the global lock, and must not share the core with a starting process.
            pool.submit(os.getpid).result()
            result: T = pool.submit(work).result()
        except BrokenProcessPool:  # As when the system ends it for want of memory.
            self._pools.remove(pool)
            raise LimitError(self._refusal, seconds=1) from None
        finally:
            if pool in self._pools:
                self._free.append(pool)
        return result

    def _take_a_pool(self) -> ProcessPoolExecutor:
        """Each has one process, so that a second starts only while the first is busy."""
        with suppress(IndexError):
            return self._free.pop()
        # Unlike the standard library's, loky's processes do not run the host's script again.
        pool = ProcessPoolExecutor(1, timeout=_IDLE_SECONDS, initializer=_yield)
        self._pools.append(pool)
        return pool


def _yield() -> None:
    """Leave Ctrl-C, and the processor, to the server."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    load_features()  # First, since at a low priority a busy machine makes it very slow.
    if sys.platform != "win32":
        os.nice(NICENESS)
