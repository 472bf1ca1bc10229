"""The legal moves of a hand."""

from scopa.kernel.compiler.intrinsics import count, highest, lowest
from scopa.kernel.compiler.jit import inlined, inner
from scopa.kernel.compiler.structs import (
    Array,
)
from scopa.kernel.game.bits import ACES, CARDS, but_lowest, taken
from scopa.kernel.game.variant import Variant

NO_LIMIT = 1 << 30


@inlined
def totals_of(variant: Variant, cards: int) -> int:
    """Return a set of totals: bit n is set when some of the cards add up to n."""
    totals = 1
    while cards:
        totals |= totals << variant.value[lowest(cards)]
        cards = but_lowest(cards)
    return totals


@inlined
def wanting(variant: Variant, totals: int) -> int:
    """Return the cards whose capture adds up to one of a set of totals."""
    return int(variant.wanting[0, totals & 255] | variant.wanting[1, totals >> 8 & 255])


@inlined
def takers(variant: Variant, table: int) -> int:
    """Return every card that could capture something on this table."""
    able = wanting(variant, totals_of(variant, table))
    return able | ACES if aces_take_all(variant, table) else able


@inlined
def equals_of(variant: Variant, table: int) -> int:
    """Return the cards that have an equal on this table, and so may take no sum."""
    equals = 0
    while table:
        equals |= variant.equals[lowest(table)]
        table = but_lowest(table)
    return equals


@inlined
def takers_of_card(variant: Variant, table: int, card: int, bound_to_equals: int) -> int:
    """Return the cards that could take one of a table's, as its equal or in a sum."""
    sums = totals_of(variant, table ^ 1 << card) << variant.value[card]
    return int(wanting(variant, sums) & ~bound_to_equals | variant.equals[card])


@inlined
def aces_take_all(variant: Variant, table: int) -> bool:
    """Tell whether an ace would take this whole table just by being an ace."""
    return variant.ace_takes_all and table != 0 and table & ACES == 0


@inlined
def legal_moves(variant: Variant, hand: int, table: int, moves: Array, end: int, limit: int) -> int:
    """Write the moves from `moves[end]` on, captures first, and return the new end.

    No card gets more than `limit` captures by sum.
    """
    able = hand & takers(variant, table)
    to_lay = hand if variant.may_always_lay else hand ^ able
    if able and variant.hand_must_capture:
        to_lay = 0
    while able:
        card = lowest(able)
        able = but_lowest(able)
        equals = table & variant.equals[card]
        if 1 << card & ACES and aces_take_all(variant, table):
            moves[end] = card << CARDS | table
            end += 1
        elif not equals:
            end = _add_sums(variant, card, table, moves, end, limit)
        while equals:
            moves[end] = card << CARDS | equals & -equals  # Negating keeps only the lowest bit.
            end += 1
            equals = but_lowest(equals)
    while to_lay:
        moves[end] = lowest(to_lay) << CARDS
        end += 1
        to_lay = but_lowest(to_lay)
    return end


@inner
def _add_sums(variant: Variant, card: int, table: int, moves: Array, start: int, limit: int) -> int:
    """Search depth first, high cards first. `chosen` is its own stack: its lowest bit is on top."""
    end, chosen, most_cards = start, 0, CARDS
    missing = variant.wants[card] + 0
    options = table & variant.at_most[missing]
    while options or chosen:
        if not options:
            other = lowest(chosen)
            chosen = but_lowest(chosen)
            missing += variant.value[other]
        else:
            other = highest(options)
            if variant.value[other] < missing:
                chosen |= 1 << other
                missing -= variant.value[other]
            elif count(chosen) < most_cards:
                if variant.fewest_cards:
                    most_cards = count(chosen) + 1
                    if end > start and count(taken(moves[start])) > most_cards:
                        end = start
                if end - start < limit:
                    moves[end] = card << CARDS | chosen | 1 << other
                    end += 1
                elif not variant.fewest_cards:
                    break
        options = table & variant.at_most[missing] & (1 << other) - 1
    return end
