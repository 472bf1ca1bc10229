"""Bots and long work for a host with no threads: both run on the event loop itself."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from scopa.app.core.ports import legal_choice
from scopa.bots import levels
from scopa.bots.base import Bot
from scopa.bots.registry import built_in
from scopa.engine.messages import Message
from scopa.engine.moves import Move
from scopa.engine.rules import Rules
from scopa.engine.seating import Seating
from scopa.engine.view import View

T = TypeVar("T")


class InlineWorker:
    async def run(self, work: Callable[[], T]) -> T:
        await asyncio.sleep(0)  # What is ready to be told goes out before the work begins.
        return work()


class InlineBots:
    stand_in = levels.DEFAULT_LEVEL
    own: tuple[str, ...] = ()

    def __init__(self, make_bot: Callable[[str, int], Bot] = built_in) -> None:
        self._make_bot = make_bot

    def warm_up(self, level: str, rules: Rules) -> None:
        """Do nothing: with no background, the first move loads what it needs."""

    def note(self, level: str, rules: Rules, seating: Seating) -> Message | None:
        return levels.note(level, rules, seating)

    async def choose(self, level: str, view: View) -> Move:
        return await InlineWorker().run(
            lambda: legal_choice(lambda seed: self._make_bot(level, seed), level, view)
        )
