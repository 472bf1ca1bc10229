"""The champion with one part taken out, or as it first was, to measure what each part adds.

scopa arena champion benchmarks.ablations:without_search --rules italiana
"""

from pathlib import Path

from scopa import Move, View
from scopa.bots import Bot, create, weight_lookup, weights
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


def first_in_pairs(seed: int) -> Bot:
    """The first release's champion in any game of pairs with short hands."""
    return ChampionBot(seed, candidate=weights.read(weight_lookup.SHIPPED / "famiglia-4.npz"))


class _Pair:
    """Two different bots as partners. The first sits in seat 0 or 1."""

    def __init__(self, *bots: Bot) -> None:
        self._bots = bots

    def choose(self, view: View) -> Move:
        return self._bots[view.turn // 2].choose(view)


def with_expert(seed: int) -> Bot:
    return _Pair(create("champion", seed), create("expert", seed))


def first_with_expert(seed: int) -> Bot:
    return _Pair(first_at_scopone(seed), create("expert", seed))


def with_greedy(seed: int) -> Bot:
    return _Pair(create("champion", seed), create("greedy", seed))


def first_with_greedy(seed: int) -> Bot:
    return _Pair(first_at_scopone(seed), create("greedy", seed))
