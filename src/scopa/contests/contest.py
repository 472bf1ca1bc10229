"""A contest: its entrants, and the steps taken since the draw."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

from scopa.contests import announcing, brackets, events, ranking, swiss
from scopa.contests.errors import ContestError, UndoesMatchesError
from scopa.contests.events import Step
from scopa.contests.names import read_name, tidy, told_apart
from scopa.contests.pairings import Pairing, pairing, rules_of
from scopa.contests.plan import MOST_ENTRANTS, Format, Plan, check_count, rounds_to_a_winner
from scopa.contests.ranking import Standing
from scopa.contests.scores import read_games, winning_side
from scopa.contests.state import State
from scopa.engine.presets import DEFAULT_PRESET, preset
from scopa.engine.rules import Rules


@dataclass(frozen=True, repr=False)
class Contest:
    """It never changes: each step gives a new one."""

    plan: Plan = field(hash=False)
    registered: tuple[str, ...]
    """The entrants as they were at the draw."""
    steps: tuple[Step, ...]
    state: State = field(compare=False)

    @classmethod
    def start(
        cls,
        names: Iterable[str],
        format: Format = "pools",
        *,
        rules: Rules | str = DEFAULT_PRESET,
        rounds: int | None = None,
        pool_size: int = 4,
        consolation: bool = False,
        best_of: int = 1,
        final_target: int | None = None,
        tables: int | None = None,
        seed: int | None = None,
        **house_rules: object,
    ) -> "Contest":
        """Make the draw. `house_rules`, such as `target=21`, change `rules`."""
        if isinstance(names, str):
            raise ContestError("contests.too_few")
        check_count(len(given := list(islice(names, MOST_ENTRANTS + 1))))
        if format == "swiss" and rounds is None:
            rounds = rounds_to_a_winner(len(given))
        rules = (rules if isinstance(rules, Rules) else preset(rules)).replace(**house_rules)
        plan = Plan(
            format=format,
            options=rules.options(),
            seed=random.SystemRandom().getrandbits(53) if seed is None else seed,
            rounds=rounds,
            pool_size=pool_size,
            consolation=consolation,
            best_of=best_of,
            final_target=final_target,
            tables=tables,
        )
        blank = cls.replay(plan, told_apart(map(read_name, given)), ())
        announcing.start(state := blank.state.fork())
        return blank._after(state)

    @classmethod
    def replay(cls, plan: Plan, registered: Sequence[str], steps: Sequence[Step]) -> "Contest":
        """Rebuild a contest as it was announced, with no pairing worked out again."""
        plan.check(len(registered))
        state = State(plan, list(registered), len(registered), plan.tables)
        try:
            for step in steps:
                for event in step:
                    state.apply(event)
        except (LookupError, ValueError):
            raise ContestError("contests.damaged") from None
        state.fresh.clear()
        return cls(plan, tuple(registered), tuple(steps), state)

    @property
    def entrants(self) -> tuple[str, ...]:
        return tuple(self.state.names)

    @cached_property
    def due(self) -> tuple[Pairing, ...]:
        """The matches that have a table now. No entrant is in two."""
        return tuple(pairing(self.state, number) for number in sorted(self.state.seated))

    @cached_property
    def matches(self) -> tuple[Pairing, ...]:
        """Every match that has been announced: played, due or still to come."""
        return tuple(pairing(self.state, number) for number in self.state.pairings)

    @cached_property
    def standings(self) -> tuple[Standing, ...]:
        """Every entrant, best first."""
        return ranking.standings(ranking.rank(self.state), ranking.tally(self.state), self.state)

    @cached_property
    def pools(self) -> tuple[tuple[Standing, ...], ...]:
        """Each pool's own table."""
        tallies, pools = ranking.tally(self.state, "pools"), ranking.rank_pools(self.state)
        return tuple(ranking.standings(pool, tallies, self.state) for pool in pools)

    @property
    def is_over(self) -> bool:
        """Whether nothing is left to play. At an impasse, `allow_rematch` plays on."""
        return self.state.all_played

    @property
    def at_impasse(self) -> bool:
        """Whether a Swiss has rounds left and no pairing, and the organiser has yet to choose."""
        return self.is_over and self.plan.format == "swiss" and swiss.rounds_left(self.state) > 0

    @property
    def winner(self) -> str | None:
        if self.plan.has_bracket:
            return self._name(brackets.champion(self.state, "knockout"))
        return self.standings[0].entrant if self.is_over and not self.at_impasse else None

    @property
    def consolation_winner(self) -> str | None:
        return self._name(brackets.champion(self.state, "consolation"))

    def match(self, number: int) -> Pairing:
        return pairing(self.state, self._paired(number).number)

    def report(self, number: int, *games: Sequence[int], winner: str | None = None) -> "Contest":
        """Enter each game's points. A score that ends no match is queried, or needs a `winner`."""
        result = self._result(number, games, winner)
        if number in self.state.results:
            raise ContestError("contests.already_played", number=number)
        return self._step(result)

    def correct(
        self, number: int, *games: Sequence[int], winner: str | None = None, confirm: bool = False
    ) -> "Contest":
        """Replace a result. If that undoes later matches, it must be confirmed."""
        result = self._result(number, games, winner)
        if number not in self.state.results:
            raise ContestError("contests.not_played", number=number)
        return self._step(result, revising=True, confirm=confirm)

    def forfeit(self, number: int, absent: str, *, confirm: bool = False) -> "Contest":
        """Give one match to `absent`'s opponent, in place of its result if it has one."""
        winner = self._paired(number).entrants[1 - self._side(number, absent)]
        revising = number in self.state.results
        return self._step(events.Decided(number, winner), revising=revising, confirm=confirm)

    def withdraw(self, name: str) -> "Contest":
        """Their played matches stand, and the rest are forfeits."""
        if (entrant := self._entrant(name)) in self.state.left:
            raise ContestError("contests.already_left", name=name)
        return self._step(events.Withdrew(entrant))

    def put_back(self, name: str, *, confirm: bool = False) -> "Contest":
        if (entrant := self._entrant(name)) not in self.state.left:
            raise ContestError("contests.not_left", name=name)
        (state := self.state.fork()).apply(events.Returned(entrant))
        announcing.reopen(state, entrant)
        return self._after(state, revising=True, confirm=confirm)

    def enter(self, name: str, *, confirm: bool = False) -> "Contest":
        """Add a late entrant, who starts with no wins and comes last in `entrants`."""
        (name,) = told_apart([read_name(name)], self.entrants)
        (state := self.state.fork()).apply(events.Entered(name))
        announcing.admit(state, len(self.entrants))
        return self._after(state, revising=True, confirm=confirm)

    def rename(self, name: str, new_name: str) -> "Contest":
        entrant = self._entrant(name)
        others = self.entrants[:entrant] + self.entrants[entrant + 1 :]
        (new_name,) = told_apart([read_name(new_name)], others)
        return self._step(events.Renamed(entrant, new_name))

    def with_tables(self, tables: int | None) -> "Contest":
        """Matches that are being played keep their table."""
        return self._step(events.TablesSet(tables))

    def allow_rematch(self) -> "Contest":
        """At an impasse, play one more round, with as few rematches as can be."""
        return self._settle(rematch=True)

    def end(self) -> "Contest":
        """At an impasse, let the standings be final."""
        return self._settle(rematch=False)

    def undo(self) -> "Contest":
        """Take back the latest step, with all that followed from it."""
        if len(self.steps) < 2:
            raise ContestError("contests.nothing_to_undo")
        return Contest.replay(self.plan, self.registered, self.steps[:-1])

    def __repr__(self) -> str:
        played = len(self.state.results)
        return f"<Contest {self.plan.format} entrants={len(self.entrants)} played={played}>"

    def _settle(self, rematch: bool) -> "Contest":
        if not self.at_impasse:
            raise ContestError("contests.no_impasse")
        return self._step(events.ImpasseSettled(rematch))

    def _result(self, number: int, given: Sequence[object], winner: str | None) -> events.Decided:
        paired, games = self._paired(number), read_games(given, self.plan.best_of)
        if winner is None:
            side = winning_side(games, rules_of(self.state, paired), self.plan.best_of)
        else:
            side = self._side(number, winner)
        return events.Decided(paired.number, paired.entrants[side], games)

    def _step(
        self, event: events.Event, revising: bool = False, confirm: bool = False
    ) -> "Contest":
        (state := self.state.fork()).apply(event)
        return self._after(state, revising, confirm)

    def _after(self, state: State, revising: bool = False, confirm: bool = False) -> "Contest":
        announcing.follow(state, revising)
        undone = sorted(each.number for each in state.fresh if isinstance(each, events.Unpaired))
        if undone and not confirm:
            error = UndoesMatchesError("contests.undoes", count=len(undone), numbers=undone)
            error.numbers = tuple(undone)
            raise error
        return Contest(self.plan, self.registered, (*self.steps, tuple(state.fresh)), state)

    def _paired(self, number: int) -> events.Paired:
        if number not in self.state.pairings:
            raise ContestError("contests.no_such_match", number=number)
        return self.state.pairings[number]

    def _entrant(self, name: str) -> int:
        if (name := tidy(str(name))) not in self.state.names:
            raise ContestError("contests.no_such_entrant", name=name)
        return self.state.names.index(name)

    def _side(self, number: int, name: str) -> int:
        entrants = self._paired(number).entrants
        if (entrant := self._entrant(name)) not in entrants:
            raise ContestError("contests.not_in_match", name=name, number=number)
        return entrants.index(entrant)

    def _name(self, entrant: int | None) -> str | None:
        return None if entrant is None else self.state.names[entrant]
