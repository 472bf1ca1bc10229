"""The points of a finished deal, and the end of a match."""

import math

from scopa.engine.scoring import ENOUGH_COINS, FEW_CARDS, SHORTEST_NAPOLA
from scopa.kernel.compiler.intrinsics import count, lowest
from scopa.kernel.compiler.jit import inlined, inner
from scopa.kernel.compiler.structs import (
    Array,
)
from scopa.kernel.game.bits import (
    CARDS,
    COINS,
    NIBBLE,
    SEVEN,
    SEVEN_OF_COINS,
    SUITS,
    suits_of,
)
from scopa.kernel.game.state import NOBODY, State
from scopa.kernel.game.variant import Variant

_NO_LEADER = (0, NOBODY)


@inner
def finish(variant: Variant, state: State) -> None:
    """Hand out the leftovers, and add each side's points to those it has. Call it once."""
    if state.last_capturer != NOBODY:
        state.piles[state.last_capturer] |= state.table
        state.table = 0
    cards = coins = primiera = _NO_LEADER
    for side in range(variant.sides):
        pile = state.piles[side]
        points = int(pile & SEVEN_OF_COINS != 0)
        cards = _challenge(cards, count(pile), side)
        primiera = _challenge(primiera, primiera_strength(variant, pile), side)
        if variant.four_coins:
            points += count(pile & COINS) >= ENOUGH_COINS
        else:
            coins = _challenge(coins, count(pile & COINS), side)
        for bonus in range(variant.bonus_count):
            points += variant.bonus_points[bonus] * (variant.bonuses[bonus] & ~pile == 0)
        if variant.napola:
            run = lowest(~pile & COINS | 1 << CARDS) // SUITS  # Up to the first missing coin.
            points += min(run, variant.napola) if run >= SHORTEST_NAPOLA else 0
        state.points[side] += points
    for _, side in (cards, coins, primiera):
        if side != NOBODY:
            state.points[side] += 1
    if variant.few_cards and cards[1] != NOBODY:
        state.points[cards[1]] += rivals_have_few_cards(variant, state, cards[1])


@inlined
def margin(variant: Variant, points: Array, side: int) -> float:
    """Return a side's points less the mean of the other sides'."""
    total = 0.0
    for other in range(variant.sides):
        total += points[other]
    return float(points[side] - (total - points[side]) / (variant.sides - 1))


@inlined
def ends_match(variant: Variant, score: Array, points: Array) -> bool:
    """Tell whether a deal's points decide a match that stood at `score`."""
    is_reached = False
    for side in range(variant.sides):
        is_reached |= score[side] + points[side] >= variant.target
    return is_reached and best_lead(variant, score, points) >= variant.lead


@inlined
def best_lead(variant: Variant, score: Array, points: Array) -> float:
    """Return by how much the best side leads the next, once `points` are added to `score`."""
    best = second = -math.inf
    for side in range(variant.sides):
        total = float(variant.sign * (score[side] + points[side]))
        best, second = max(best, total), max(second, min(best, total))
    return best - second


@inlined
def rivals_have_few_cards(variant: Variant, state: State, side: int) -> bool:
    """Tell whether every other side has few cards."""
    most = 0
    for other in range(variant.sides):
        if other != side:
            most = max(most, count(state.piles[other]))
    return most < FEW_CARDS


@inlined
def _challenge(leader: tuple[int, int], strength: int, side: int) -> tuple[int, int]:
    """Return the best strength so far and who has it alone."""
    if strength > leader[0]:
        return strength, side
    return leader[0], NOBODY if strength == leader[0] else leader[1]


@inlined
def primiera_strength(variant: Variant, pile: int) -> int:
    """Rank a pile; 0 cannot win. By count, each rank is one digit of a number in base 8."""
    strength = higher = 0
    for place in range(variant.primiera_length):
        rank = variant.primiera_ranks[place]
        suits = suits_of(pile, rank)
        if variant.by_points:
            strength += count(suits & ~higher) * variant.primiera_points[place]
        else:
            cancelled = higher if variant.higher_cancels else 0
            if variant.seven_cancels and rank != SEVEN:
                cancelled = suits_of(pile, SEVEN)
            strength = strength * 8 + count(suits & ~cancelled)
        higher |= suits
    return 0 if variant.by_points and variant.all_suits and higher != NIBBLE else strength
