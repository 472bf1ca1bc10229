"""What one card may take from the table.

Suits never matter in a capture. So the rule is worked out on ranks, as places on the table,
and the answer serves every table with the same ranks.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from operator import itemgetter
from typing import TypeAlias

from scopa.engine.cards import ACE, Card, Cards
from scopa.engine.rules import CaptureRules, Rules

FIFTEEN = 15
_MOST_CAPTURES_KEPT = 25  # More are rare, and would fill the memory.

Places: TypeAlias = tuple[int, ...]
Picker: TypeAlias = Callable[[Cards], Cards]
"""Picks one capture's cards off the table."""


def captures(card: Card, table: Cards, rules: Rules) -> list[Cards]:
    """Return every set of table cards that `card` may take."""
    return [pick(table) for pick in pickers_for(ranks_of(table), rules.for_captures)[card.rank]]


def ace_takes_all(card: Card, table: Cards, rules: Rules) -> bool:
    """Tell whether `card` takes this whole table just by being an ace."""
    return _takes_all(card.rank, ranks_of(table), rules.for_captures)


def ranks_of(cards: Cards) -> str:
    """Return one letter a card, such as `A37K`."""
    return "".join(cards)[::2]


class Pickers(dict[str, tuple[Picker, ...]]):
    """By the played rank, a picker for each capture on one table. Worked out when first asked."""

    __slots__ = ("_rules", "_table")

    def __init__(self, table: str, rules: CaptureRules) -> None:
        self._table, self._rules = table, rules

    def __missing__(self, rank: str) -> tuple[Picker, ...]:
        found = tuple(map(_picker, _captured_places(rank, self._table, self._rules)))
        if len(found) <= _MOST_CAPTURES_KEPT:
            self[rank] = found
        return found


pickers_for = lru_cache(maxsize=1 << 14)(Pickers)


def _takes_all(rank: str, table: str, rules: CaptureRules) -> bool:
    return rules.ace_takes_all and rank == ACE and table != "" and ACE not in table


def _captured_places(rank: str, table: str, rules: CaptureRules) -> list[Places]:
    if _takes_all(rank, table, rules):
        return [tuple(range(len(table)))]
    value, values = rules.values[rank], [rules.values[other] for other in table]
    if rules.fifteen:
        found = list(_adding_up_to(FIFTEEN - value, values))
    else:
        equals: list[Places] = [(place,) for place, other in enumerate(values) if other == value]
        found = equals or list(_adding_up_to(value, values))
    if rules.fewest_cards and found:
        fewest = min(map(len, found))
        return [places for places in found if len(places) == fewest]
    return found


def _adding_up_to(total: int, values: list[int], start: int = 0) -> Iterator[Places]:
    for place in range(start, len(values)):
        if values[place] == total:
            yield (place,)
        elif values[place] < total:
            for rest in _adding_up_to(total - values[place], values, place + 1):
                yield (place, *rest)


@lru_cache(maxsize=1 << 12)
def _picker(places: Places) -> Picker:
    # With one place, `itemgetter` would give a card and not a tuple; a slice gives a tuple.
    return itemgetter(*places) if len(places) > 1 else itemgetter(slice(places[0], places[0] + 1))
