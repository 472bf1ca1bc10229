"""One deck, played from every side. Its result depends only on the contest and its number."""

import random
import time
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache
from typing import NamedTuple

from scopa import bots
from scopa.bots.base import Bot, SeededBot
from scopa.engine.errors import ScopaError
from scopa.engine.match import Match
from scopa.engine.messages import Message, message
from scopa.engine.rules import Rules
from scopa.engine.scoring import margin
from scopa.engine.seating import Seating


@dataclass(frozen=True)
class Contest:
    """The first bot takes each side in turn, and the second takes all the others."""

    bots: tuple[str, str]
    rules: Rules
    seating: Seating
    seed: int = 0
    matches: bool = False
    """Play whole matches instead of single deals."""
    ready_made: tuple[Bot | None, Bot | None] = field(default=(None, None), compare=False)
    """Bots that no name can make. `bots` then only labels them."""

    def entrant(self, number: int, seed: int) -> Bot:
        """Make the first or the second bot."""
        made = self.ready_made[number]
        if made is None:
            return bots.create(self.bots[number], seed)
        return replace(made, seed=seed) if isinstance(made, SeededBot) else made


@dataclass
class Clock:
    """A bot's thinking time, in seconds of its thread's CPU time."""

    moves: int = 0
    seconds: float = 0.0
    longest: float = 0.0

    def add(self, moves: int, seconds: float, longest: float) -> None:
        """Count more moves."""
        self.moves += moves
        self.seconds += seconds
        self.longest = max(self.longest, longest)

    @classmethod
    def total(cls, clocks: Iterable["Clock"]) -> "Clock":
        """Add up some clocks."""
        total = cls()
        for clock in clocks:
            total.add(clock.moves, clock.seconds, clock.longest)
        return total


class Outcome(NamedTuple):
    """What the first bot made of one deck, summed over the sides that it took."""

    margin: float
    """Its points less the mean of the other sides'."""
    deals: int
    wins: int
    clocks: tuple[Clock, Clock]


class Fault(NamedTuple):
    """A bot that crashed or cheated, and the match as it stood when it was asked to move."""

    bot: str
    bot_seed: int
    cause: Message
    match: Match
    seats: tuple[str, ...]


class BotFaultError(ScopaError):
    """A bot crashed or cheated."""

    fault: Fault

    @classmethod
    def of(cls, fault: Fault, deck: int) -> "BotFaultError":
        """Word a fault, and keep it."""
        error = cls("arena.failed", bot=fault.bot, deck=deck, cause=fault.cause)
        error.fault = fault
        return error


def play_decks(contest: Contest, numbers: range) -> list[Outcome | Fault]:
    """Play some decks, stopping at the first fault."""
    warm_up(contest)
    played: list[Outcome | Fault] = []
    for number in numbers:
        played.append(play_deck(contest, number))
        if isinstance(played[-1], Fault):
            break
    return played


@cache
def warm_up(contest: Contest) -> None:
    """Play one deal off the clock, so that no compiler is timed."""
    _play_game(replace(contest, seed=0, matches=False), -1, 0, (Clock(), Clock()))


def play_deck(contest: Contest, number: int) -> Outcome | Fault:
    """Play deck `number` once for each side."""
    lead, deals, wins, clocks = 0.0, 0, 0, (Clock(), Clock())
    for side in range(contest.seating.sides):
        match = _play_game(contest, number, side, clocks)
        if isinstance(match, Fault):
            return match
        lead += margin(match.score, side)
        deals += len(match.results)
        wins += match.winner == side
    return Outcome(lead, deals, wins, clocks)


def _play_game(
    contest: Contest, number: int, side: int, clocks: tuple[Clock, Clock]
) -> Match | Fault:
    seating = contest.seating
    match = Match.start(
        contest.rules, seating.players, seating.teams, _seed(contest, "deck", number)
    )
    entrants = [int(seating.side(seat) != side) for seat in range(seating.players)]
    names = tuple(contest.bots[entrant] for entrant in entrants)
    seeds = [_seed(contest, "bot", number, *seated) for seated in enumerate(entrants)]
    players = list(map(contest.entrant, entrants, seeds))
    while match.winner is None and (contest.matches or not match.results):
        seat = match.turn
        view, started = match.view(seat), time.thread_time()
        try:
            move = players[seat].choose(view)
        except (Exception, SystemExit) as error:
            cause = message("arena.crashed", error=f"{type(error).__name__}: {error}")
            return Fault(names[seat], seeds[seat], cause, match, names)
        took = time.thread_time() - started
        clocks[entrants[seat]].add(1, took, took)
        try:
            match = match.play(move)
        except ScopaError as error:
            cause = message("arena.illegal", move=str(move), problem=error.message)
            return Fault(names[seat], seeds[seat], cause, match, names)
    return match


def _seed(contest: Contest, *purpose: object) -> int:
    """Hash out a seed, so that a bot's seed tells nothing about the deck's."""
    return random.Random(repr((contest.seed, *purpose))).getrandbits(31)
