"""Bots by name."""

import re
from dataclasses import replace

from scopa.bots.base import Bot, SearchingBot, SeededBot
from scopa.bots.expert import ChampionBot, ExpertBot
from scopa.bots.greedy import GreedyBot
from scopa.bots.ismcts import IsmctsBot
from scopa.bots.simple import NoviceBot, RandomBot
from scopa.bots.villagers import TOUR
from scopa.engine.errors import ScopaError
from scopa.engine.options import slug, unknown

_BUILT_IN: dict[str, type[SeededBot]] = {
    "random": RandomBot,
    "novice": NoviceBot,
    "greedy": GreedyBot,
    "ismcts": IsmctsBot,
    "expert": ExpertBot,
    "champion": ChampionBot,
}
LARGEST_BUDGET = 1_000_000


def names() -> tuple[str, ...]:
    """Return the built-in bots, weakest first."""
    return tuple(_BUILT_IN)


def create(name: str, seed: int = 0) -> Bot:
    """Make a bot: `expert`, `ismcts:10000`, an installed bot's name, or `module:name`.

    The last two run other people's code, so never pass a name that a stranger chose.
    """
    if is_built_in(name):
        return built_in(name, seed)
    from scopa.bots import plugins

    return plugins.create(str(name).strip(), seed, names())


def is_built_in(name: str) -> bool:
    """Tell whether a name, with or without a budget, is that of one of our own bots."""
    return _kind(name) in _BUILT_IN or _kind(name) in TOUR


def built_in(name: str, seed: int = 0) -> SeededBot:
    """Make one of our own bots, perhaps with a budget."""
    if not is_built_in(name):
        raise unknown("bot.unknown", name, names())
    kind = _kind(name)
    bot = replace(TOUR[kind], seed=seed) if kind in TOUR else _BUILT_IN[kind](seed)
    _, colon, budget = name.partition(":")
    if not colon:
        return bot
    if not isinstance(bot, SearchingBot):
        raise ScopaError("bot.takes_no_budget", bot=kind)
    return replace(bot, budget=_read_budget(budget))


def _kind(name: str) -> str:
    return slug(str(name).partition(":")[0])


def _read_budget(given: str) -> int:
    text = given.strip()
    if re.fullmatch(r"\d{1,3}([\s_,.']\d{3})+", text):
        text = re.sub(r"\D", "", text)
    if not (text.isdecimal() and len(text) < 20 and 1 <= int(text) <= LARGEST_BUDGET):
        raise ScopaError("bot.bad_budget", given=given, high=LARGEST_BUDGET)
    return int(text)
