"""Rules and a seating, turned into the numbers and tables that compiled code reads."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated

from scopa.engine.captures import FIFTEEN
from scopa.engine.cards import RANKS
from scopa.engine.dealing import layout
from scopa.engine.rules import Rules
from scopa.engine.scoring import match_prize, prizes
from scopa.engine.scoring.primiera import PRIMIERA_POINTS
from scopa.engine.seating import MAX_PLAYERS, Seating
from scopa.kernel.compiler.structs import (
    Array,
    Struct,
    new,
    uint8,
)
from scopa.kernel.game.bits import CARDS, pack_cards

SEATS = MAX_PLAYERS
LARGEST_HAND = 11
MOST_BONUSES = 8
TOTALS = 16  # A capture adds up to less than this.


class Variant(Struct):
    """What never changes during a match."""

    players: int
    sides: int
    side_of: Annotated[Array, uint8, SEATS]
    pack: int
    table_size: int
    round_size: Annotated[Array, uint8, CARDS + 1]
    """The cards that each seat is dealt, by the size of the stock."""
    redeal_on: int
    """The cards of which three alike on the opening table call for another shuffle."""

    value: Annotated[Array, uint8, CARDS]
    wants: Annotated[Array, uint8, CARDS]
    """What a card's capture must add up to."""
    equals: Annotated[Array, int, CARDS]
    """The cards that a card takes in preference to a sum."""
    at_most: Annotated[Array, int, TOTALS]
    """The cards of each value or less."""
    wanting: Annotated[Array, int, 2, 256]
    """The cards that want one of a set of totals, by the low and the high byte of that set."""

    fewest_cards: bool
    hand_must_capture: bool
    may_always_lay: bool
    ace_takes_all: bool
    ace_sweeps: bool
    last_sweep: bool
    opening_fifteen: bool

    primiera_length: int
    primiera_ranks: Annotated[Array, uint8, len(RANKS)]
    """Best first."""
    primiera_points: Annotated[Array, uint8, len(RANKS)]
    by_points: bool
    all_suits: bool
    higher_cancels: bool
    seven_cancels: bool
    four_coins: bool
    napola: bool
    bonus_count: int
    bonuses: Annotated[Array, int, MOST_BONUSES]
    """Beside the seven of coins, the sets of cards that score a point for a side that has all."""
    few_cards: bool
    match_prize: int
    """The cards that win the match for a side that has them all, if there are such."""
    target: int
    lead: int
    sign: int
    """1 where points are wanted, -1 under `misere`."""


@lru_cache(maxsize=256)
def variant_of(rules: Rules, seating: Seating) -> Variant:
    """Translate rules and a seating. The result is shared: do not change it."""
    variant = new(Variant)
    _set_dealing(variant, rules, seating)
    _set_captures(variant, rules)
    _set_scoring(variant, rules)
    return variant


@lru_cache(maxsize=256)
def most_moves(rules: Rules) -> int:
    """Return a size that no list of legal moves can exceed."""
    ways = [1] + [0] * (TOTALS - 1)
    for card in rules.cards:
        for total in range(TOTALS - 1, rules.value(card) - 1, -1):
            ways[total] += ways[total - rules.value(card)]
    largest_total = FIFTEEN - 1 if rules.capture == "fifteen" else max(rules.values)
    return (rules.hand_size + 1) * (max(ways[: largest_total + 1]) + 1)


def _set_dealing(variant: Variant, rules: Rules, seating: Seating) -> None:
    variant.players, variant.sides = seating.players, seating.sides
    variant.side_of[:] = [seating.side(seat) for seat in range(SEATS)]
    variant.pack = pack_cards(rules.cards)
    variant.table_size, rounds = layout(rules, seating.players)
    for number, size in enumerate(rounds):
        variant.round_size[seating.players * sum(rounds[number:])] = size
    kings = pack_cards(card for card in rules.cards if card.rank == "K")
    variant.redeal_on = {"never": 0, "three-kings": kings, "three-alike": variant.pack}[
        rules.redeal
    ]


def _set_captures(variant: Variant, rules: Rules) -> None:
    values = rules.values
    wants = [FIFTEEN - value if rules.capture == "fifteen" else value for value in values]
    variant.value[:], variant.wants[:] = values, wants
    if rules.capture == "sum":
        variant.equals[:] = [_where(other == value for other in values) for value in values]
    variant.at_most[:] = [_where(value <= total for value in values) for total in range(TOTALS)]
    for total in range(TOTALS):
        cards, (byte, bit) = _where(wanted == total for wanted in wants), divmod(total, 8)
        sets = variant.wanting[byte]
        sets[1 << bit : 2 << bit] = [lower | cards for lower in sets[: 1 << bit]]
    variant.fewest_cards = rules.fewest_cards
    variant.hand_must_capture = rules.must_capture == "hand"
    variant.may_always_lay = rules.must_capture == "never"
    variant.ace_takes_all = rules.ace_takes_all != "no"
    variant.ace_sweeps = rules.ace_takes_all == "sweep"
    variant.last_sweep, variant.opening_fifteen = rules.last_sweep, rules.opening_fifteen


def _where(by_card: Iterable[bool]) -> int:
    return sum(1 << card for card, holds in enumerate(by_card) if holds)


def _set_scoring(variant: Variant, rules: Rules) -> None:
    ranks = rules.primiera_ranks or sorted(RANKS, key=lambda rank: -PRIMIERA_POINTS[rank])
    variant.primiera_length = len(ranks)
    variant.primiera_ranks[: len(ranks)] = [RANKS.index(rank) for rank in ranks]
    variant.primiera_points[: len(ranks)] = [PRIMIERA_POINTS[rank] for rank in ranks]
    variant.by_points, variant.all_suits = not rules.primiera_ranks, rules.primiera_all_suits
    variant.higher_cancels = rules.primiera_cancel == "higher"
    variant.seven_cancels = rules.primiera_cancel == "seven"
    variant.four_coins = rules.coins == "four"
    variant.napola, variant.few_cards = rules.napola, rules.few_cards
    _, *bonuses = map(pack_cards, prizes(rules).values())
    variant.bonus_count, variant.bonuses[: len(bonuses)] = len(bonuses), bonuses
    variant.match_prize, variant.lead = pack_cards(match_prize(rules)), rules.lead
    variant.target, variant.sign = rules.target, -1 if rules.misere else 1
