"""What one card may take from the table."""

from collections.abc import Iterator

from scopa.engine.cards import ACE, Card, Cards
from scopa.engine.rules import Rules

FIFTEEN = 15


def captures(card: Card, table: Cards, rules: Rules) -> list[Cards]:
    """Return every set of table cards that `card` may take."""
    return list(_captures(card, table, rules))


def first_capture(card: Card, table: Cards, rules: Rules) -> Cards:
    """Return one capture, or no cards, without listing the thousands that a table may offer."""
    return next(_captures(card, table, rules), ())


def ace_takes_all(card: Card, table: Cards, rules: Rules) -> bool:
    """Tell whether `card` takes this whole table just by being an ace."""
    if rules.ace_takes_all == "no" or card.rank != ACE or not table:
        return False
    return all(other.rank != ACE for other in table)


def equal_cards(card: Card, table: Cards, rules: Rules) -> Cards:
    """Return the table cards that are worth as much as `card`."""
    value = rules.value(card)
    return tuple(other for other in table if rules.value(other) == value)


def _captures(card: Card, table: Cards, rules: Rules) -> Iterator[Cards]:
    if ace_takes_all(card, table, rules):
        yield table
    elif rules.capture == "fifteen":
        yield from _sums(FIFTEEN - rules.value(card), table, rules)
    elif equals := equal_cards(card, table, rules):
        yield from ((other,) for other in equals)
    else:
        yield from _sums(rules.value(card), table, rules)


def _sums(total: int, table: Cards, rules: Rules) -> Iterator[Cards]:
    """Yield the sets that add up to `total`; under `fewest_cards`, only the smallest."""
    most = len(table)
    if rules.fewest_cards:
        sizes = range(1, min(total, most) + 1)
        most = next((size for size in sizes if any(_adding_up_to(total, table, size, rules))), 0)
    return _adding_up_to(total, table, most, rules)


def _adding_up_to(total: int, cards: Cards, most: int, rules: Rules) -> Iterator[Cards]:
    """Yield the sets of at most `most` cards, never trying one that is already worth too much."""
    fitting = tuple(card for card in cards if rules.value(card) <= total)
    for place, card in enumerate(fitting):
        if not (rest := total - rules.value(card)):
            yield (card,)
        elif most > 1:
            for others in _adding_up_to(rest, fitting[place + 1 :], most - 1, rules):
                yield (card, *others)
