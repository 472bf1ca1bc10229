"""The settings of a search."""

from typing import NamedTuple

from scopa.engine.rules import Rules
from scopa.engine.seating import Seating

LONG_HAND = 9


class SearchSettings(NamedTuple):
    """See `sampling.Sampler` and `beliefs.Beliefs` for what each means."""

    most_plays: int = 9
    noise: float = 0.25
    temperature: float = 0.2
    blunders: float = 0.03
    twin_bonus: float = 1.5
    whole_hands: bool = False
    """Whether to weigh whole hands, once few enough cards are hidden."""


HEURISTIC_SETTINGS = SearchSettings()
NET_SETTINGS = SearchSettings(temperature=0.12, twin_bonus=1.1)
"""A net foretells moves better than rules of thumb do, so it may trust its inferences more."""
LONG_HAND_SETTINGS = SearchSettings(whole_hands=True)
"""Among many cards, search often overrules the net, whose inferences must then be milder."""


def settings_for(rules: Rules, seating: Seating, has_net: bool) -> SearchSettings:
    """Return the usual settings for a game."""
    if not has_net:
        return HEURISTIC_SETTINGS
    return LONG_HAND_SETTINGS if seating.teams and rules.hand_size >= LONG_HAND else NET_SETTINGS
