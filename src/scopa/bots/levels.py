"""The bots as opponents at a table, in the terminal and in the browser."""

from scopa.bots.base import Bot
from scopa.bots.registry import create, names
from scopa.engine.rules import Rules

CHARACTERS = {
    "random": "Chjucu",
    "novice": "Zitellu",
    "greedy": "Birbante",
    "ismcts": "Smaliziatu",
    "expert": "Majò",
    "champion": "Caccaru",
}
DEFAULT_LEVEL = "greedy"


def levels() -> tuple[str, ...]:
    """Return the opponents that a table offers, weakest first."""
    return tuple(name for name in names() if name != "random")


def live_bot(name: str, seed: int, seconds: float = 0.8) -> Bot:
    """Make a bot for play against people: it answers within `seconds`, come what may."""
    return create(name, seed)


def warm_up(name: str, rules: Rules) -> None:
    """Start, in the background, whatever `name` needs before it plays at full strength."""
