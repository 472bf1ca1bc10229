"""What the table and one's own hand promise, as one seat sees them."""

from typing import Annotated

from scopa.kernel.compiler.intrinsics import count, lowest
from scopa.kernel.compiler.jit import inlined, inner
from scopa.kernel.compiler.structs import (
    Array,
    Struct,
)
from scopa.kernel.evaluation.heuristics import Heuristics
from scopa.kernel.game.bits import NIBBLE, RANKS, SUITS, suits_of
from scopa.kernel.game.captures import TOTALS, Captures
from scopa.kernel.game.moves import aces_take_all, takers, total_value, wanting
from scopa.kernel.game.state import State, captures_in, dealer, hand_size
from scopa.kernel.game.variant import Variant

_STILL_HELD = 0.5  # Where laying is free, how likely a card that was passed over still is.
_SWEEP = 1.55  # More than its point: the next player must lay on an empty table.
_TAKING_CARD = 0.85  # How much of a card's worth is gained by taking with it.
_OVERLAP = 0.3  # A player takes only one of the things on offer.
_BETWEEN_ROUNDS = 0.75  # The second player gets its chance too.
_IN_HAND, _OWN_CAPTURES, _LEFTOVERS, _DEALERS_EDGE = 0.2, 0.42, 0.32, 0.0055
_WHEN_FORCED = 0.45  # Under `misere`, a player takes only when it has to.


class Threats(Struct):
    """What the table offers."""

    takers: int
    sweepers: int
    possible: int
    """The cards that the next player may hold."""
    risks: Annotated[Array, float, RANKS]
    """By rank that can capture: the chance that the next player holds one."""
    sweep_risk: float
    threat: float
    """The worth of what the next player can expect to take."""
    own: float
    """The worth of what our hand could take, if it is still there."""


@inner
def evaluate_threats(
    variant: Variant, heuristics: Heuristics, state: State, seat: int, threats: Threats
) -> float:
    """Return the points that `seat` stands to gain, just after its move or between rounds."""
    side, hand = variant.side_of[seat], state.hands[seat]
    _survey(variant, heuristics, state, hand, threats)
    danger = _SWEEP * threats.sweep_risk + threats.threat
    danger *= 1.0 if state.plays_left else _BETWEEN_ROUNDS
    danger *= 1.0 if variant.sign > 0 else _WHEN_FORCED
    # Among several rivals, what one of them takes hurts less.
    danger *= -1 if variant.side_of[state.turn] == side else variant.sides / (2 * variant.sides - 2)
    edge = 1 if variant.side_of[dealer(variant, state)] == side else -1 / (variant.sides - 1)
    gain = _IN_HAND * worth(heuristics, hand) + _OWN_CAPTURES * threats.own
    gain += _DEALERS_EDGE * edge * count(state.unplayed)
    if not state.stock_size and state.last_capturer == side:
        gain += _LEFTOVERS * worth(heuristics, state.table) / state.plays_left
    return float(gain - danger)


@inlined
def _survey(
    variant: Variant, heuristics: Heuristics, state: State, hand: int, threats: Threats
) -> None:
    """Go through the ranks that can capture: who may hold one, and what it would take."""
    captures, table = captures_in(variant, state), state.table
    face_up = state.hands[state.turn] & state.shown
    unseen = face_up or state.unplayed & ~hand & ~state.shown
    doubted = state.passed_over[state.turn] if state.plays_left and not face_up else 0
    doubt = 0.0 if captures.hand_must_capture else _STILL_HELD
    held = (
        hand_size(variant, state, 0) if state.plays_left else variant.round_size[state.stock_size]
    )
    pool = count(unseen & ~doubted) + doubt * count(unseen & doubted)
    not_held = max(0.0, 1 - held / max(pool, 1.0))
    threats.takers, threats.sweepers = takers(captures, table), _sweepers(variant, captures, table)
    threats.possible = unseen & ~doubted if captures.hand_must_capture else unseen

    on_table = worth(heuristics, table)
    risks = gains = sweep_risk = own = 0.0
    rest = threats.takers & state.unplayed
    while rest:
        rank = captures.rank[lowest(rest)]
        cards = captures.of_rank[rank]
        rest &= ~cards
        equals = table & captures.equals[SUITS * rank]
        if cards & threats.sweepers:
            prize = on_table
        else:
            prize = (
                worth(heuristics, equals) / count(equals) if equals else 2 * on_table / count(table)
            )
        risk = 0.0
        if unseen & cards:
            none = 1.0
            for _ in range(count(unseen & cards)):
                none *= not_held
            risk = (1 - none) * (doubt if cards & doubted else 1.0)
            gains += risk * (prize + _TAKING_CARD * _each(heuristics, unseen & cards))
            risks += risk
            sweep_risk += risk if cards & threats.sweepers else 0.0
        threats.risks[rank] = risk
        if hand & cards:
            own += (1 - risk) * (prize + _TAKING_CARD * _each(heuristics, hand & cards))
    threats.threat, threats.sweep_risk, threats.own = (
        gains / (1 + _OVERLAP * risks),
        min(sweep_risk, 1.0) if face_up else sweep_risk,
        own,
    )


@inlined
def _each(heuristics: Heuristics, cards: int) -> float:
    """Return the mean worth of some cards."""
    return worth(heuristics, cards) / count(cards)


@inlined
def worth(heuristics: Heuristics, cards: int) -> float:
    """Return the points that some cards bring to a pile."""
    total = 0.0
    while cards:
        rank = lowest(cards) // SUITS
        total += heuristics.worth[rank, suits_of(cards, rank)]
        cards &= ~(NIBBLE << SUITS * rank)
    return total


@inlined
def adding_up_to(captures: Captures, total: int) -> int:
    """Return the cards that would take a whole table of this total."""
    return wanting(captures, 1 << max(0, min(total, TOTALS)))


@inlined
def _sweepers(variant: Variant, captures: Captures, table: int) -> int:
    """Return the cards that would score a sweep on this table."""
    cards = adding_up_to(captures, total_value(captures, table))
    if aces_take_all(captures, table):
        return cards | captures.all_takers if variant.ace_sweeps else cards & ~captures.all_takers
    return cards
