"""The champion with one part taken out, to measure what that part adds.

scopa arena champion benchmarks.ablations:without_search --rules italiana
"""

from pathlib import Path

from scopa.bots import Bot, weights
from scopa.bots.expert import ChampionBot, ExpertBot
from scopa.kernel import NET_SETTINGS

FIRST_SCOPONE = Path(__file__).parents[1] / "tests/bots/scopone-4-v1.npz"


def without_search(seed: int) -> Bot:
    """Plays the move that the net likes best, but still solves the last round."""
    return ChampionBot(seed, budget=0)


def without_inference(seed: int) -> Bot:
    """Guesses the hidden hands uniformly, whatever has been played."""
    return ChampionBot(seed, settings=NET_SETTINGS._replace(temperature=0))


def bare_expert(seed: int) -> Bot:
    """Has neither net nor search. Against `without_search`, it shows what the net adds alone."""
    return ExpertBot(seed, budget=0)


class _WithoutCustoms(ChampionBot):
    head_starts = ExpertBot.head_starts


def first_at_scopone(seed: int) -> Bot:
    """The first release's champion at Scopone, move for move."""
    return _WithoutCustoms(seed, settings=NET_SETTINGS, candidate=weights.read(FIRST_SCOPONE))
