"""Where a contest stands after its events. Replaying them decides nothing anew."""

from copy import copy
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from scopa.contests import events
from scopa.contests.events import Decided, Event, Paired, Slots, Stage
from scopa.contests.plan import MOST_ENTRANTS, Plan, check_count, check_tables

BRACKETS: tuple[Stage, ...] = ("knockout", "consolation")


class Bracket(NamedTuple):
    slots: Slots
    passed_over: frozenset[int]
    """Those who had left before it was drawn."""


@dataclass
class State:
    """It changes only by `apply`, and only while one step is being worked out."""

    plan: Plan
    names: list[str]
    registered: int
    """How many were in the draw. Late entrants follow them."""
    tables: int | None
    pairings: dict[int, Paired] = field(default_factory=dict)
    results: dict[int, Decided] = field(default_factory=dict)
    seated: dict[int, int] = field(default_factory=dict)
    """The table of each match that is being played."""
    agenda: dict[int, tuple[int, ...]] = field(default_factory=dict)
    """By entrant, the announced matches that they have still to play."""
    left: list[int] = field(default_factory=list)
    """Those who have withdrawn, in the order of their leaving."""
    pools: tuple[tuple[int, ...], ...] = ()
    brackets: dict[Stage, Bracket] = field(default_factory=dict)
    at: dict[tuple[Stage, int], int] = field(default_factory=dict)
    """The number of the match at each place of a bracket."""
    byes: list[events.ByeGiven] = field(default_factory=list)
    round: int = 0
    """A Swiss's latest."""
    last_number: int = 0
    may_rematch: bool = False
    ended: bool = False
    fresh: list[Event] = field(default_factory=list, compare=False)
    """The events of the step being worked out."""

    def fork(self) -> "State":
        forked = copy(self)
        for name, value in vars(self).items():
            if isinstance(value, dict | list):
                setattr(forked, name, value.copy())
        forked.fresh = []
        return forked

    @property
    def present(self) -> list[int]:
        left = set(self.left)
        return [entrant for entrant in range(len(self.names)) if entrant not in left]

    @property
    def all_played(self) -> bool:
        return len(self.results) == len(self.pairings)

    def lot(self, entrant: int) -> bytes:
        return _lot(self.plan.seed, entrant)

    def in_drawn_order(self) -> list[int]:
        late = range(self.registered, len(self.names))
        return [*sorted(range(self.registered), key=self.lot), *late]

    def announce(self, entrants: tuple[int, int], stage: Stage, place: int) -> None:
        self.apply(Paired(self.last_number + 1, entrants, stage, place))

    def apply(self, event: Event) -> None:
        """Raises `LookupError` or `ValueError` for an event that cannot have happened here."""
        self.fresh.append(event)
        match event:
            case Paired():
                self._pair(event)
            case Decided(number, winner, games):
                _require(winner in self.pairings[number].entrants)
                _require(len(games) <= self.plan.best_of)
                self._clear(number)
                self.results[number] = event
            case events.Called(number, table):
                _require(number in self.pairings and number not in self.results)
                self.seated[number] = table
            case events.Reopened(number):
                del self.results[number]
                self._schedule(number)
            case events.Unpaired(number):
                self._clear(number)
                self.results.pop(number, None)
                undone = self.pairings.pop(number)
                del self.at[undone.stage, undone.place]
            case events.ByeGiven(entrant):
                self._know(entrant)
                self.byes.append(event)
            case events.PoolsDrawn(pools):
                _require(sorted(sum(pools, ())) == list(range(len(self.names))))
                self.pools = pools
            case events.BracketDrawn(stage, slots):
                self._draw(stage, slots)
            case events.Entered(name):
                check_count(len(self.names) + 1)
                self.names.append(name)
            case events.Renamed(entrant, name):
                self._know(entrant)
                self.names[entrant] = name
            case events.Withdrew(entrant):
                self._know(entrant)
                self.left.append(entrant)
            case events.Returned(entrant):
                self.left.remove(entrant)
                if second := self.brackets.get("consolation"):  # There may still be room in it.
                    others = second.passed_over - {entrant}
                    self.brackets["consolation"] = Bracket(second.slots, others)
            case events.TablesSet(tables):
                check_tables(tables)
                self.tables = tables
            case events.ImpasseSettled(rematch):
                self.may_rematch, self.ended = rematch, not rematch

    def _pair(self, event: Paired) -> None:
        self._know(*event.entrants)
        _require(event.number > self.last_number and event.place > 0)
        self.pairings[event.number] = event
        self.last_number = event.number
        self._schedule(event.number)
        if event.stage in BRACKETS:
            _require(event.place < len(self.brackets[event.stage].slots))
            self.at[event.stage, event.place] = event.number
        else:
            _require(event.stage == self.plan.format and event.place <= 2 * MOST_ENTRANTS)
        if event.stage == "swiss":
            self.round, self.may_rematch = event.place, False

    def _draw(self, stage: Stage, slots: Slots | None) -> None:
        if slots is None:
            del self.brackets[stage]
            return
        self._know(*(entrant for entrant in slots if entrant is not None))
        _require(stage in BRACKETS and len(slots).bit_count() <= 1 and len(slots) <= MOST_ENTRANTS)
        before = self.brackets.get(stage)
        passed_over = before.passed_over if before else frozenset(self.left)
        self.brackets[stage] = Bracket(slots, passed_over)

    def _schedule(self, number: int) -> None:
        for entrant in self.pairings[number].entrants:
            agenda = self.agenda.get(entrant, ())
            in_order = not agenda or agenda[-1] < number
            self.agenda[entrant] = (*agenda, number) if in_order else (*sorted((*agenda, number)),)

    def _clear(self, number: int) -> None:
        self.seated.pop(number, None)
        if number not in self.results:
            for entrant in self.pairings[number].entrants:
                at = (agenda := self.agenda[entrant]).index(number)
                self.agenda[entrant] = agenda[:at] + agenda[at + 1 :]

    def _know(self, *entrants: int) -> None:
        _require(len(set(entrants)) == len(entrants))
        _require(all(0 <= entrant < len(self.names) for entrant in entrants))


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError("this event cannot have happened")


@lru_cache(maxsize=2 * MOST_ENTRANTS)
def _lot(seed: int, entrant: int) -> bytes:
    # `random` does not promise the same shuffle in every Python.
    return sha256(f"{seed}/{entrant}".encode()).digest()
