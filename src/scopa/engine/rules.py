"""The rules of one game, as a frozen value."""

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Literal

from scopa.engine.cards import ALL_CARDS, RANKS, Card, Cards
from scopa.engine.errors import RulesError
from scopa.engine.options import OPTIONS, Value, option_named


@dataclass(frozen=True, eq=False, slots=True)
class CaptureRules:
    """The part of the rules that decides a capture. Equal ones are one object, quick to hash."""

    values: Mapping[str, int]
    """By rank."""
    fifteen: bool
    fewest_cards: bool
    ace_takes_all: bool


@cache
def _capture_rules(courts: str, fifteen: bool, fewest: bool, ace_takes_all: bool) -> CaptureRules:
    values = dict(zip(RANKS, [*range(1, 8), *map(int, courts.split("-"))], strict=True))
    return CaptureRules(values, fifteen, fewest, ace_takes_all)


@dataclass(frozen=True, kw_only=True)
class Rules:
    """A value for every house rule. The defaults are those of `italiana`."""

    pack: Literal[40, 36] = 40
    courts: Literal["8-9-10", "9-8-10", "10-10-10"] = "8-9-10"
    hand_size: int = 3
    table_size: int = 4
    redeal: Literal["never", "three-kings", "three-alike"] = "three-kings"
    capture: Literal["sum", "fifteen"] = "sum"
    fewest_cards: bool = False
    must_capture: Literal["hand", "card", "never"] = "card"
    ace_takes_all: Literal["no", "sweep", "no-sweep"] = "no"
    last_sweep: bool = False
    opening_fifteen: bool = False
    primiera: str = "points"
    primiera_cancel: Literal["higher", "seven", "none"] = "higher"
    primiera_all_suits: bool = True
    coins: Literal["most", "four"] = "most"
    napola: bool = False
    re_bello: bool = False
    target: int = 11
    misere: bool = False

    def __post_init__(self) -> None:
        for name, option in OPTIONS.items():
            object.__setattr__(self, name, option.read(getattr(self, name)))
        if self.napola and self.pack == 36:
            raise RulesError("rules.napola_needs_twos")
        if self.opening_fifteen and self.capture != "fifteen":
            raise RulesError("rules.opening_needs_fifteen")
        if "2" in self.primiera_ranks and self.pack == 36:
            raise RulesError("rules.primiera_needs_twos", primiera=self.primiera)

    def __getstate__(self) -> dict[str, Value]:
        return self.options()  # Without the cached properties.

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

    def value(self, card: Card) -> int:
        """Return what `card` counts for in a capture."""
        return self.values[card.order]

    @cached_property
    def values(self) -> tuple[int, ...]:
        """The value of each card, by `Card.order`."""
        return tuple(self.for_captures.values[card.rank] for card in ALL_CARDS)

    @cached_property
    def for_captures(self) -> CaptureRules:
        """The options that decide a capture."""
        fifteen, ace_takes_all = self.capture == "fifteen", self.ace_takes_all != "no"
        return _capture_rules(self.courts, fifteen, self.fewest_cards, ace_takes_all)

    @cached_property
    def cards(self) -> Cards:
        """The pack, in order."""
        return tuple(card for card in ALL_CARDS if self.pack == 40 or card.rank != "2")

    @cached_property
    def primiera_ranks(self) -> tuple[str, ...]:
        """The ranks that a primiera by count compares; none when it goes by points."""
        return () if self.primiera == "points" else tuple(self.primiera.split("-"))
