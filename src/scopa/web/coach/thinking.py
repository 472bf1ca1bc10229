"""The coach thinks at a low priority, and never in the threads of the tables' bots."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from scopa.bots import warmup
from scopa.tables.errors import LimitError
from scopa.tables.thinking import yield_to_people

T = TypeVar("T")
_WARMING_SECONDS, _GLANCE_SECONDS = 5, 0.05


class Desk:
    """One thread, and a short queue for it."""

    def __init__(self, name: str, most_waiting: int) -> None:
        self._thread = ThreadPoolExecutor(1, name, yield_to_people)
        self._room = most_waiting

    async def do(self, work: Callable[[], T]) -> T:
        await _kernel()
        if self._room <= 0:
            raise LimitError("coach.busy", seconds=1)
        self._room -= 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        finally:
            self._room += 1


async def _kernel() -> None:
    warmup.start()
    for _ in range(round(_WARMING_SECONDS / _GLANCE_SECONDS)):
        if warmup.ready():
            return
        await asyncio.sleep(_GLANCE_SECONDS)
    raise LimitError("coach.warming_up", seconds=1)


# Two, so that a hint never queues behind reviews.
quick = Desk("hints", most_waiting=30)
slow = Desk("reviews", most_waiting=16)
