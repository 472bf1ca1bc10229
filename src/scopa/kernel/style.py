"""The settings of a search."""

from typing import NamedTuple


class Style(NamedTuple):
    """See `search.Search` and `beliefs.Beliefs` for what each means."""

    most_plays: int = 9
    whim: float = 0.25
    temperature: float = 0.2
    blunders: float = 0.03
    twin_bonus: float = 1.5


USUAL_STYLE = Style()
NET_STYLE = Style(temperature=0.12, twin_bonus=1.1)
"""A net foretells moves better than rules of thumb do, so it may trust its inferences more."""
