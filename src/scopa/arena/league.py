"""Every bot against every other, on the same decks."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations
from math import fsum
from typing import NamedTuple

from scopa import bots
from scopa.arena.games import Clock, Contest, Outcome, warm_up
from scopa.arena.run import run
from scopa.arena.tally import Tally
from scopa.arena.workers import pool
from scopa.bots.base import Bot, SearchingBot
from scopa.engine.errors import ScopaError
from scopa.engine.rules import Rules
from scopa.engine.seating import Seating
from scopa.kernel import load_for_play


class Standing(NamedTuple):
    """A bot against the field. Intervals are 95%, and None after a single deck."""

    name: str
    margin: float
    """Its points a deal, less the mean of the other sides'."""
    interval: tuple[float, float] | None
    matches_won: float | None
    """Its share, where whole matches were played."""
    matches_won_interval: tuple[float, float] | None
    seconds_per_move: float
    longest_move_seconds: float


class League:
    """A contest for each pair of bots, and what has come of them so far."""

    def __init__(
        self,
        entrants: Sequence[str | Bot],
        rules: Rules,
        seating: Seating,
        seed: int,
        matches: bool,
    ) -> None:
        self.names = [each if isinstance(each, str) else type(each).__name__ for each in entrants]
        ready_made = [None if isinstance(each, str) else each for each in entrants]
        self._bots = list(map(_checked, entrants))
        # Among three sides or more, one bot's lead when alone says little of the other's.
        self._mirrored = seating.sides == 2 or len(entrants) == 2
        pair_up = combinations if self._mirrored else permutations
        self._pairs = list(pair_up(range(len(entrants)), 2))
        self.tallies = []
        for first, second in self._pairs:
            names = self.names[first], self.names[second]
            made = ready_made[first], ready_made[second]
            self.tallies.append(Tally(Contest(names, rules, seating, seed, matches, made)))
        self.decks: set[int] = set()
        """Those that every pair has played."""

    def play(self, decks: int, workers: int | None, scheduler: str | None) -> Iterator[int]:
        """Yield how many decks are done, as that grows."""
        contests = [tally.contest for tally in self.tallies]
        if any(isinstance(bot, SearchingBot) for bot in self._bots):
            load_for_play()
        for contest in contests:
            warm_up(contest)  # Compile once here, and not once in every worker.
        with pool(workers, scheduler) as executor:
            for place, number, outcome in run(contests, range(decks), executor):
                self.tallies[place].outcomes[number] = outcome
                if all(number in tally.outcomes for tally in self.tallies):
                    self.decks.add(number)
                    yield len(self.decks)

    @property
    def deals(self) -> int:
        """How many were played on the finished decks."""
        return sum(tally.outcomes[deck].deals for tally in self.tallies for deck in self.decks)

    def standings(self) -> list[Standing]:
        """Return each bot's, in the order of their names; none until a deck is done."""
        return list(map(self._standing, range(len(self.names)))) if self.decks else []

    def table(self) -> list[Standing]:
        """Return the standings, the best first."""
        sign = 1 if self.tallies[0].contest.rules.misere else -1
        return sorted(self.standings(), key=lambda standing: sign * standing.margin)

    def _standing(self, entrant: int) -> Standing:
        # A bot's games on one deck share their luck, so together they are one sample.
        by_deck = {deck: list(self._outcomes(entrant, deck)) for deck in self.decks}
        contest = self.tallies[0].contest
        field = Tally(contest, {deck: _sum(each) for deck, each in by_deck.items()})
        field.opponents, clock = len(self.names) - 1, field.clock(0)
        margin, interval = field.margin()
        won, won_interval = field.matches_won() if contest.matches else (None, None)
        name, mean_seconds = self.names[entrant], clock.seconds / clock.moves
        return Standing(name, margin, interval, won, won_interval, mean_seconds, clock.longest)

    def _outcomes(self, entrant: int, deck: int) -> Iterator[Outcome]:
        """Yield what one bot made of a deck against each of the others."""
        for (first, second), tally in zip(self._pairs, self.tallies, strict=True):
            margin, deals, wins, (own, other) = outcome = tally.outcomes[deck]
            if entrant == first:
                yield outcome
            elif entrant == second and self._mirrored:
                yield Outcome(-margin, deals, tally.contest.seating.sides - wins, (other, own))


def _checked(entrant: str | Bot) -> Bot:
    if isinstance(entrant, str):
        return bots.create(entrant)
    if isinstance(entrant, type) or not callable(getattr(entrant, "choose", None)):
        raise ScopaError("arena.not_a_bot", given=repr(entrant))
    return entrant


def _sum(outcomes: Sequence[Outcome]) -> Outcome:
    margins, deals, wins, clocks = zip(*outcomes, strict=True)
    own, other = map(Clock.total, zip(*clocks, strict=True))
    return Outcome(fsum(margins), sum(deals), sum(wins), (own, other))
