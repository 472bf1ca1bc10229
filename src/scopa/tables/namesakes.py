"""Telling apart players who have the same name."""

import unicodedata
from collections.abc import Iterable
from itertools import count

from scopa.tables.names import LONGEST_NAME


def told_apart(name: str, others: Iterable[str | None]) -> str:
    """Return `name`, with a number if one of `others` reads the same."""
    taken = {as_read(other) for other in others if other}
    if as_read(name) not in taken:
        return name
    numbered = (f"{name[: LONGEST_NAME - 2]} {number}" for number in count(2))
    return next(each for each in numbered if as_read(each) not in taken)


def as_read(name: str) -> str:
    """Return what is left of a name without its case and its unseen marks."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return letters if letters.isascii() else "".join(filter(str.isprintable, letters))
