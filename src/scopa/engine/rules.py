"""The rules of one game, as a frozen value."""

import dataclasses
from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import Any

from scopa.engine.cards import ALL_CARDS, RANKS, WILD_SEVEN, Card, Cards
from scopa.engine.errors import FileError, RulesError
from scopa.engine.messages import Message, message
from scopa.engine.options import OPTIONS, HouseRules, Value, option_named


@dataclasses.dataclass(frozen=True, kw_only=True)
class Rules(HouseRules):
    """A value for every house rule. The defaults are those of `italiana`."""

    def __getstate__(self) -> dict[str, Value]:
        # Without the cached properties.
        return {field.name: getattr(self, field.name) for field in dataclasses.fields(self)}

    def replace(self, /, **options: object) -> "Rules":
        """Return these rules with some options changed. Names and values are read leniently."""
        changes: dict[str, Any] = {}
        for given, value in options.items():
            name = option_named(given).name
            if name in changes:
                raise RulesError("rules.option_twice", option=name)
            changes[name] = value
        return dataclasses.replace(self, **changes)

    def options(self) -> dict[str, Value]:
        """Return every option with its value."""
        return {name: getattr(self, name) for name in OPTIONS}

    def matters(self, name: str) -> bool:
        """Tell whether the other options leave this one any effect."""
        needed = OPTIONS[name].matters_if
        return needed is None or (getattr(self, needed.option) == needed.value) == needed.equal

    def with_wild(self, rank: str | None) -> "Rules":
        """Return the rules of play once the wild seven has been declared as `rank`, if it has."""
        return self if rank is None else _with_wild(self, rank)

    @cached_property
    def takes_sums(self) -> bool:
        """Whether a card may take its own value."""
        return self.capture != "fifteen"

    @cached_property
    def takes_fifteens(self) -> bool:
        """Whether a card may take what makes fifteen with it."""
        return self.capture != "sum"

    def rank(self, card: Card) -> str:
        """Return the rank that `card` plays as."""
        return card.rank

    def value(self, card: Card) -> int:
        """Return what `card` counts for in a capture."""
        return self.values[card.order]

    @cached_property
    def values(self) -> tuple[int, ...]:
        """The value of each card, by `Card.order`."""
        by_rank = dict(zip(RANKS, [*range(1, 8), *map(int, self.courts.split("-"))], strict=True))
        return tuple(by_rank[self.rank(card)] for card in ALL_CARDS)

    @cached_property
    def cards(self) -> Cards:
        """The pack, in order."""
        return tuple(card for card in ALL_CARDS if self.pack == 40 or card.rank != "2")

    @cached_property
    def primiera_ranks(self) -> tuple[str, ...]:
        """The ranks that a primiera by count compares; none when it goes by points."""
        return () if self.primiera == "points" else tuple(self.primiera.split("-"))


@dataclasses.dataclass(frozen=True, kw_only=True)
class _WildRules(Rules):
    wild_rank: str

    def rank(self, card: Card) -> str:
        return self.wild_rank if card == WILD_SEVEN else card.rank


@lru_cache(maxsize=256)
def _with_wild(rules: Rules, rank: str) -> Rules:
    options: dict[str, Any] = rules.options()
    return _WildRules(wild_rank=rank, **options)


def warning(rules: Rules) -> Message | None:
    """Say what players should know before they choose rules that play, but badly."""
    # Those who want no points and need never take, never do: they stay level for ever.
    return (
        message("rules.may_never_end") if rules.misere and rules.must_capture == "never" else None
    )


def stored_rules(options: Mapping[str, object]) -> Rules:
    """Read the options of any stored thing. One that came later than it has its old value."""
    given = {option_named(name).name for name in options}
    if missing := [name for name, each in OPTIONS.items() if each.since == 1 and name not in given]:
        raise FileError("record.options_missing", names=missing)
    return Rules().replace(**options)


def stored_options(rules: Rules) -> dict[str, Value]:
    """Return the fewest options from which `stored_rules` gives `rules` back.

    A new option leaves them as they were, so a file may be named after them.
    """
    return {
        name: value
        for name, value in rules.options().items()
        if OPTIONS[name].since == 1 or value != OPTIONS[name].default
    }
