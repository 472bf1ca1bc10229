"""The points that each side can expect from the piles as they stand."""

import math
from typing import Annotated

from scopa.engine.scoring import ENOUGH_COINS, FEW_CARDS, SHORTEST_NAPOLA
from scopa.kernel.compiler.intrinsics import count
from scopa.kernel.compiler.jit import inlined, inner
from scopa.kernel.compiler.structs import (
    Array,
    Struct,
)
from scopa.kernel.evaluation.heuristics import KEY_RANKS, Heuristics
from scopa.kernel.game.bits import COINS, SEVEN_OF_COINS, SUITS, suits_of
from scopa.kernel.game.state import State, dealer
from scopa.kernel.game.variant import SEATS, Variant

CARDS_RACE, COINS_RACE, PRIMIERA_RACE = range(RACES := 3)
_CARD_VARIANCE, _COIN_VARIANCE, _PRIMIERA_VARIANCE = 1.36, 0.9, 2.6
_DEALERS_CARDS = 3.3  # The dealer plays last, so it tends to get the leftovers.


class Material(Struct):
    """All by side."""

    points: Annotated[Array, float, SEATS]
    races: Annotated[Array, float, RACES, SEATS]
    """The chance of each point that goes to the side with the most."""


@inner
def estimate_material(
    variant: Variant, heuristics: Heuristics, state: State, material: Material
) -> None:
    """Treat each point as a race, in which a lead counts for more as fewer cards are left."""
    live, share, races = state.unplayed | state.table, 1 / variant.sides, material.races
    live_keys, variance = key_cards(heuristics, live), 0.0
    for side in range(variant.sides):
        pile = state.piles[side]
        races[CARDS_RACE, side], races[COINS_RACE, side] = count(pile), count(pile & COINS)
        keys, strength = key_cards(heuristics, pile) | live_keys << KEY_RANKS, 0.0
        for suit in range(SUITS):
            strength += heuristics.suit_mean[keys >> 8 * suit & 255]
            variance += heuristics.suit_variance[keys >> 8 * suit & 255]
        races[PRIMIERA_RACE, side] = strength
        points = state.points[side] + _probability_of(SEVEN_OF_COINS, pile, live, share)
        for bonus in range(variant.bonus_count):
            points += bonus_points(variant, bonus, pile, live, share)
        if variant.napola:
            points += napola_points(variant, pile, live, share)
        material.points[side] = points
    dealers = variant.side_of[dealer(variant, state)]
    races[CARDS_RACE, dealers] += _DEALERS_CARDS
    races[COINS_RACE, dealers] += _DEALERS_CARDS / SUITS
    live_coins = count(live & COINS)
    _settle(variant, races[CARDS_RACE], _CARD_VARIANCE * share * (count(live) + 2))
    _settle(variant, races[PRIMIERA_RACE], _PRIMIERA_VARIANCE * share * variance + 0.04)
    coins_variance = _COIN_VARIANCE * share * (live_coins + 0.3)
    if not variant.four_coins:
        _settle(variant, races[COINS_RACE], coins_variance)
    for side in range(variant.sides):
        if variant.four_coins:
            spare = races[COINS_RACE, side] + live_coins * share - (ENOUGH_COINS - 0.5)
            races[COINS_RACE, side] = 1 / (1 + rough_exp(-2 * spare / math.sqrt(coins_variance)))
        for race in range(RACES):
            material.points[side] += races[race, side]
        if variant.few_cards:
            material.points[side] += races[CARDS_RACE, side] * rivals_stay_few(variant, state, side)


@inlined
def key_cards(heuristics: Heuristics, cards: int) -> int:
    """Return a byte for each suit, whose low bits are its key cards."""
    keys = 0
    for place in range(KEY_RANKS):
        # Multiplying copies the nibble at steps of 7 bits, so suit n lands at the foot of byte n.
        keys |= (suits_of(cards, heuristics.key_ranks[place]) * 0x204081 & 0x1010101) << place
    return keys


@inlined
def rough_exp(power: float) -> float:
    """Approach `exp` by compound interest: quick, and the same on every machine."""
    grown = 1 + abs(power) / 16
    for _ in range(4):
        grown *= grown
    return grown if power > 0 else 1 / grown


@inlined
def _settle(variant: Variant, race: Array, variance: float) -> None:
    """Turn each side's strength into its chance of ending in front."""
    first, steepness, total = race[0], 1 / math.sqrt(variance), 1.0
    race[0] = 1.0
    for side in range(1, variant.sides):
        race[side] = rough_exp((race[side] - first) * steepness)
        total += race[side]
    for side in range(variant.sides):
        race[side] /= total


@inlined
def _probability_of(card: int, pile: int, live: int, share: float) -> float:
    return 1.0 if card & pile else share if card & live else 0.0


@inlined
def probability_of_all(cards: int, pile: int, live: int, share: float) -> float:
    """Return the chance that a pile ends with all of `cards`, if `share` of the live ones come."""
    probability = 0.0 if cards & ~(pile | live) else 1.0
    for _ in range(count(cards & live)):
        probability *= share
    return probability


@inner
def rivals_stay_few(variant: Variant, state: State, side: int) -> float:
    """Return the chance that every other side ends with few cards."""
    to_come, probability = count(state.unplayed | state.table) / variant.sides, 1.0
    for other in range(variant.sides):
        room = FEW_CARDS - 0.5 - count(state.piles[other])
        if other != side:
            steps = (to_come - room) / math.sqrt(_CARD_VARIANCE * (to_come + 0.1) / 3)
            probability *= 1 / (1 + rough_exp(steps)) if room > 0 else 0.0
    return probability


@inlined
def bonus_points(variant: Variant, bonus: int, pile: int, live: int, share: float) -> float:
    """Return what a pile can expect from one of the bonuses."""
    probability = probability_of_all(variant.bonuses[bonus], pile, live, share)
    return float(variant.bonus_points[bonus] * probability)


@inlined
def napola_points(variant: Variant, pile: int, live: int, share: float) -> float:
    """Return what a pile can expect from the napola."""
    points, unbroken = 0.0, 1.0
    for length in range(1, variant.napola + 1):
        unbroken *= _probability_of(1 << SUITS * (length - 1), pile, live, share)
        if length >= SHORTEST_NAPOLA:
            points += unbroken * (length if length == SHORTEST_NAPOLA else 1)
    return points
