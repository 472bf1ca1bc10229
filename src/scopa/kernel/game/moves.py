"""The legal moves of a hand."""

from scopa.kernel.compiler.intrinsics import count, highest, lowest
from scopa.kernel.compiler.jit import inlined, inner
from scopa.kernel.compiler.structs import (
    Array,
)
from scopa.kernel.game.bits import CARDS, but_lowest, taken
from scopa.kernel.game.captures import Captures

NO_LIMIT = 1 << 30


@inlined
def totals_of(captures: Captures, cards: int) -> int:
    """Return a set of totals: bit n is set when some of the cards add up to n."""
    totals = 1
    while cards:
        totals |= totals << captures.value[lowest(cards)]
        cards = but_lowest(cards)
    return totals


@inlined
def total_value(captures: Captures, cards: int) -> int:
    """Add up the values of some cards."""
    total = 0
    while cards:
        total += captures.value[lowest(cards)]
        cards = but_lowest(cards)
    return total


@inlined
def wanting(captures: Captures, totals: int) -> int:
    """Return the cards whose capture adds up to one of a set of totals."""
    return int(captures.wanting[0, totals & 255] | captures.wanting[1, totals >> 8 & 255])


@inlined
def takers(captures: Captures, table: int) -> int:
    """Return every card that could capture something on this table."""
    able = wanting(captures, totals_of(captures, table))
    return able | captures.all_takers if aces_take_all(captures, table) else able


@inlined
def equals_of(captures: Captures, table: int) -> int:
    """Return the cards that have an equal on this table, and so may take no sum."""
    equals = 0
    while table:
        equals |= captures.equals[lowest(table)]
        table = but_lowest(table)
    return equals


@inlined
def takers_of_card(captures: Captures, table: int, card: int, bound_to_equals: int) -> int:
    """Return the cards that could take one of a table's, as its equal or in a sum."""
    sums = totals_of(captures, table ^ 1 << card) << captures.value[card]
    return int(wanting(captures, sums) & ~bound_to_equals | captures.equals[card])


@inlined
def aces_take_all(captures: Captures, table: int) -> bool:
    """Tell whether an ace would take this whole table just by being an ace."""
    return captures.all_takers != 0 and table != 0 and table & captures.all_takers == 0


@inlined
def legal_moves(
    captures: Captures, hand: int, table: int, moves: Array, end: int, limit: int
) -> int:
    """Write the moves from `moves[end]` on, captures first, and return the new end.

    No card gets more than `limit` captures by sum.
    """
    able = hand & takers(captures, table)
    to_lay = hand if captures.may_always_lay else hand ^ able
    if able and captures.hand_must_capture:
        to_lay = 0
    while able:
        card = lowest(able)
        able = but_lowest(able)
        if 1 << card & captures.all_takers and aces_take_all(captures, table):
            moves[end] = card << CARDS | table
            end += 1
            continue
        start, equals = end, table & captures.equals[card]
        if not equals:
            end = _add_sums(captures, card, captures.wants[card], table, moves, start, end, limit)
        while equals:
            moves[end] = card << CARDS | equals & -equals  # Negating keeps only the lowest bit.
            end += 1
            equals = but_lowest(equals)
        total = captures.also_wants[card]
        if total:
            end = _add_sums(captures, card, total, table, moves, start, end, limit)
    while to_lay:
        moves[end] = lowest(to_lay) << CARDS
        end += 1
        to_lay = but_lowest(to_lay)
    return end


@inner
def _add_sums(
    captures: Captures,
    card: int,
    missing: int,
    table: int,
    moves: Array,
    start: int,
    end: int,
    limit: int,
) -> int:
    """Add the sets worth `missing` to a card's captures so far, which lie from `start` to `end`.

    Search depth first, high cards first. `chosen` is its own stack: its lowest bit is on top.
    """
    chosen = 0
    most_cards = count(taken(moves[start])) if captures.fewest_cards and end > start else CARDS
    options = table & captures.at_most[missing]
    while options or chosen:
        if not options:
            other = lowest(chosen)
            chosen = but_lowest(chosen)
            missing += captures.value[other]
        else:
            other = highest(options)
            if captures.value[other] < missing:
                chosen |= 1 << other
                missing -= captures.value[other]
            elif count(chosen) < most_cards:
                if captures.fewest_cards:
                    most_cards = count(chosen) + 1
                    if end > start and count(taken(moves[start])) > most_cards:
                        end = start
                if end - start < limit:
                    moves[end] = card << CARDS | chosen | 1 << other
                    end += 1
                elif not captures.fewest_cards:
                    break
        options = table & captures.at_most[missing] & (1 << other) - 1
    return end
