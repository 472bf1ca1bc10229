"""The bots as opponents at a table, in the terminal and in the browser."""

from collections.abc import Sequence

from scopa.bots import weight_lookup
from scopa.bots.registry import names
from scopa.engine.messages import Message, message
from scopa.engine.rules import Rules
from scopa.engine.seating import MAX_PLAYERS, Seating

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
VILLAGERS = {
    "tour-1": "Lisa",
    "tour-2": "Petru",
    "tour-3": "Anghjula",
    "tour-4": "Battì",
    "tour-5": "Catalina",
    "tour-6": "Saveriu",
    "tour-7": "Cecca",
    "tour-8": "Matteu",
    "tour-9": "Ghjulia",
    "tour-10": CHARACTERS["champion"],
}
DEFAULT_LEVEL = "greedy"
SEARCH_SECONDS = 0.8


def levels() -> tuple[str, ...]:
    """Return the opponents that a table offers, weakest first."""
    return tuple(name for name in names() if name != "random")


def cast(level: str) -> tuple[str, ...]:
    """Return what a bot is called in the first seat that it takes, and in each further one."""
    kind, _, name = level.partition(":")
    if kind in CHARACTERS:
        return CHARACTERS[kind], *COMPANIONS[kind]
    if kind in VILLAGERS:
        return VILLAGERS[kind], *COMPANIONS["champion" if kind == "tour-10" else "ismcts"]
    name = name or kind
    return name, *(f"{name} {number}" for number in range(2, MAX_PLAYERS + 1))


def bot_names(seated: Sequence[str | None]) -> list[str | None]:
    """Name the bot in each seat, given its level, or None for a person."""
    casts = [cast(bot) if bot else () for bot in seated]
    return [each[casts[:seat].count(each)] if each else None for seat, each in enumerate(casts)]


def champion_knows(rules: Rules, seating: Seating) -> bool:
    """Tell whether the champion has weights for a game. Without, it plays as `expert`."""
    return weight_lookup.find(rules, seating) is not None


def note(level: str, rules: Rules, seating: Seating) -> Message | None:
    """Say so if a bot cannot play this game at its level."""
    if level.partition(":")[0] in ("champion", "tour-10") and not champion_knows(rules, seating):
        return message("bot.plays_as_expert")
    return None
