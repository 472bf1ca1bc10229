"""Entrants' names: tidy, on one line, and all different."""

import unicodedata
from collections.abc import Iterable
from itertools import count

from scopa.contests.errors import ContestError

LONGEST_NAME = 130
"""Room for a team of three."""
_JOINERS = "\u200c\u200d"  # Some scripts and most emoji need them.


def read_name(given: object) -> str:
    if not isinstance(given, str):
        raise ContestError("contests.name_empty")
    if len(given) > 10 * LONGEST_NAME or len(name := tidy(given)) > LONGEST_NAME:
        raise ContestError("contests.name_too_long", start=tidy(given[:30]), most=LONGEST_NAME)
    if not name.strip(_JOINERS):
        raise ContestError("contests.name_empty")
    return name


def tidy(text: str) -> str:
    """Drop what cannot be seen, such as the marks that a chat puts around a name."""
    words = unicodedata.normalize("NFC", text).split()
    seen = ("".join(filter(_is_kept, word)) for word in words)
    return " ".join(filter(None, seen))


def told_apart(names: Iterable[str], taken: Iterable[str] = ()) -> list[str]:
    """Number a name from its second use on: Marie, Marie (2). A name that is given once is kept."""
    names = list(names)
    used = {name.casefold() for name in taken}
    reserved = used | {name.casefold() for name in names}
    distinct = []
    for name in names:
        if name.casefold() in used:
            numbered = (f"{name} ({number})" for number in count(2))
            name = next(each for each in numbered if each.casefold() not in reserved)
        used.add(name.casefold())
        reserved.add(name.casefold())
        distinct.append(name)
    return distinct


def _is_kept(letter: str) -> bool:
    return letter in _JOINERS or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
