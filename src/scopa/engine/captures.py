"""What one card may take from the table. Nothing else asks how these rules capture."""

from collections.abc import Iterable, Iterator
from typing import Literal, TypeAlias

from scopa.engine.cards import ACE, Card, Cards
from scopa.engine.rules import Rules

FIFTEEN = 15

CaptureKind: TypeAlias = Literal["ace", "equal", "sum", "fifteen"]


def captures(card: Card, table: Cards, rules: Rules) -> list[Cards]:
    """Return every set of table cards that `card` may take."""
    return list(_captures(card, table, rules))


def first_capture(card: Card, table: Cards, rules: Rules) -> Cards:
    """Return one capture, or no cards, without listing the thousands that a table may offer."""
    return next(_captures(card, table, rules), ())


def takers(cards: Iterable[Card], table: Cards, rules: Rules) -> list[Card]:
    """Return those of `cards` that can take something."""
    reached = 1  # Bit n is set when some table cards add up to n.
    for other in table:
        reached |= reached << rules.values[other.order]
    able = []
    for card in cards:
        wanted = totals(card, rules)
        if (reached >> wanted[0] | reached >> wanted[-1]) & 1 or ace_takes_all(card, table, rules):
            able.append(card)
    return able


def clears(card: Card, table: Cards, rules: Rules) -> bool:
    """Tell whether `card` may take the whole table."""
    if ace_takes_all(card, table, rules):
        return True
    if sum(map(rules.value, table)) not in totals(card, rules):
        return False
    return not rules.fewest_cards or len(first_capture(card, table, rules)) == len(table)


def totals(card: Card, rules: Rules) -> tuple[int, ...]:
    """Return what the cards that `card` takes may add up to: one total, or either of two."""
    value = rules.values[card.order]
    if not rules.takes_fifteens:
        return (value,)
    return (value, FIFTEEN - value) if rules.takes_sums else (FIFTEEN - value,)


def capture_kind(card: Card, taken: Cards, table: Cards, rules: Rules) -> CaptureKind:
    """Tell by what right `card` makes a legal capture."""
    if ace_takes_all(card, table, rules):
        return "ace"
    if sum(map(rules.value, taken)) != rules.value(card):
        return "fifteen"
    return "equal" if len(taken) == 1 else "sum"


def ace_takes_all(card: Card, table: Cards, rules: Rules) -> bool:
    """Tell whether `card` takes this whole table just by being an ace."""
    if rules.ace_takes_all == "no" or rules.rank(card) != ACE or not table:
        return False
    return all(rules.rank(other) != ACE for other in table)


def equal_cards(card: Card, table: Cards, rules: Rules) -> Cards:
    """Return the table cards that are worth as much as `card`."""
    values = rules.values
    return tuple([other for other in table if values[other.order] == values[card.order]])


def equals_first(card: Card, table: Cards, rules: Rules) -> Cards:
    """Return the equal cards that forbid `card` its sums. They never forbid a fifteen."""
    return equal_cards(card, table, rules) if rules.takes_sums and rules.equal_first else ()


def _captures(card: Card, table: Cards, rules: Rules) -> Iterator[Cards]:
    if ace_takes_all(card, table, rules):
        return iter([table])
    most = len(table)
    if rules.fewest_cards:
        sizes = range(1, min(FIFTEEN, most) + 1)
        most = next((size for size in sizes if any(_of_at_most(size, card, table, rules))), 0)
    return _of_at_most(most, card, table, rules)


def _of_at_most(most: int, card: Card, table: Cards, rules: Rules) -> Iterator[Cards]:
    for total in totals(card, rules):
        if total == rules.value(card) and (equals := equals_first(card, table, rules)):
            yield from ((other,) for other in equals)
        else:
            yield from _adding_up_to(total, table, most, rules)


def _adding_up_to(total: int, cards: Cards, most: int, rules: Rules) -> Iterator[Cards]:
    """Yield the sets of at most `most` cards, never trying one that is already worth too much."""
    fitting = tuple(card for card in cards if rules.value(card) <= total)
    for place, card in enumerate(fitting):
        if not (rest := total - rules.value(card)):
            yield (card,)
        elif most > 1:
            for others in _adding_up_to(rest, fitting[place + 1 :], most - 1, rules):
                yield (card, *others)
