"""Rules and a seating, turned into the numbers and tables that compiled code reads."""

from functools import lru_cache
from typing import Annotated

import numpy as np

from scopa.engine.captures import FIFTEEN
from scopa.engine.cards import RANKS
from scopa.engine.dealing import layout
from scopa.engine.primiera import PRIMIERA_POINTS
from scopa.engine.rules import Rules
from scopa.engine.seating import MAX_PLAYERS, Seating
from scopa.kernel.bits import CARDS, pack_cards
from scopa.kernel.structs import Array, Struct, new

SEATS = MAX_PLAYERS
LARGEST_HAND = 11
TOTALS = 16  # A capture adds up to less than this.


class Game(Struct):
    """What never changes during a match."""

    players: int
    sides: int
    side_of: Annotated[Array, np.uint8, SEATS]
    pack: int
    table_size: int
    round_size: Annotated[Array, np.uint8, CARDS + 1]
    """The cards that each seat is dealt, by the size of the stock."""
    redeal_on: int
    """The cards of which three alike on the opening table call for another shuffle."""

    value: Annotated[Array, np.uint8, CARDS]
    wants: Annotated[Array, np.uint8, CARDS]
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
    primiera_ranks: Annotated[Array, np.uint8, len(RANKS)]
    """Best first."""
    primiera_points: Annotated[Array, np.uint8, len(RANKS)]
    by_points: bool
    all_suits: bool
    higher_cancels: bool
    seven_cancels: bool
    four_coins: bool
    napola: bool
    re_bello: bool
    target: int
    sign: int
    """1 where points are wanted, -1 under `misere`."""


@lru_cache(maxsize=256)
def game_of(rules: Rules, seating: Seating) -> Game:
    """Translate rules and a seating. The result is shared: do not change it."""
    game = new(Game)
    _set_dealing(game, rules, seating)
    _set_captures(game, rules)
    _set_scoring(game, rules)
    return game


@lru_cache(maxsize=256)
def most_moves(rules: Rules) -> int:
    """Return a size that no list of legal moves can exceed."""
    ways = [1] + [0] * (TOTALS - 1)
    for card in rules.cards:
        for total in range(TOTALS - 1, rules.value(card) - 1, -1):
            ways[total] += ways[total - rules.value(card)]
    largest_total = FIFTEEN - 1 if rules.capture == "fifteen" else max(rules.values)
    return (rules.hand_size + 1) * (max(ways[: largest_total + 1]) + 1)


def _set_dealing(game: Game, rules: Rules, seating: Seating) -> None:
    game.players, game.sides = seating.players, seating.sides
    game.side_of[:] = [seating.side(seat) for seat in range(SEATS)]
    game.pack = pack_cards(rules.cards)
    game.table_size, rounds = layout(rules, seating.players)
    for number, size in enumerate(rounds):
        game.round_size[seating.players * sum(rounds[number:])] = size
    kings = pack_cards(card for card in rules.cards if card.rank == "K")
    game.redeal_on = {"never": 0, "three-kings": kings, "three-alike": game.pack}[rules.redeal]


def _set_captures(game: Game, rules: Rules) -> None:
    values = np.array(rules.values)
    bits = np.int64(1) << np.arange(CARDS)
    wants = FIFTEEN - values if rules.capture == "fifteen" else values
    game.value[:], game.wants[:] = values, wants
    if rules.capture == "sum":
        game.equals[:] = (values[:, None] == values) @ bits
    game.at_most[:] = (np.arange(TOTALS)[:, None] >= values) @ bits
    for byte in range(2):
        game.wanting[byte] = (np.arange(256)[:, None] << 8 * byte >> wants & 1) @ bits
    game.fewest_cards = rules.fewest_cards
    game.hand_must_capture = rules.must_capture == "hand"
    game.may_always_lay = rules.must_capture == "never"
    game.ace_takes_all = rules.ace_takes_all != "no"
    game.ace_sweeps = rules.ace_takes_all == "sweep"
    game.last_sweep, game.opening_fifteen = rules.last_sweep, rules.opening_fifteen


def _set_scoring(game: Game, rules: Rules) -> None:
    ranks = rules.primiera_ranks or sorted(RANKS, key=lambda rank: -PRIMIERA_POINTS[rank])
    game.primiera_length = len(ranks)
    game.primiera_ranks[: len(ranks)] = [RANKS.index(rank) for rank in ranks]
    game.primiera_points[: len(ranks)] = [PRIMIERA_POINTS[rank] for rank in ranks]
    game.by_points, game.all_suits = not rules.primiera_ranks, rules.primiera_all_suits
    game.higher_cancels = rules.primiera_cancel == "higher"
    game.seven_cancels = rules.primiera_cancel == "seven"
    game.four_coins = rules.coins == "four"
    game.napola, game.re_bello = rules.napola, rules.re_bello
    game.target, game.sign = rules.target, -1 if rules.misere else 1
