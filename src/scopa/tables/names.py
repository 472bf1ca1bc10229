"""The names that people give themselves and their rules."""

import re
import unicodedata

from scopa.engine.errors import ScopaError

LONGEST_NAME = 40
# Controls, marks that turn the rest of a line around, and code points that are no character.
_UNPRINTABLE = re.compile(
    r"[\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff]"
)
# Letters and symbols that draw nothing, such as Hangul's fillers and Braille's blank.
_BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0\ufffc\U00013441\U00013442\U0001d159]")
# Not yet assigned, but set aside for characters that draw nothing.
_RESERVED_BLANKS = re.compile("[\u2065\ufff0-\ufff8\U000e0000-\U000e0fff]")


def read_name(given: str) -> str:
    """Tidy a name's spaces, and refuse what cannot be seen, or shown on one line."""
    name = " ".join(_BLANKS.sub(" ", given).split())
    if len(name) > LONGEST_NAME:
        raise ScopaError("table.name_too_long", most=LONGEST_NAME)
    if _UNPRINTABLE.search(name):
        raise ScopaError("table.name_unprintable")
    refuse_invisible(name)
    return name


def refuse_invisible(name: str) -> None:
    """Raise unless `name` draws something."""
    drawn = _RESERVED_BLANKS.sub("", _BLANKS.sub("", name))
    if {unicodedata.category(letter) for letter in drawn} <= {"Cf", "Zs", "Mn", "Me"}:
        raise ScopaError("table.name_empty")
