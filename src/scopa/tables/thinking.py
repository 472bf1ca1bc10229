"""Bots think off the event loop, on a budget that shrinks as their queue grows."""

import asyncio
import logging
import os
import secrets
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from time import monotonic
from typing import Protocol

from scopa.engine.moves import Move
from scopa.engine.rules import Rules
from scopa.engine.view import View

SHORTEST_THOUGHT = 0.005
_NICENESS = 10
_log = logging.getLogger(__name__)


class Bot(Protocol):
    def choose(self, view: View) -> Move: ...


class Thinker:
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
        """The level that plays for a person who is away or out of time."""
        self.waiting = 0
        self.budget = self._longest = longest
        """The seconds that the latest thought was given."""
        self._make_bot, self._warm_up = make_bot, warm_up
        # With two, a quick bot need not wait for a deep one.
        self._threads = threads or max(2, (os.cpu_count() or 1) - 1)
        self._pool = ThreadPoolExecutor(self._threads, "bots", yield_to_people)

    def warm_up(self, level: str, rules: Rules) -> None:
        self._pool.submit(self._warm_up, level, rules)

    async def choose(self, level: str, view: View) -> Move:
        """Return a legal move, whatever the bot does."""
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
        self.budget = seconds = max(SHORTEST_THOUGHT, min(share, left))
        try:
            # A fresh seed each time: it has nothing to do with the deck.
            move = self._make_bot(level, secrets.randbits(32), seconds).choose(view)
            return view.moves[view.moves.index(move)]
        except Exception as error:
            # Its message could name the cards in its hand.
            _log.error("The bot %s failed with %s", level, type(error).__name__)
            return view.moves[0]


def yield_to_people() -> None:
    """Lower the calling thread's priority, where threads have their own."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), _NICENESS)
