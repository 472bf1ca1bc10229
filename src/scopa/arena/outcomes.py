"""What comes of one deck: its figures, or a bot's fault."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from scopa.engine.errors import ScopaError
from scopa.engine.match import Match
from scopa.engine.messages import Message
from scopa.engine.rules import Rules
from scopa.engine.scoring import DealResult
from scopa.records import Record


class Deals(NamedTuple):
    """How many a side won, tied and lost. To tie is to share the best score."""

    wins: int = 0
    ties: int = 0
    losses: int = 0

    @classmethod
    def of(cls, result: DealResult, side: int, rules: Rules) -> "Deals":
        """Count one deal."""
        if result.outright_winner is not None:
            return cls(wins=1) if result.outright_winner == side else cls(losses=1)
        best = (min if rules.misere else max)(result.totals)
        if result.totals[side] != best:
            return cls(losses=1)
        return cls(wins=1) if result.totals.count(best) == 1 else cls(ties=1)

    def plus(self, more: "Deals") -> "Deals":
        """Count both."""
        return Deals(*map(sum, zip(self, more, strict=True)))


@dataclass
class Account:
    """One bot's thinking time, and its deals by whether its side dealt them."""

    moves: int = 0
    seconds: float = 0.0
    longest: float = 0.0
    dealing: Deals = Deals()  # noqa: RUF009 (a tuple)
    not_dealing: Deals = Deals()  # noqa: RUF009

    def add(self, more: "Account") -> None:
        """Count more moves and deals."""
        self.moves += more.moves
        self.seconds += more.seconds
        self.longest = max(self.longest, more.longest)
        self.dealing = self.dealing.plus(more.dealing)
        self.not_dealing = self.not_dealing.plus(more.not_dealing)

    @classmethod
    def total(cls, accounts: Iterable["Account"]) -> "Account":
        """Add some up."""
        total = cls()
        for account in accounts:
            total.add(account)
        return total


class Outcome(NamedTuple):
    """What the first bot made of one deck, summed over the sides that it took."""

    margin: float
    """Its points less the mean of the other sides'."""
    deals: int
    wins: int
    accounts: tuple[Account, Account]
    records: tuple[Record, ...] = ()
    """By side, if they were asked for."""


class Fault(NamedTuple):
    """A bot that crashed, hung or cheated, and the match as it stood when it was asked to move."""

    bot: str
    bot_seed: int
    cause: Message
    match: Match
    seats: tuple[str, ...]


class BotFaultError(ScopaError):
    """A bot crashed, hung or cheated."""

    fault: Fault

    @classmethod
    def of(cls, fault: Fault, deck: int) -> "BotFaultError":
        """Word a fault, and keep it."""
        error = cls("arena.failed", bot=fault.bot, deck=deck, cause=fault.cause)
        error.fault = fault
        return error
