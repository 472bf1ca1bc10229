"""The settings of a search."""

from typing import NamedTuple


class SearchSettings(NamedTuple):
    """See `sampling.Sampler` and `beliefs.Beliefs` for what each means."""

    most_plays: int = 9
    noise: float = 0.25
    temperature: float = 0.2
    blunders: float = 0.03
    twin_bonus: float = 1.5


HEURISTIC_SETTINGS = SearchSettings()
NET_SETTINGS = SearchSettings(temperature=0.12, twin_bonus=1.1)
"""A net foretells moves better than rules of thumb do, so it may trust its inferences more."""
