"""Results over many decks, with 95% intervals. A deck, not a deal, is one sample."""

from dataclasses import dataclass, field
from math import fsum, sqrt
from typing import NamedTuple

from scopa.arena.games import Duel
from scopa.arena.outcomes import Account, Outcome

_Z = 1.959964
_T_FOR_FEW = (12.706, 4.303, 3.182, 2.776, 2.571)


class Estimate(NamedTuple):
    """A mean and its interval, which one deck alone cannot give."""

    mean: float
    interval: tuple[float, float] | None


@dataclass
class Tally:
    """The outcomes so far, by deck number."""

    duel: Duel
    outcomes: dict[int, Outcome] = field(default_factory=dict)
    opponents: int = 1
    """How many duels each outcome adds up."""

    @property
    def deals(self) -> int:
        """How many deals were played."""
        return sum(outcome.deals for outcome in self.outcomes.values())

    def margin(self) -> Estimate:
        """Return the first bot's points a deal, less the other's."""
        mean, error = _ratio([(each.margin, each.deals) for each in self.outcomes.values()])
        if error is None:
            return Estimate(mean, None)
        reach = _students_t(len(self.outcomes) - 1) * error
        return Estimate(mean, (mean - reach, mean + reach))

    def matches_won(self) -> Estimate:
        """Return the first bot's share of the matches, with Wilson's interval."""
        played = self.duel.seating.sides * self.opponents
        share, error = _ratio([(each.wins, played) for each in self.outcomes.values()])
        if error is None:
            return Estimate(share, None)
        # Matches on the same decks are not independent: count what the spread says they are worth.
        worth = share * (1 - share) / error**2 if error else len(self.outcomes)
        pull = _Z**2 / worth
        centre = (share + pull / 2) / (1 + pull)
        reach = _Z * sqrt((share * (1 - share) + pull / 4) / worth) / (1 + pull)
        return Estimate(share, (max(0.0, centre - reach), min(1.0, centre + reach)))

    def account(self, entrant: int) -> Account:
        """Return one bot's thinking time and deals."""
        return Account.total(outcome.accounts[entrant] for outcome in self.outcomes.values())


def _ratio(samples: list[tuple[float, int]]) -> tuple[float, float | None]:
    """Return a ratio of sums and its standard error. `fsum` makes the order of samples moot."""
    count, weight = len(samples), sum(size for _, size in samples)
    mean = fsum(total for total, _ in samples) / weight
    if count < 2:
        return mean, None
    spread = fsum((total - mean * size) ** 2 for total, size in samples)
    return mean, sqrt(spread * count / (count - 1)) / weight


def _students_t(freedom: int) -> float:
    if freedom <= len(_T_FOR_FEW):
        return _T_FOR_FEW[freedom - 1]
    first, second = (_Z**3 + _Z) / 4, (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96
    return _Z + first / freedom + second / freedom**2
