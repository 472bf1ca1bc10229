"""The bots as opponents at a table, in the terminal and in the browser."""

from collections.abc import Sequence

from scopa.bots import weight_lookup
from scopa.bots.registry import names
from scopa.engine.errors import FileError
from scopa.engine.rules import Rules
from scopa.engine.seating import Seating

CHARACTERS = {
    "random": "Chjucu",
    "novice": "Zitellu",
    "greedy": "Birbante",
    "ismcts": "Smaliziatu",
    "expert": "Majò",
    "champion": "Caccaru",
}
# Who takes a level's further seats: women and men in turn, as the page draws them.
COMPANIONS = {
    "random": ("Chjuca", "Ninu", "Pupa", "Cocò", "Nuccia"),
    "novice": ("Nina", "Titò", "Mimì", "Lucca", "Stella"),
    "greedy": ("Lella", "Ceccu", "Rosa", "Dumè", "Fiora"),
    "ismcts": ("Livia", "Orsu", "Vanna", "Natale", "Chjara"),
    "expert": ("Agata", "Santu", "Devota", "Ignaziu", "Letizia"),
    "champion": ("Minnà", "Babbone", "Felicia", "Tumasgiu", "Nunzia"),
}
DEFAULT_LEVEL = "greedy"
LONGEST_THOUGHT = 0.8


def levels() -> tuple[str, ...]:
    """Return the opponents that a table offers, weakest first."""
    return tuple(name for name in names() if name != "random")


def bot_names(seated: Sequence[str | None]) -> list[str | None]:
    """Name the bot in each seat, given its level, or None for a person."""
    casts = {level: iter((first, *COMPANIONS[level])) for level, first in CHARACTERS.items()}
    return [bot and next(casts.get(bot.partition(":")[0], iter(())), bot) for bot in seated]


def champion_knows(rules: Rules, seating: Seating) -> bool:
    """Tell whether the champion has weights for a game. Without, it plays as `expert`."""
    try:
        return weight_lookup.find(rules, seating) is not None
    except FileError:
        return False
