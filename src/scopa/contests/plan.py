"""What is settled before the draw."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeAlias, get_args

from scopa.contests.errors import ContestError
from scopa.engine.options import Value
from scopa.engine.rules import Rules, stored_rules

Format: TypeAlias = Literal["pools", "knockout", "swiss", "round-robin"]
FORMATS: tuple[Format, ...] = get_args(Format)

MOST_ENTRANTS = 512
FEWEST_FOR_POOLS = 6
POOL_SIZES = (3, 4, 5)


@dataclass(frozen=True, kw_only=True)
class Plan:
    format: Format
    options: dict[str, Value]
    """The house rules, whole, so that no later release reads them differently."""
    seed: int
    rounds: int | None = None
    """Of a Swiss."""
    pool_size: int = 4
    consolation: bool = False
    best_of: int = 1
    final_target: int | None = None
    tables: int | None = None
    """At the start. None means that there is one for every match."""

    @cached_property
    def rules(self) -> Rules:
        return stored_rules(self.options)

    @cached_property
    def final_rules(self) -> Rules:
        if self.final_target is None:
            return self.rules
        return self.rules.replace(target=self.final_target)

    @property
    def has_bracket(self) -> bool:
        return self.format in ("pools", "knockout")

    def check(self, entrants: int) -> None:
        """Raise unless so many can play to this plan."""
        if self.format not in FORMATS:
            raise ContestError("contests.unknown_format", given=self.format, names=FORMATS)
        check_count(entrants)
        if self.format == "pools" and entrants < FEWEST_FOR_POOLS:
            raise ContestError("contests.too_few_for_pools", least=FEWEST_FOR_POOLS, given=entrants)
        if entrants < 2:
            raise ContestError("contests.too_few")
        if self.format == "swiss":
            if not is_whole(self.rounds, 1, most := most_rounds(entrants)):
                raise ContestError("contests.rounds", entrants=entrants, count=most)
        elif self.rounds is not None:
            raise ContestError("contests.rounds_need_swiss")
        if not self.has_bracket and (self.consolation or self.final_target is not None):
            raise ContestError("contests.needs_bracket")
        if not is_whole(self.pool_size, POOL_SIZES[0], POOL_SIZES[-1]):
            raise ContestError("contests.pool_size")
        if not is_whole(self.best_of, 1, 3) or self.best_of == 2:
            raise ContestError("contests.best_of")
        check_tables(self.tables)
        _ = self.final_rules  # Reading them checks the rules and the final's target.


def check_count(entrants: int) -> None:
    if entrants > MOST_ENTRANTS:
        raise ContestError("contests.too_many", most=MOST_ENTRANTS)


def check_tables(tables: int | None) -> None:
    if tables is not None and not is_whole(tables, 1, MOST_ENTRANTS):
        raise ContestError("contests.tables", most=MOST_ENTRANTS)


def is_whole(number: object, least: int, most: int) -> bool:
    return isinstance(number, int) and not isinstance(number, bool) and least <= number <= most


def most_rounds(entrants: int) -> int:
    """Count the rounds of a round robin. With an odd number, each sits out one."""
    return entrants - 1 + entrants % 2


def rounds_to_a_winner(entrants: int) -> int:
    """Count the halvings that leave one entrant: a knockout's rounds, and a Swiss's by default."""
    return max(entrants - 1, 0).bit_length()
