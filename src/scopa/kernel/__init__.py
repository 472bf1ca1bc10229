"""The fast engine: rules, search and learning on bitboards.

It is private to the package, which reaches it through these names alone. Importing it takes only
the standard library: an entry point is compiled or loaded when it is first called.
"""

from scopa.kernel.compiler.cache import cache_folder
from scopa.kernel.compiler.jit import play_entry_points
from scopa.kernel.game.positions import random_points
from scopa.kernel.learning.episodes import Episodes
from scopa.kernel.learning.self_play import SelfPlay, adam_step
from scopa.kernel.net.features import INPUTS_OF_ONE_SEAT
from scopa.kernel.net.network import (
    LAYER_SHAPES,
    NET_SIZE,
    NET_SIZES,
    Net,
    load_net,
    padded,
)
from scopa.kernel.search.driver import Search
from scopa.kernel.search.ismcts import Tree
from scopa.kernel.search.race import MOST_NODES, best_move
from scopa.kernel.search.settings import LONG_HAND, LONG_HAND_SETTINGS, NET_SETTINGS, SearchSettings
from scopa.kernel.search.traces import Hands, Trace

__all__ = [
    "INPUTS_OF_ONE_SEAT",
    "LAYER_SHAPES",
    "LONG_HAND",
    "LONG_HAND_SETTINGS",
    "MOST_NODES",
    "NET_SETTINGS",
    "NET_SIZE",
    "NET_SIZES",
    "Episodes",
    "Hands",
    "Net",
    "Search",
    "SearchSettings",
    "SelfPlay",
    "Trace",
    "Tree",
    "adam_step",
    "best_move",
    "cache_folder",
    "load_for_play",
    "load_net",
    "padded",
    "random_points",
]


def load_for_play() -> None:
    """Compile or load every entry point that play and analysis call."""
    for point in play_entry_points():
        point.load()
