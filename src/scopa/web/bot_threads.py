"""Bots think off the event loop, on a budget that shrinks as their queue grows."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from time import monotonic

from scopa.bots import levels
from scopa.bots.base import Bot
from scopa.engine.moves import Move
from scopa.engine.rules import Rules
from scopa.engine.seating import Seating
from scopa.engine.view import View
from scopa.tables.bots import legal_choice
from scopa.web.workers import lower_priority

SHORTEST_SECONDS = 0.005


class BotThreads:
    """The threads in which every table's bots think. A table waits for one move at most."""

    def __init__(
        self,
        make_bot: Callable[[str, int, float], Bot],
        warm_up: Callable[[str, Rules], None],
        stand_in: str,
        longest: float,
        threads: int | None = None,
    ) -> None:
        self.stand_in = stand_in
        self.waiting = 0
        self.budget = self._longest = longest
        """The seconds that the latest move was given."""
        self._make_bot, self._warm_up = make_bot, warm_up
        # With two, a quick bot need not wait for a deep one.
        self._threads = threads or max(2, (os.cpu_count() or 1) - 1)
        self._pool = ThreadPoolExecutor(self._threads, "bots", lower_priority)

    def warm_up(self, level: str, rules: Rules) -> None:
        self._pool.submit(self._warm_up, level, rules)

    def champion_knows(self, rules: Rules, seating: Seating) -> bool:
        return levels.champion_knows(rules, seating)

    async def choose(self, level: str, view: View) -> Move:
        if len(view.moves) == 1:
            return view.moves[0]
        self.waiting += 1
        try:
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._pool, self._think, level, view, monotonic())
        finally:
            self.waiting -= 1

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)

    def _think(self, level: str, view: View, asked_at: float) -> Move:
        share = self._longest * self._threads / max(self.waiting, self._threads)
        left = asked_at + self._longest - monotonic()
        self.budget = seconds = max(SHORTEST_SECONDS, min(share, left))
        return legal_choice(lambda seed: self._make_bot(level, seed, seconds), level, view)
