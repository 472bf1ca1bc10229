"""What one card may take from the table."""

from collections.abc import Iterator
from functools import lru_cache

from scopa.engine.cards import ACE, Card, Cards
from scopa.engine.rules import Rules

FIFTEEN = 15
_CACHED_TABLE_SIZE = 10  # Larger tables are rare, and their answers are large.


def captures(card: Card, table: Cards, rules: Rules) -> list[Cards]:
    """Return every set of table cards that `card` may take."""
    if rules.ace_takes_all != "no" and ace_takes_all(card, table, rules):
        return [table]
    values = rules.values
    value = values[card.order]
    if rules.capture == "fifteen":
        found = subsets_adding_up_to(FIFTEEN - value, table, rules)
    else:
        equals: list[Cards] = [(other,) for other in table if values[other.order] == value]
        found = equals or subsets_adding_up_to(value, table, rules)
    if rules.fewest_cards and found:
        fewest = min(map(len, found))
        return [taken for taken in found if len(taken) == fewest]
    return found


def ace_takes_all(card: Card, table: Cards, rules: Rules) -> bool:
    """Tell whether `card` takes this whole table just by being an ace."""
    return (
        rules.ace_takes_all != "no"
        and card.rank == ACE
        and bool(table)
        and all(other.rank != ACE for other in table)
    )


def subsets_adding_up_to(total: int, table: Cards, rules: Rules) -> list[Cards]:
    """Return every set of table cards whose values add up to `total`."""
    values = rules.values
    on_table = tuple([values[card.order] for card in table])
    small = len(table) <= _CACHED_TABLE_SIZE
    found = _cached_places(total, on_table) if small else _places(total, on_table, 0)
    return [tuple([table[place] for place in places]) for places in found] if found else []


def _places(total: int, values: tuple[int, ...], start: int) -> Iterator[tuple[int, ...]]:
    for place in range(start, len(values)):
        if values[place] == total:
            yield (place,)
        elif values[place] < total:
            for rest in _places(total - values[place], values, place + 1):
                yield (place, *rest)


@lru_cache(maxsize=1 << 15)
def _cached_places(total: int, values: tuple[int, ...]) -> tuple[tuple[int, ...], ...]:
    return tuple(_places(total, values, 0))
