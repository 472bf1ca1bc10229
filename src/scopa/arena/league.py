"""Every bot against every other, on the same decks."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations
from math import fsum
from pathlib import Path
from typing import NamedTuple

from scopa import bots
from scopa.arena import saving
from scopa.arena.games import Duel, warm_up
from scopa.arena.outcomes import Account, Deals, Outcome
from scopa.arena.programs import Program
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
    dealing: Deals
    """Its wins, ties and losses in the deals that its side dealt."""
    not_dealing: Deals


class League:
    """A duel for each pair of bots, and what has come of them so far."""

    def __init__(
        self,
        entrants: Sequence[str | Bot | Program],
        rules: Rules,
        seating: Seating,
        seed: int,
        matches: bool,
        folder: Path | None = None,
    ) -> None:
        """The games are saved in `folder`, if there is one."""
        self.names, self._folder = list(map(_name, entrants)), folder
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
            duel = Duel(names, rules, seating, seed, matches, made, keeps_records=bool(folder))
            self.tallies.append(Tally(duel))
        self.decks: set[int] = set()
        """Those that every pair has played."""

    def play(self, decks: int, workers: int | None, scheduler: str | None) -> Iterator[int]:
        """Yield how many decks are done, as that grows."""
        duels = [tally.duel for tally in self.tallies]
        if self._folder:
            saving.prepare(self._folder)
        if any(isinstance(bot, SearchingBot) for bot in self._bots):
            load_for_play()
        for duel in duels:
            warm_up(duel)  # Compile once here, and not once in every worker.
        with pool(workers, scheduler) as executor:
            for place, number, outcome in run(duels, range(decks), executor):
                if self._folder:
                    pairing = place if len(duels) > 1 else None
                    saving.save(self._folder, number, pairing, outcome.records)
                self.tallies[place].outcomes[number] = outcome._replace(records=())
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
        sign = 1 if self.tallies[0].duel.rules.misere else -1
        return sorted(self.standings(), key=lambda standing: sign * standing.margin)

    def _standing(self, entrant: int) -> Standing:
        # A bot's games on one deck share their luck, so together they are one sample.
        by_deck = {deck: list(self._outcomes(entrant, deck)) for deck in self.decks}
        duel = self.tallies[0].duel
        field = Tally(duel, {deck: _sum(each) for deck, each in by_deck.items()})
        field.opponents, own = len(self.names) - 1, field.account(0)
        margin, interval = field.margin()
        won, won_interval = field.matches_won() if duel.matches else (None, None)
        counts = own.seconds / own.moves, own.longest, own.dealing, own.not_dealing
        return Standing(self.names[entrant], margin, interval, won, won_interval, *counts)

    def _outcomes(self, entrant: int, deck: int) -> Iterator[Outcome]:
        """Yield what one bot made of a deck against each of the others."""
        for (first, second), tally in zip(self._pairs, self.tallies, strict=True):
            margin, deals, wins, (own, other), _ = outcome = tally.outcomes[deck]
            if entrant == first:
                yield outcome
            elif entrant == second and self._mirrored:
                yield Outcome(-margin, deals, tally.duel.seating.sides - wins, (other, own))


def _name(entrant: str | Bot | Program) -> str:
    if isinstance(entrant, Program):
        return entrant.name
    return entrant if isinstance(entrant, str) else type(entrant).__name__


def _checked(entrant: str | Bot | Program) -> Bot | Program:
    if isinstance(entrant, Program):
        return entrant
    if isinstance(entrant, str):
        return bots.create(entrant)
    if isinstance(entrant, type) or not callable(getattr(entrant, "choose", None)):
        raise ScopaError("arena.not_a_bot", given=repr(entrant))
    return entrant


def _sum(outcomes: Sequence[Outcome]) -> Outcome:
    margins, deals, wins, accounts, _ = zip(*outcomes, strict=True)
    own, other = map(Account.total, zip(*accounts, strict=True))
    return Outcome(fsum(margins), sum(deals), sum(wins), (own, other))
