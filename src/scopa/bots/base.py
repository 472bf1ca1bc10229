"""What every bot is."""

import random
from abc import ABC, abstractmethod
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
    def decide(self, view: View, chance: random.Random) -> Move:
        """Pick among two or more moves, drawing only on `chance` for luck."""
