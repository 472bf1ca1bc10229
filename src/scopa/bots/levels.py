"""The bots as opponents at a table, in the terminal and in the browser."""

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
DEFAULT_LEVEL = "greedy"
LONGEST_THOUGHT = 0.8


def levels() -> tuple[str, ...]:
    """Return the opponents that a table offers, weakest first."""
    return tuple(name for name in names() if name != "random")


def champion_knows(rules: Rules, seating: Seating) -> bool:
    """Tell whether the champion has weights for a game. Without, it plays as `expert`."""
    try:
        return weight_lookup.find(rules, seating) is not None
    except FileError:
        return False
