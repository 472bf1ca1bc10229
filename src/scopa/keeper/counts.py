"""The counts of cards, diamonds and sweeps: completed where they can be, and checked."""

from collections.abc import Sequence
from typing import NamedTuple

from scopa.engine.cards import SUITS
from scopa.engine.errors import ScopaError
from scopa.keeper.entry import Counted, Entry, Game

_SMALLEST_CAPTURE = 2


class Counts(NamedTuple):
    """By side; None where a count is still unknown."""

    cards: list[int | None]
    coins: list[int | None]

    @property
    def plain(self) -> list[int | None]:
        """The cards that are not diamonds."""
        return [None if a is None or b is None else a - b for a, b in zip(*self, strict=True)]

    @property
    def nobody_took(self) -> bool:
        return all(count == 0 for count in self.cards)


def read_counts(entry: Entry, game: Game) -> Counts:
    """Fill in the counts that follow from the others, or raise why they cannot be."""
    rules, names = game
    in_suit = rules.pack // len(SUITS)
    if all(count == 0 for count in entry.cards) and rules.must_capture == "never":
        cards = list(entry.cards)
    else:
        cards = _completed("cards", entry.cards, rules.pack)
    coins = [0 if a == 0 and b is None else b for a, b in zip(cards, entry.coins, strict=True)]
    if any(count != 0 for count in cards):
        coins = _completed("coins", coins, in_suit)
    for name, held, diamonds, sweeps in zip(names, cards, coins, entry.sweeps, strict=True):
        if sweeps < 0:
            raise ScopaError("keeper.negative")
        if held is None:
            continue
        if held == 1:
            raise ScopaError("keeper.one_card", name=name)
        # An opening table of 30 gives two sweeps for as few as three cards.
        if _SMALLEST_CAPTURE * sweeps > held + rules.opening_fifteen:
            raise ScopaError("keeper.sweeps", name=name, count=sweeps, cards=held)
        if diamonds is not None and diamonds > held:
            raise ScopaError("keeper.coins_over_cards", name=name, coins=diamonds, cards=held)
        if diamonds is not None and held - diamonds > (plain := rules.pack - in_suit):
            raise ScopaError("keeper.coins_too_few", name=name, cards=held, least=held - plain)
    return Counts(cards, coins)


def _completed(what: Counted, given: Sequence[int | None], whole: int) -> list[int | None]:
    known = [count for count in given if count is not None]
    total, unknown = sum(known), len(given) - len(known)
    if min(known, default=0) < 0:
        raise ScopaError("keeper.negative")
    if total > whole or (total < whole and not unknown):
        raise ScopaError(f"keeper.{what}_total", total=total, whole=whole)
    rest = whole - total if unknown == 1 or total == whole else None
    return [rest if count is None else count for count in given]
