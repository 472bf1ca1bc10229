"""Bots think off the event loop, on a budget that shrinks as their queue grows."""

import asyncio
import os
from concurrent.futures import ThreadPoolExecutor
from math import inf
from time import monotonic

from scopa.app.core.ports import legal_choice
from scopa.bots import levels, live
from scopa.engine.messages import Message, message
from scopa.engine.moves import Move
from scopa.engine.rules import Rules
from scopa.engine.seating import Seating
from scopa.engine.view import View
from scopa.web.workers import lower_priority

SHORTEST_SECONDS = 0.005
FAILURE_TOLD_SECONDS = 300


class BotThreads:
    """The threads in which every table's bots think. A table waits for one move at most."""

    stand_in = levels.DEFAULT_LEVEL

    def __init__(self, roster: live.Roster, threads: int | None = None) -> None:
        self._roster, self.own = roster, roster.own
        self.waiting = 0
        self._failed_at: dict[str, float] = {}
        self.budget = self._longest = levels.SEARCH_SECONDS
        """The seconds that the latest move was given."""
        # With two, a quick bot need not wait for a deep one.
        self._threads = threads or max(2, (os.cpu_count() or 1) - 1)
        self._pool = ThreadPoolExecutor(self._threads, "bots", lower_priority)

    def warm_up(self, level: str, rules: Rules) -> None:
        live.warm_up(level, rules)

    def note(self, level: str, rules: Rules, seating: Seating) -> Message | None:
        if monotonic() < self._failed_at.get(level, -inf) + FAILURE_TOLD_SECONDS:
            return message("bot.failing", bot=levels.cast(level)[0])
        return self._roster.note(level, rules, seating)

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
        return legal_choice(
            lambda seed: self._roster.make(level, seed, seconds), level, view, self._note_failure
        )

    def _note_failure(self, level: str) -> None:
        self._failed_at[level] = monotonic()
