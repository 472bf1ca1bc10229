"""The settings of a search."""

from typing import NamedTuple


class SearchSettings(NamedTuple):
    """See `sampling.Sampler` and `beliefs.Beliefs` for what each means."""

    most_plays: int = 9
    noise: float = 0.25
    temperature: float = 0.2
    blunders: float = 0.03
    twin_bonus: float = 1.5
    whole_hands_within: int = 0
    """With three players or more, whole hands are weighed once only so many cards are hidden."""
    whole_temperature: float = 0.12
    whole_blunders: float = 0.03
    play_out_within: int = 0
    """With three players or more, lines run to the deal's end once only so many plays are left."""


HEURISTIC_SETTINGS = SearchSettings()
NET_SETTINGS = SearchSettings(temperature=0.12, twin_bonus=1.1)
"""A net foretells moves better than rules of thumb do, so it may trust its inferences more."""
