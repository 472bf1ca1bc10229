"""Slow work, done in turn and at a low priority, so that no table waits for it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from scopa.tables.errors import LimitError
from scopa.tables.thinking import yield_to_people

T = TypeVar("T")


class Desk:
    """One thread, and a short queue for it. `refusal` is the key that says the queue is full."""

    def __init__(self, name: str, most_waiting: int, refusal: str) -> None:
        self._thread = ThreadPoolExecutor(1, name, yield_to_people)
        self._room, self._refusal = most_waiting, refusal

    async def do(self, work: Callable[[], T]) -> T:
        if self._room <= 0:
            raise LimitError(self._refusal, seconds=1)
        self._room -= 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        finally:
            self._room += 1

    def close(self) -> None:
        self._thread.shutdown()
