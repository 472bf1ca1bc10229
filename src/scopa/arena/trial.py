"""The duels that new weights must win before they are kept."""

from collections.abc import Iterator
from concurrent.futures import Executor
from typing import NamedTuple

from scopa.arena.games import Duel
from scopa.arena.run import run
from scopa.arena.tally import Tally
from scopa.bots.expert import ChampionBot, ExpertBot
from scopa.bots.weights import Weights
from scopa.kernel import SearchSettings

MOST_DECKS = 4000
_LOOKS = (250, 500, 1000, 2000, MOST_DECKS)
_OVERWHELMING = 1.6  # Times the 95% reach. So rare by luck that looking early hardly adds to it.


class Verdict(NamedTuple):
    """The candidate's points a deal, higher being better, and their 95% interval."""

    mean: float
    low: float
    high: float
    decks: int


def against_expert(candidate: Weights) -> Duel:
    """Return the games of `scopa arena champion expert`, as if the candidate were installed."""
    entrants = ChampionBot(candidate=candidate), ExpertBot()
    rules, seating = candidate.rules, candidate.seating
    return Duel(("champion", "expert"), rules, seating, candidate.seed, ready_made=entrants)


def against_holder(candidate: Weights, holder: Weights) -> Duel:
    """Compare two nets without search, which makes up for much and would hide the better one."""
    ours, theirs = (
        ChampionBot(budget=0, settings=SearchSettings(temperature=0), candidate=weights)
        for weights in (candidate, holder)
    )
    rules, seating = candidate.rules, candidate.seating
    return Duel(("champion",) * 2, rules, seating, candidate.seed, ready_made=(ours, theirs))


def play(duel: Duel, decks: int | None, executor: Executor) -> Iterator[Tally]:
    """Yield the tally after each of `decks`; without a number, until the winner is plain."""
    tally = Tally(duel)
    for look in (decks,) if decks else _LOOKS:
        for _, number, outcome in run([duel], range(len(tally.outcomes), look), executor):
            tally.outcomes[number] = outcome
            yield tally
        so_far = verdict(tally)
        if abs(so_far.mean) > _OVERWHELMING * (so_far.high - so_far.mean):
            return


def verdict(tally: Tally) -> Verdict:
    """Sum up two or more decks."""
    mean, interval = tally.margin()
    assert interval is not None
    sign = -1 if tally.duel.rules.misere else 1
    low, high = sorted(sign * end for end in interval)
    return Verdict(sign * mean, low, high, len(tally.outcomes))
