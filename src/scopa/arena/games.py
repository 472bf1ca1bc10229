"""One deck, played from every side. Its result depends only on the duel and its number."""

import random
import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from functools import cache, partial
from typing import NamedTuple, TypeAlias

from scopa import bots
from scopa.arena.outcomes import Account, Deals, Fault, Outcome
from scopa.arena.programs import Process, Program, ProgramError
from scopa.bots.base import Bot, SeededBot
from scopa.engine.errors import ScopaError
from scopa.engine.match import Match
from scopa.engine.messages import message
from scopa.engine.moves import Move
from scopa.engine.rules import Rules
from scopa.engine.scoring import margin
from scopa.engine.seating import Seating
from scopa.engine.view import View
from scopa.records import Player, Record

ReadyMade: TypeAlias = Bot | Program | None


@dataclass(frozen=True)
class Duel:
    """The first bot takes each side in turn, and the second takes all the others."""

    bots: tuple[str, str]
    rules: Rules
    seating: Seating
    seed: int = 0
    matches: bool = False
    """Play whole matches instead of single deals."""
    ready_made: tuple[ReadyMade, ReadyMade] = field(default=(None, None), compare=False)
    """Bots that `bots.create` cannot make. `bots` then only labels them."""
    keeps_records: bool = False

    @property
    def has_program(self) -> bool:
        """Whether either bot is one."""
        return any(isinstance(made, Program) for made in self.ready_made)


class _Seated(NamedTuple):
    entrant: int
    seed: int
    choose: Callable[[View], Move | str]
    timer: Callable[[], float] = time.thread_time


class _Table(ExitStack):
    """Seats the bots for some decks, and then ends those that are programs."""

    def __init__(self, duel: Duel) -> None:
        super().__init__()
        self._duel = duel
        self._processes: dict[tuple[int, int], Process] = {}

    def seat(self, number: int, side: int, seat: int) -> _Seated:
        """Fill a seat, for the game in which the first bot takes `side`."""
        duel = self._duel
        entrant = int(duel.seating.side(seat) != side)
        seed, made = _seed(duel, "bot", number, seat, entrant), duel.ready_made[entrant]
        if isinstance(made, Program):
            # No process sees two hands of a deck: it could remember one while it plays the other.
            process = self._processes.setdefault((side, seat), Process(made))
            self.callback(process.stop)
            return _Seated(entrant, seed, partial(process.ask, seed=seed), process.waited)
        if made is None:
            made = bots.create(duel.bots[entrant], seed)
        elif isinstance(made, SeededBot):
            made = replace(made, seed=seed)
        return _Seated(entrant, seed, made.choose)


def play_decks(duel: Duel, numbers: range) -> list[Outcome | Fault]:
    """Play some decks, stopping at the first fault."""
    warm_up(duel)
    played: list[Outcome | Fault] = []
    with _Table(duel) as table:
        for number in numbers:
            played.append(_play_deck(duel, table, number))
            if isinstance(played[-1], Fault):
                break
    return played


@cache
def warm_up(duel: Duel) -> None:
    """Play one deal off the clock, so that no compiler is timed. Programs are left alone."""
    stand_in = bots.create("random")
    first, second = (stand_in if isinstance(made, Program) else made for made in duel.ready_made)
    duel = replace(duel, seed=0, matches=False, ready_made=(first, second))
    _play_game(duel, _Table(duel), -1, 0, (Account(), Account()))


def record_of(match: Match, names: tuple[str, ...]) -> Record:
    """Return a game with the bot in each seat."""
    return Record(match, tuple(Player(bot=name) for name in names))


def _play_deck(duel: Duel, table: _Table, number: int) -> Outcome | Fault:
    lead, deals, wins, accounts, records = 0.0, 0, 0, (Account(), Account()), []
    for side in range(duel.seating.sides):
        match = _play_game(duel, table, number, side, accounts)
        if isinstance(match, Fault):
            return match
        lead += margin(match.score, side)
        deals += len(match.results)
        wins += match.winner == side
        for each in range(duel.seating.sides):
            _count_deals(match, each, accounts[each != side])
        if duel.keeps_records:
            records.append(record_of(match, _names(duel, side)))
    return Outcome(lead, deals, wins, accounts, tuple(records))


def _play_game(
    duel: Duel, table: _Table, number: int, side: int, accounts: tuple[Account, Account]
) -> Match | Fault:
    seating, names = duel.seating, _names(duel, side)
    match = Match.start(duel.rules, seating.players, seating.teams, _seed(duel, "deck", number))
    seated = [table.seat(number, side, seat) for seat in range(seating.players)]
    while match.winner is None and (duel.matches or not match.results):
        entrant, seed, choose, timer = seated[match.turn]
        fault = partial(Fault, names[match.turn], seed, match=match, seats=names)
        view, started = match.view(match.turn), timer()
        try:
            move = choose(view)
        except ProgramError as error:
            return fault(error.message)
        except (Exception, SystemExit) as error:
            return fault(message("arena.crashed", error=f"{type(error).__name__}: {error}"))
        took = timer() - started
        accounts[entrant].add(Account(1, took, took))
        try:
            match = match.play(move)
        except ScopaError as error:
            return fault(message("arena.illegal", move=str(move), problem=error.message))
    return match


def _count_deals(match: Match, side: int, account: Account) -> None:
    for deal, result in zip(match.deals, match.results, strict=False):
        counted = Deals.of(result, side, match.rules)
        has_dealt = match.seating.side(deal.setup.dealer) == side
        account.add(Account(dealing=counted) if has_dealt else Account(not_dealing=counted))


def _names(duel: Duel, side: int) -> tuple[str, ...]:
    return tuple(duel.bots[duel.seating.side(seat) != side] for seat in range(duel.seating.players))


def _seed(duel: Duel, *purpose: object) -> int:
    """Hash out a seed, so that a bot's seed tells nothing about the deck's."""
    return random.Random(repr((duel.seed, *purpose))).getrandbits(31)
