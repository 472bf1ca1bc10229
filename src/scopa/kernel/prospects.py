"""What the table and one's own hand promise, as one seat sees them."""

from typing import Annotated

from scopa.kernel.bits import ACES, NIBBLE, RANKS, SUITS, count, lowest, suits_of
from scopa.kernel.game import TOTALS, Game
from scopa.kernel.jit import inlined, inner
from scopa.kernel.lore import Lore
from scopa.kernel.moves import aces_take_all, takers, wanting
from scopa.kernel.state import State, dealer, hand_size, total_value
from scopa.kernel.structs import Array, Struct

_STILL_HELD = 0.5  # Where laying is free, how likely a card that was passed over still is.
_SWEEP = 1.55  # More than its point: the next player must lay on an empty table.
_TAKING_CARD = 0.85  # How much of a card's worth is gained by taking with it.
_OVERLAP = 0.3  # A player takes only one of the things on offer.
_BETWEEN_ROUNDS = 0.75  # The second player gets its chance too.
_IN_HAND, _OWN_CAPTURES, _LEFTOVERS, _DEALERS_EDGE = 0.2, 0.42, 0.32, 0.0055
_WHEN_FORCED = 0.45  # Under `misere`, a player takes only when it has to.


class Prospects(Struct):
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
def weigh_table(game: Game, lore: Lore, state: State, seat: int, found: Prospects) -> float:
    """Return the points that `seat` stands to gain, just after its move or between rounds."""
    side, hand = game.side_of[seat], state.hands[seat]
    _survey(game, lore, state, hand, found)
    danger = _SWEEP * found.sweep_risk + found.threat
    danger *= 1.0 if state.plays_left else _BETWEEN_ROUNDS
    danger *= 1.0 if game.sign > 0 else _WHEN_FORCED
    # Among several rivals, what one of them takes hurts less.
    danger *= -1 if game.side_of[state.turn] == side else game.sides / (2 * game.sides - 2)
    edge = 1 if game.side_of[dealer(game, state)] == side else -1 / (game.sides - 1)
    gain = _IN_HAND * worth(lore, hand) + _OWN_CAPTURES * found.own
    gain += _DEALERS_EDGE * edge * count(state.unplayed)
    if not state.stock_size and state.last_capturer == side:
        gain += _LEFTOVERS * worth(lore, state.table) / state.plays_left
    return float(gain - danger)


@inlined
def _survey(game: Game, lore: Lore, state: State, hand: int, found: Prospects) -> None:
    """Go through the ranks that can capture: who may hold one, and what it would take."""
    table, unseen = state.table, state.unplayed & ~hand
    doubted = state.passed_over[state.turn] if state.plays_left else 0
    doubt = 0.0 if game.hand_must_capture else _STILL_HELD
    held = hand_size(game, state, 0) if state.plays_left else game.round_size[state.stock_size]
    pool = count(unseen & ~doubted) + doubt * count(unseen & doubted)
    not_held = max(0.0, 1 - held / max(pool, 1.0))
    found.takers, found.sweepers = takers(game, table), _sweepers(game, table)
    found.possible = unseen & ~doubted if game.hand_must_capture else unseen

    on_table = worth(lore, table)
    risks = gains = sweep_risk = own = 0.0
    rest = found.takers & state.unplayed
    while rest:
        rank = lowest(rest) // SUITS
        cards = NIBBLE << SUITS * rank
        rest &= ~cards
        equals = table & game.equals[SUITS * rank]
        if cards & found.sweepers:
            prize = on_table
        else:
            prize = worth(lore, equals) / count(equals) if equals else 2 * on_table / count(table)
        risk = 0.0
        if unseen & cards:
            none = 1.0
            for _ in range(count(unseen & cards)):
                none *= not_held
            risk = (1 - none) * (doubt if cards & doubted else 1.0)
            gains += risk * (prize + _TAKING_CARD * _each(lore, unseen, rank))
            risks += risk
            sweep_risk += risk if cards & found.sweepers else 0.0
        found.risks[rank] = risk
        if hand & cards:
            own += (1 - risk) * (prize + _TAKING_CARD * _each(lore, hand, rank))
    found.threat, found.sweep_risk, found.own = gains / (1 + _OVERLAP * risks), sweep_risk, own


@inlined
def _each(lore: Lore, cards: int, rank: int) -> float:
    """Return the mean worth of the cards of one rank."""
    suits = suits_of(cards, rank)
    return float(lore.worth[rank, suits] / count(suits))


@inlined
def worth(lore: Lore, cards: int) -> float:
    """Return the points that some cards bring to a pile."""
    total = 0.0
    while cards:
        rank = lowest(cards) // SUITS
        total += lore.worth[rank, suits_of(cards, rank)]
        cards &= ~(NIBBLE << SUITS * rank)
    return total


@inlined
def adding_up_to(game: Game, total: int) -> int:
    """Return the cards that would take a whole table of this total."""
    return wanting(game, 1 << max(0, min(total, TOTALS)))


@inlined
def _sweepers(game: Game, table: int) -> int:
    """Return the cards that would score a sweep on this table."""
    cards = adding_up_to(game, total_value(game, table))
    if aces_take_all(game, table):
        return cards | ACES if game.ace_sweeps else cards & ~ACES
    return cards
