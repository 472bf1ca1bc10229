"""Bots that keep nobody waiting, even while Numba compiles the kernel."""

from dataclasses import dataclass, replace

from scopa.bots import warmup
from scopa.bots.base import Bot, SearchingBot
from scopa.bots.expert import ExpertBot
from scopa.bots.greedy import GreedyBot
from scopa.bots.levels import LONGEST_THOUGHT
from scopa.bots.registry import built_in
from scopa.engine.errors import FileError
from scopa.engine.moves import Move
from scopa.engine.rules import Rules
from scopa.engine.view import View


def live_bot(name: str, seed: int, seconds: float = LONGEST_THOUGHT) -> Bot:
    """Make a bot for play against people: it answers within `seconds`, come what may.

    Only our own bots can be named, and no budget can make one slow.
    """
    bot = built_in(name, seed)
    if not isinstance(bot, SearchingBot):
        return bot
    return _LiveBot(replace(bot, seconds=min(seconds, LONGEST_THOUGHT)))


def warm_up(name: str, rules: Rules) -> None:
    """Start, in the background, whatever `name` needs before it plays at full strength."""
    if isinstance(built_in(name), SearchingBot):
        warmup.start()


@dataclass(frozen=True)
class _LiveBot:
    """Plays as `greedy` until the kernel is ready."""

    bot: SearchingBot

    def choose(self, view: View) -> Move:
        warmup.start()
        if not warmup.ready():
            return GreedyBot(self.bot.seed).choose(view)
        try:
            return self.bot.choose(view)
        except FileError:  # Damaged weights must not stop a game.
            return ExpertBot(self.bot.seed, seconds=self.bot.seconds).choose(view)
