"""The names that people give themselves and their rules."""

import unicodedata

from scopa.engine.errors import ScopaError

LONGEST_NAME = 40
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def read_name(given: str) -> str:
    """Tidy a name's spaces, and refuse what cannot be shown on one line."""
    name = " ".join(given.split())
    if len(name) > LONGEST_NAME:
        raise ScopaError("table.name_too_long", most=LONGEST_NAME)
    kinds = {unicodedata.category(letter) for letter in name}
    if kinds & {"Cc", "Cs"} or _DIRECTION_OVERRIDES.intersection(name):
        raise ScopaError("table.name_unprintable")
    if kinds <= {"Cf", "Zs"}:
        raise ScopaError("table.name_empty")
    return name
