"""The bots as opponents at a table, in the terminal and in the browser."""

from dataclasses import dataclass, replace

from scopa.bots import shelf, warmup
from scopa.bots.base import Bot, SearchingBot
from scopa.bots.expert import ExpertBot
from scopa.bots.greedy import GreedyBot
from scopa.bots.registry import built_in, names
from scopa.engine.errors import FileError
from scopa.engine.moves import Move
from scopa.engine.rules import Rules
from scopa.engine.seating import Seating
from scopa.engine.view import View

CHARACTERS = {
    "random": "Chjucu",
    "novice": "Zitellu",
    "greedy": "Birbante",
    "ismcts": "Smaliziatu",
    "expert": "Majò",
    "champion": "Caccaru",
}
DEFAULT_LEVEL = "greedy"
LONGEST_THOUGHT = 0.8


def levels() -> tuple[str, ...]:
    """Return the opponents that a table offers, weakest first."""
    return tuple(name for name in names() if name != "random")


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


def champion_knows(rules: Rules, seating: Seating) -> bool:
    """Tell whether the champion has weights for a game. Without, it plays as `expert`."""
    try:
        return shelf.find(rules, seating) is not None
    except FileError:
        return False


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
