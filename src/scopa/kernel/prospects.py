"""What the table and one's own hand promise, as one seat sees them."""

from scopa.kernel.bits import ACES, NIBBLE, SUITS, count, lowest, suits_of
from scopa.kernel.game import TOTALS, Game
from scopa.kernel.jit import inlined, inner
from scopa.kernel.lore import Lore
from scopa.kernel.moves import aces_take_all, takers
from scopa.kernel.state import State, total_value
from scopa.kernel.structs import Struct


class Prospects(Struct):
    """What was noticed on the way, for the champion's net."""

    takers: int
    sweepers: int
    possible: int
    """The cards that the next player may hold."""
    sweep_risk: float
    threat: float


@inner
def weigh_table(game: Game, lore: Lore, state: State, seat: int, found: Prospects) -> float:
    """Return the points that `seat` stands to gain, just after its move or between rounds."""
    table, hand = state.table, state.hands[seat]
    unseen = state.unplayed & ~hand
    doubted = state.passed_over[state.turn] if state.plays_left else 0
    doubt = 0.0 if game.hand_must_capture else lore.knob[8]
    held = (state.plays_left + game.players - 1) // game.players
    if not held:
        held = game.round_size[state.stock_size]
    pool = count(unseen & ~doubted) + doubt * count(unseen & doubted)
    miss = max(0.0, 1 - held / max(pool, 1.0))

    able, sweepers = takers(game, table), _sweepers(game, table)
    on_table = worth(lore, table)
    per_card = on_table / max(count(table), 1)
    safe, risks, gains, sweep_risk, mine = 1.0, 0.0, 0.0, 0.0, 0.0
    rest = able & state.unplayed
    while rest:
        rank = lowest(rest) // SUITS
        cards = NIBBLE << SUITS * rank
        rest &= ~cards
        equals = table & game.equals[SUITS * rank]
        if cards & sweepers:
            prize = on_table
        else:
            prize = worth(lore, equals) / count(equals) if equals else 2 * per_card
        risk, copies = 0.0, count(unseen & cards)
        if copies:
            none = 1.0
            for _ in range(copies):
                none *= miss
            risk = (1 - none) * (doubt if cards & doubted else 1.0)
            gains += risk * (
                prize + lore.knob[13] * lore.worth[rank, suits_of(unseen, rank)] / copies
            )
            risks += risk
            safe *= 1 - risk
            sweep_risk += risk if cards & sweepers else 0.0
        if hand & cards:
            own = lore.worth[rank, suits_of(hand, rank)] / count(hand & cards)
            mine += (1 - risk) * (
                prize + own * lore.knob[16] + lore.knob[17] * (cards & sweepers != 0)
            )
    threat = gains / (1 + lore.knob[14] * risks)
    found.takers, found.sweepers, found.threat, found.sweep_risk = (
        able,
        sweepers,
        threat,
        sweep_risk,
    )
    found.possible = unseen & ~doubted if game.hand_must_capture else unseen

    danger = lore.knob[4] * sweep_risk + lore.knob[5] * threat - lore.knob[19] * safe
    if not table:
        danger -= lore.knob[12]
    if not state.plays_left:
        danger *= lore.knob[6]
    # The next player is one rival among several, unless it is on our side.
    danger /= -1 if game.side_of[state.turn] == game.side_of[seat] else game.sides - 1
    gain = lore.knob[7] * worth(lore, hand) + lore.knob[9] * mine
    if not state.stock_size and state.last_capturer == game.side_of[seat]:
        gain += lore.knob[18] * on_table / state.plays_left
    return gain - danger * (1.0 if game.sign > 0 else lore.knob[10])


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
def _sweepers(game: Game, table: int) -> int:
    """Return the cards that would score a sweep on this table."""
    total = 1 << min(total_value(game, table), TOTALS)
    cards: int = game.wanting[0, total & 255] | game.wanting[1, total >> 8 & 255]
    if aces_take_all(game, table):
        return cards | ACES if game.ace_sweeps else cards & ~ACES
    return cards
