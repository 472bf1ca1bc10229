"""Bots by name."""

from scopa.bots.base import Bot, SeededBot
from scopa.bots.greedy import GreedyBot
from scopa.bots.simple import NoviceBot, RandomBot
from scopa.engine.options import slug, unknown

_BUILT_IN: dict[str, type[SeededBot]] = {
    "random": RandomBot,
    "novice": NoviceBot,
    "greedy": GreedyBot,
}


def names() -> tuple[str, ...]:
    """Return the built-in bots, weakest first."""
    return tuple(_BUILT_IN)


def create(name: str, seed: int = 0) -> Bot:
    """Make a bot."""
    if slug(name) not in _BUILT_IN:
        raise unknown("bot.unknown", name, names())
    return _BUILT_IN[slug(name)](seed)
