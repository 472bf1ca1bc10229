"""What every bot is."""

import math
import random
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from scopa.engine.errors import ScopaError
from scopa.engine.moves import Move
from scopa.engine.view import View


class Bot(Protocol):
    """Anything that picks one of `view.moves`."""

    def choose(self, view: View) -> Move: ...


@dataclass(frozen=True)
class SeededBot(ABC):
    """A bot without memory: the same view and seed always give the same move."""

    seed: int = 0

    def choose(self, view: View) -> Move:
        """Pick one of `view.moves`."""
        if not view.moves:
            raise ScopaError("bot.not_its_turn")
        if len(view.moves) == 1:
            return view.moves[0]
        known = (self.seed, view.seat, view.hand, view.table, len(view.plays), view.score)
        return self.decide(view, random.Random(repr(known)))

    @abstractmethod
    def decide(self, view: View, rng: random.Random) -> Move:
        """Pick among two or more moves, drawing only on `rng` for luck."""


@dataclass(frozen=True)
class SearchingBot(SeededBot):
    """A bot that searches in the kernel. Its moves repeat unless `seconds` cuts it short."""

    budget: int = 0
    seconds: float = math.inf

    def start_clock(self) -> Callable[[], bool]:
        """Return a function that tells whether there is time for as much work again."""
        started = last = time.monotonic()

        def in_time() -> bool:
            nonlocal last
            before, last = last, time.monotonic()
            return last + 2 * (last - before) < started + self.seconds

        return in_time
