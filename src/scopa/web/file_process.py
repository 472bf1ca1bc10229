"""Reading uploads in another process. In a thread, parsing one would hold Python's global lock."""

import os
import signal
import sys
from collections.abc import Callable
from importlib import import_module
from typing import TypeVar

from loky import BrokenProcessPool, ProcessPoolExecutor

from scopa.tables.errors import LimitError
from scopa.web.workers import NICENESS, ThreadWorker

T = TypeVar("T")

_IDLE_SECONDS = 30


class FileProcess(ThreadWorker):
    """It starts when first needed, and ends when idle. Work and results cross by pickle."""

    def __init__(self, name: str, most_waiting: int, refusal: str) -> None:
        super().__init__(name, most_waiting, refusal)
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, work: Callable[[], T]) -> T:
        return await super().run(lambda: self._hand_over(work))

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(kill_workers=True)
        super().close()

    def _hand_over(self, work: Callable[[], T]) -> T:
        # Unlike the standard library's, loky's processes do not run the host's script again.
        self._pool = self._pool or ProcessPoolExecutor(1, timeout=_IDLE_SECONDS, initializer=_yield)
        try:
            result: T = self._pool.submit(work).result()
        except BrokenProcessPool:  # As when the system ends it for want of memory.
            self._pool = None
            raise LimitError(self._refusal, seconds=1) from None
        return result


def _yield() -> None:
    """Leave Ctrl-C, and the processor, to the server."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    import_module("scopa.app")  # First, since at a low priority a busy machine makes it very slow.
    if sys.platform != "win32":
        os.nice(NICENESS)
