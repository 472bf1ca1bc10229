"""What each card may take, as tables. Declaring the wild seven switches from one set to another."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated

from scopa.engine.captures import totals
from scopa.engine.cards import ALL_CARDS, RANKS
from scopa.engine.rules import Rules
from scopa.kernel.compiler.structs import Array, Struct, new, uint8
from scopa.kernel.game.bits import CARDS

TOTALS = 16  # A capture adds up to less than this.
WILD_RANKS = (None, *RANKS)
"""What the wild seven was declared as, by a state's `wild`."""
PLAIN, WILD_ACE = 0, 1


class Captures(Struct):
    """The rules of a turn."""

    value: Annotated[Array, uint8, CARDS]
    wants: Annotated[Array, uint8, CARDS]
    """What a card's capture must add up to."""
    also_wants: Annotated[Array, uint8, CARDS]
    """A second such total, or 0."""
    rank: Annotated[Array, uint8, CARDS]
    of_rank: Annotated[Array, int, len(RANKS)]
    """The cards that play as each rank."""
    equals: Annotated[Array, int, CARDS]
    """The cards that a card takes in preference to a sum."""
    at_most: Annotated[Array, int, TOTALS]
    """The cards of each value or less."""
    wanting: Annotated[Array, int, 2, 256]
    """The cards that want one of a set of totals, by the low and the high byte of that set."""
    all_takers: int
    """The aces, where they take all."""
    fewest_cards: bool
    hand_must_capture: bool
    may_always_lay: bool


def wild_ranks(rules: Rules) -> tuple[str | None, ...]:
    """Return those of `WILD_RANKS` that these rules can bring about."""
    return WILD_RANKS if rules.wild_seven and rules.declarations else WILD_RANKS[:1]


def captures_of(rules: Rules) -> Captures:
    """Work the tables out."""
    captures, values = new(Captures), rules.values
    wanted = [totals(card, rules) for card in ALL_CARDS]
    captures.value[:] = values
    captures.wants[:] = [first for first, *_ in wanted]
    captures.also_wants[:] = [sum(others) for _, *others in wanted]
    captures.rank[:] = ranks = [RANKS.index(rules.rank(card)) for card in ALL_CARDS]
    captures.of_rank[:] = [_where(rank == each for rank in ranks) for each in range(len(RANKS))]
    if rules.takes_sums and rules.equal_first:
        captures.equals[:] = [_where(other == value for other in values) for value in values]
    captures.at_most[:] = [_where(value <= total for value in values) for total in range(TOTALS)]
    for total in range(TOTALS):
        cards, (byte, bit) = _where(total in each for each in wanted), divmod(total, 8)
        sets = captures.wanting[byte]
        sets[1 << bit : 2 << bit] = [lower | cards for lower in sets[: 1 << bit]]
    captures.all_takers = 0 if rules.ace_takes_all == "no" else captures.of_rank[0]
    captures.fewest_cards = rules.fewest_cards
    captures.hand_must_capture = rules.must_capture == "hand"
    captures.may_always_lay = rules.must_capture == "never"
    return captures


@lru_cache(maxsize=256)
def most_moves(rules: Rules) -> int:
    """Return a size that no list of legal moves can exceed."""
    most = max(_most_captures(rules.with_wild(rank)) for rank in wild_ranks(rules))
    return (rules.hand_size + 1) * (most + 1)


def _most_captures(rules: Rules) -> int:
    ways = [1] + [0] * (TOTALS - 1)
    for value in map(rules.value, rules.cards):
        for total in range(TOTALS - 1, value - 1, -1):
            ways[total] += ways[total - value]
    return max(sum(ways[total] for total in totals(card, rules)) for card in rules.cards)


def _where(by_card: Iterable[bool]) -> int:
    return sum(1 << card for card, holds in enumerate(by_card) if holds)
