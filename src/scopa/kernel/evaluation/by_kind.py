"""A margin, split by kind of point. Only explanations need this, so no bot pays for it."""

from typing import Annotated

from scopa.engine.rules import Rules
from scopa.engine.scoring import ENOUGH_COINS, prizes
from scopa.engine.scoring.points import Kind
from scopa.kernel.compiler.intrinsics import count
from scopa.kernel.compiler.jit import inner
from scopa.kernel.compiler.structs import Array, Struct
from scopa.kernel.evaluation.material import (
    CARDS_RACE,
    COINS_RACE,
    PRIMIERA_RACE,
    RACES,
    Material,
    bonus_points,
    napola_points,
    probability_of_all,
    rivals_stay_few,
)
from scopa.kernel.game.bits import COINS, SEVEN_OF_COINS
from scopa.kernel.game.scoring import primiera_strength, rivals_have_few_cards
from scopa.kernel.game.state import State
from scopa.kernel.game.variant import MOST_BONUSES, SEATS, Variant

_SWEEPS, _NAPOLA, _FEW_CARDS, _DECLARATIONS, _SETTEBELLO, _FIRST_BONUS = range(RACES, RACES + 6)


class PointsByKind(Struct):
    """The rows follow `row_kinds`."""

    rows: Annotated[Array, float, _FIRST_BONUS + MOST_BONUSES, SEATS]


def row_kinds(rules: Rules) -> list[Kind]:
    """Name each row. A kind that these rules do not score stays at 0."""
    races: list[Kind] = ["cards", "coins", "primiera"]
    return [*races, "sweeps", "napola", "few_cards", "declarations", *prizes(rules)]


@inner
def split_points(variant: Variant, state: State, material: Material, split: PointsByKind) -> None:
    """Split the points of a position that has just been evaluated; exactly, if the deal is over."""
    rows, share = split.rows, 1 / variant.sides
    live = state.unplayed | state.table if state.unplayed else 0
    for side in range(variant.sides):
        pile = state.piles[side]
        for race in range(RACES):
            rows[race, side] = (
                material.races[race, side] if live else _won(variant, state, race, side)
            )
        rows[_NAPOLA, side] = napola_points(variant, pile, live, share)
        few = rivals_stay_few(variant, state, side) if variant.few_cards and live else 0.0
        if variant.few_cards and not live:
            few = 1.0 if rivals_have_few_cards(variant, state, side) else 0.0
        rows[_FEW_CARDS, side] = rows[CARDS_RACE, side] * few
        rows[_SETTEBELLO, side] = probability_of_all(SEVEN_OF_COINS, pile, live, share)
        for bonus in range(variant.bonus_count):
            rows[_FIRST_BONUS + bonus, side] = bonus_points(variant, bonus, pile, live, share)
        rows[_DECLARATIONS, side], rows[_SWEEPS, side] = state.declared[side], state.points[side]
        for row in range(_FIRST_BONUS + variant.bonus_count):
            # The state's points hold the declarations, and after scoring all the rest too.
            if row == _DECLARATIONS or (row != _SWEEPS and not live):
                rows[_SWEEPS, side] -= rows[row, side]


@inner
def _won(variant: Variant, state: State, race: int, side: int) -> float:
    strength = _strength(variant, race, state.piles[side])
    if race == COINS_RACE and variant.four_coins:
        return 1.0 if strength >= ENOUGH_COINS else 0.0
    for other in range(variant.sides):
        if other != side and _strength(variant, race, state.piles[other]) >= strength:
            return 0.0
    return 1.0


@inner
def _strength(variant: Variant, race: int, pile: int) -> int:
    if race == PRIMIERA_RACE:
        return primiera_strength(variant, pile)
    return count(pile & COINS if race == COINS_RACE else pile)
