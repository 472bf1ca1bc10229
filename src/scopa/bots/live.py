"""Bots that keep nobody waiting, even while Numba compiles the kernel."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from scopa.bots import levels, warmup
from scopa.bots.base import Bot, SearchingBot
from scopa.bots.greedy import GreedyBot
from scopa.bots.levels import DEFAULT_LEVEL, SEARCH_SECONDS
from scopa.bots.registry import built_in, create, is_built_in, names
from scopa.engine.errors import ScopaError
from scopa.engine.messages import Message, message
from scopa.engine.moves import Move
from scopa.engine.referee import check_move
from scopa.engine.rules import Rules
from scopa.engine.seating import Seating
from scopa.engine.view import View


def live_bot(name: str, seed: int, seconds: float = SEARCH_SECONDS) -> Bot:
    """Make a bot for play against people: once loaded, it answers within `seconds`.

    Only our own bots can be named, and no budget can make one slow.
    """
    bot = built_in(name, seed)
    if not isinstance(bot, SearchingBot):
        return bot
    return _LiveBot(replace(bot, seconds=min(seconds, SEARCH_SECONDS)))


def warm_up(name: str, rules: Rules) -> None:
    """Start, in the background, whatever `name` needs before it plays at full strength."""
    if _searches(name):
        warmup.start()


def handicap(name: str, rules: Rules, seating: Seating) -> Message | None:
    """Say so if a bot is playing below its level."""
    if _searches(name) and warmup.delayed():
        return message("bot.no_kernel" if warmup.failure() else "bot.warming_up")
    return levels.note(name, rules, seating)


class Roster:
    """The bots that a host may seat: ours, and `own`, which only its command line names."""

    def __init__(self, own: Iterable[str] = ()) -> None:
        self.own = tuple(dict.fromkeys(name for name in map(str.strip, own) if name not in names()))

    def check(self) -> None:
        """Raise now if one of `own` cannot be made."""
        for name in self.own:
            create(name)

    def has(self, name: str) -> bool:
        """Tell whether a name, which may come from a file or a stored table, can be trusted."""
        return is_built_in(name) or name in self.own

    def make(self, name: str, seed: int, seconds: float = SEARCH_SECONDS) -> Bot:
        """Make a bot. One that is no longer offered is played by the usual opponent."""
        if name in self.own and not is_built_in(name):
            return _CheckedBot(name, create(name, seed))
        return live_bot(name if self.has(name) else DEFAULT_LEVEL, seed, seconds)

    def note(self, name: str, rules: Rules, seating: Seating) -> Message | None:
        """Say so if a bot is playing below its level, or is not itself at all."""
        if not self.has(name):
            return message("bot.withdrawn", bot=name)
        return handicap(name, rules, seating)


def _searches(name: str) -> bool:
    return is_built_in(name) and isinstance(built_in(name), SearchingBot)


@dataclass(frozen=True)
class _LiveBot:
    """Plays as `greedy` until the kernel is ready."""

    bot: SearchingBot

    def choose(self, view: View) -> Move:
        return (self.bot if warmup.wait_if_brief() else GreedyBot(self.bot.seed)).choose(view)


@dataclass(frozen=True)
class _CheckedBot:
    """Somebody's own bot, whose crash or illegal move is a refusal that names it."""

    name: str
    bot: Bot

    def choose(self, view: View) -> Move:
        try:
            move = self.bot.choose(view)
        except (Exception, SystemExit) as error:
            cause = message("arena.crashed", error=f"{type(error).__name__}: {error}")
            raise ScopaError("bot.failed", bot=self.name, cause=cause) from error
        try:
            return check_move(move, view.hand, view.table, view.rules_now)
        except ScopaError as error:
            cause = message("arena.illegal", move=str(move), problem=error.message)
            raise ScopaError("bot.failed", bot=self.name, cause=cause) from error
