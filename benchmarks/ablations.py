"""The champion with one part taken out, to measure what each part adds.

scopa arena champion benchmarks.ablations:without_search --rules italiana
"""

from scopa.bots import Bot
from scopa.bots.expert import ChampionBot, ExpertBot
from scopa.kernel import NET_SETTINGS


def without_search(seed: int) -> Bot:
    """Plays the move that the net likes best, but still solves the last round."""
    return ChampionBot(seed, budget=0)


def without_inference(seed: int) -> Bot:
    """Guesses the hidden hands uniformly, whatever has been played."""
    return ChampionBot(seed, settings=NET_SETTINGS._replace(temperature=0))


def bare_expert(seed: int) -> Bot:
    """Has neither net nor search. Against `without_search`, it shows what the net adds alone."""
    return ExpertBot(seed, budget=0)
