"""A set of deals that several people play with the same cards, against the same opponents."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple, TypeAlias

from scopa.engine.cards import Cards
from scopa.engine.deal import Deal
from scopa.engine.moves import Move
from scopa.engine.rules import Rules
from scopa.engine.seating import Seating

MOST_DEALS = 10

Moves: TypeAlias = tuple[Move, ...]
"""Every seat's, in one deal."""


class Dealt(NamedTuple):
    deck: Cards
    leader: int
    moves: Moves = ()
    """How it was first played, if it comes from a match."""


class PlayedDeal(NamedTuple):
    """One whole deal, with every hand open to review."""

    rules: Rules
    seating: Seating
    names: tuple[str, ...]
    dealt: Dealt


class Run(NamedTuple):
    """How one person played the first deals of a set, or all of them."""

    name: str
    deals: tuple[Moves, ...]

    def goes_on_from(self, other: "Run") -> bool:
        return self.name == other.name and self.deals[: len(other.deals)] == other.deals


class DealSet(NamedTuple):
    rules: Rules
    seating: Seating
    seat: int
    bot: str
    """It plays the other seats."""
    deals: tuple[Dealt, ...]
    author: str = ""
    """Who played `seat` in the deals' own moves."""

    @property
    def first_run(self) -> Run | None:
        played = tuple(dealt.moves for dealt in self.deals)
        return Run(self.author, played) if all(played) else None

    def deal(self, index: int, moves: Sequence[Move | str] = ()) -> Deal:
        deck, leader, _ = self.deals[index]
        return reduce(Deal.play, moves, Deal.start(self.rules, self.seating, deck, leader))

    def first_answer(self, index: int, deal: Deal) -> Move | None:
        """Return what the seat to play did when the deal was first played, if it got here."""
        first, played = self.deals[index].moves, tuple(play.move for play in deal.plays)
        return first[len(played)] if first and first[: len(played)] == played else None


def parting(moves: Moves, others: Moves) -> int | None:
    """Return how many plays two runs of one deal share, unless they share them all."""
    pairs = enumerate(zip(moves, others, strict=True))
    return next((number for number, (move, other) in pairs if move != other), None)


def gathered(runs: Sequence[Run], arriving: Run) -> list[Run]:
    """Add a run. Of two from one person, the one that has gone further stays."""
    if any(run.goes_on_from(arriving) for run in runs):
        return list(runs)
    return [*(run for run in runs if not arriving.goes_on_from(run)), arriving]
