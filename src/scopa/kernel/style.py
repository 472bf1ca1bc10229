"""The settings of a search."""

from typing import NamedTuple


class Style(NamedTuple):
    """See `search.Search` and `beliefs.Beliefs` for what each means."""

    least_plays: int = 0
    most_plays: int = 9
    whim: float = 0.1
    solves: bool = True
    temperature: float = 0.17
    blunders: float = 0.02
    twin_bonus: float = 1.2


USUAL_STYLE = Style()
