"""Dealing a card at a time.

A hand's cards come in the pack's order, so that each hand has one history and not one for every
order. A card's chance is then its share of the hands that can still be completed.
"""

from collections import Counter
from functools import lru_cache
from math import comb

from scopa.engine.cards import Card, Cards
from scopa.engine.dealing import needs_redeal
from scopa.engine.rules import Rules


def hand_chances(cards: Cards, missing: int) -> dict[Card, float]:
    """Return the chance that each of `cards` is the lowest of `missing` drawn from them."""
    hands, can_start = comb(len(cards), missing), cards[: len(cards) - missing + 1]
    return {
        card: comb(len(cards) - passed, missing - 1) / hands
        for passed, card in enumerate(can_start, 1)
    }


@lru_cache(maxsize=4096)
def table_chances(rules: Rules, players: int, table: Cards, missing: int) -> dict[Card, float]:
    """The same for the opening table, among those that call for no redeal."""
    cards = tuple(card for card in rules.cards if not table or card.order > table[-1].order)
    tables = {
        card: _completions(rules, players, (*table, card), cards[passed:], missing - 1)
        for passed, card in enumerate(cards, 1)
    }
    return {card: count / sum(tables.values()) for card, count in tables.items() if count}


def _completions(rules: Rules, players: int, table: Cards, cards: Cards, missing: int) -> int:
    """Count a rank at a time, since a redeal turns on how many cards of one rank there are."""
    ways = Counter({0: int(not needs_redeal(table, rules, players))})  # By cards added.
    for rank, copies in Counter(card.rank for card in cards).items():
        alike, before, ways = tuple(card for card in cards if card.rank == rank), ways, Counter()
        for more in range(min(copies, missing) + 1):
            if not needs_redeal(table + alike[:more], rules, players):
                for added, count in before.items():
                    ways[added + more] += count * comb(copies, more)
    return ways[missing]
