"""Slow work, done in turn and at a low priority, so that no table waits for it."""

import asyncio
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import ContextVar
from typing import TypeVar
from weakref import WeakValueDictionary

from scopa.bots import warmup
from scopa.engine.errors import ScopaError
from scopa.tables.errors import LimitError

T = TypeVar("T")

NICENESS = 10
_WARMING_SECONDS, _POLL_SECONDS = 5, 0.05


caller: ContextVar[tuple[str, str]] = ContextVar("caller", default=("", ""))
"""The address and the device for which a request is being served."""


class ThreadWorker:
    """A thread, and a short queue for it. `refusal` is the key that says the queue is full.

    Addresses take turns, and so do the devices at one address. No device fills the queue.
    """

    threads = 1

    def __init__(self, name: str, most_waiting: int, refusal: str) -> None:
        self._thread = ThreadPoolExecutor(self.threads, name, lower_priority)
        self._most_waiting, self._refusal = most_waiting, refusal
        self._waiting: list[tuple[str, str]] = []
        self._turns: WeakValueDictionary[object, asyncio.Lock] = WeakValueDictionary()

    async def run(self, work: Callable[[], T]) -> T:
        who = address, _ = caller.get()
        if len(self._waiting) + self._waiting.count(who) >= self._most_waiting:
            raise LimitError(self._refusal, seconds=1)
        self._waiting.append(who)
        try:
            async with self._turn_of(who), self._turn_of(address):
                return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        finally:
            self._waiting.remove(who)

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)

    def _turn_of(self, key: object) -> asyncio.Lock:
        return self._turns.setdefault(key, asyncio.Lock())


class KernelWorker(ThreadWorker):
    """For work that needs the kernel, which may still be compiling."""

    async def run(self, work: Callable[[], T]) -> T:
        warmup.start()
        for _ in range(round(_WARMING_SECONDS / _POLL_SECONDS)):
            if warmup.ready():
                return await super().run(work)
            if failure := warmup.failure():
                raise ScopaError(failure.key)
            await asyncio.sleep(_POLL_SECONDS)
        raise LimitError("coach.warming_up", seconds=1)


def lower_priority() -> None:
    """Lower the calling thread's priority, where threads have their own."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), NICENESS)
