"""Rules and a seating, turned into the numbers and tables that compiled code reads."""

from functools import lru_cache
from typing import Annotated

from scopa.engine.cards import RANKS
from scopa.engine.dealing import layout
from scopa.engine.rules import Rules
from scopa.engine.scoring import match_prize, napola_run, prize_points, prizes
from scopa.engine.scoring.primiera import PRIMIERA_POINTS
from scopa.engine.seating import MAX_PLAYERS, Seating
from scopa.kernel.compiler.structs import (
    Array,
    Struct,
    new,
    uint8,
)
from scopa.kernel.game.bits import CARDS, WILD, pack_cards
from scopa.kernel.game.captures import WILD_RANKS, Captures, captures_of, wild_ranks

SEATS = MAX_PLAYERS
LARGEST_HAND = 11
MOST_BONUSES = 8
_REDEALS = {
    "never": ("", 3),
    "three-kings": ("K", 3),
    "three-alike": (RANKS, 3),
    "two-aces": ("A", 2),
}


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
    redeal_at: int
    """So many of those cards, of one rank, on the opening table call for another shuffle."""

    captures: Annotated[Array, Captures, len(WILD_RANKS)]
    """By a state's `wild`."""
    declarations: bool
    wild_card: int
    """The wild seven, as a set, if there is one."""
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
    napola: int
    """Its greatest length; 0 where it does not score."""
    bonus_count: int
    bonuses: Annotated[Array, int, MOST_BONUSES]
    """Beside the seven of coins, the sets of cards that score for a side that has all."""
    bonus_points: Annotated[Array, uint8, MOST_BONUSES]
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
    _set_play(variant, rules)
    _set_scoring(variant, rules)
    return variant


def _set_dealing(variant: Variant, rules: Rules, seating: Seating) -> None:
    variant.players, variant.sides = seating.players, seating.sides
    variant.side_of[:] = [seating.side(seat) for seat in range(SEATS)]
    variant.pack = pack_cards(rules.cards)
    variant.table_size, rounds = layout(rules, seating.players)
    for number, size in enumerate(rounds):
        variant.round_size[seating.players * sum(rounds[number:])] = size
    ranks, variant.redeal_at = _REDEALS[rules.redeal]
    variant.redeal_on = pack_cards(card for card in rules.cards if card.rank in ranks)


def _set_play(variant: Variant, rules: Rules) -> None:
    for wild, rank in enumerate(wild_ranks(rules)):
        variant.captures[wild] = captures_of(rules.with_wild(rank))
    variant.declarations, variant.wild_card = rules.declarations, WILD * rules.wild_seven
    variant.ace_sweeps = rules.ace_takes_all == "sweep"
    variant.last_sweep, variant.opening_fifteen = rules.last_sweep, rules.opening_fifteen


def _set_scoring(variant: Variant, rules: Rules) -> None:
    ranks = rules.primiera_ranks or sorted(RANKS, key=lambda rank: -PRIMIERA_POINTS[rank])
    variant.primiera_length = len(ranks)
    variant.primiera_ranks[: len(ranks)] = [RANKS.index(rank) for rank in ranks]
    variant.primiera_points[: len(ranks)] = [PRIMIERA_POINTS[rank] for rank in ranks]
    variant.by_points, variant.all_suits = not rules.primiera_ranks, rules.primiera_all_suits
    variant.higher_cancels = rules.primiera_cancel == "higher"
    variant.seven_cancels = rules.primiera_cancel == "seven"
    variant.four_coins = rules.coins == "four"
    variant.napola, variant.few_cards = len(napola_run(rules)), rules.few_cards
    _, *bonuses = map(pack_cards, prizes(rules).values())
    variant.bonus_count, variant.bonuses[: len(bonuses)] = len(bonuses), bonuses
    variant.bonus_points[: len(bonuses)] = [prize_points(kind) for kind in prizes(rules)][1:]
    variant.match_prize, variant.lead = pack_cards(match_prize(rules)), rules.lead
    variant.target, variant.sign = rules.target, -1 if rules.misere else 1
