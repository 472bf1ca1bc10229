"""The kernel's rules, driven one move at a time from Python."""

from scopa.kernel.compiler.jit import entry
from scopa.kernel.compiler.structs import Ints, new
from scopa.kernel.game.bits import pack_move, unpack_cards, unpack_move
from scopa.kernel.game.captures import WILD_RANKS
from scopa.kernel.game.moves import NO_LIMIT, legal_moves
from scopa.kernel.game.positions import move_buffer
from scopa.kernel.game.rng import Rng, seeded
from scopa.kernel.game.scoring import finish
from scopa.kernel.game.state import State, deal_round, play, start, start_shuffled
from scopa.kernel.game.variant import Variant, variant_of


@entry
def _start(variant: Variant, state: State, leader: int, rng: Rng, shuffle: bool) -> None:
    if shuffle:
        start_shuffled(variant, state, leader, rng)
    else:
        start(variant, state, leader)


@entry
def _legal_moves(
    variant: Variant, wild: int, hand: int, table: int, moves: Ints, limit: int
) -> int:
    return legal_moves(variant.captures[wild], hand, table, moves, 0, limit)


@entry
def _play(variant: Variant, state: State, move: int) -> None:
    play(variant, state, move)
    if not state.unplayed:
        finish(variant, state)
    elif not state.plays_left:
        deal_round(variant, state)


def moves_of(rules, seating, hand, table, limit=NO_LIMIT, wild=0):
    moves = move_buffer(rules)
    size = _legal_moves(variant_of(rules, seating), wild, hand, table, moves, limit)
    return [unpack_move(move) for move in moves[:size]]


class KernelDeal:
    def __init__(self, rules, seating, deck=None, leader=0, seed=0):
        self.rules, self.seating = rules, seating
        self.variant, self.state = variant_of(rules, seating), new(State)
        if deck:
            self.state.stock[: len(deck)] = [card.order for card in reversed(deck)]
        _start(self.variant, self.state, leader, seeded(seed), not deck)

    @property
    def table(self):
        return unpack_cards(self.state.table)

    @property
    def hands(self):
        return tuple(map(unpack_cards, self.state.hands[: self.seating.players]))

    @property
    def piles(self):
        return tuple(map(unpack_cards, self.state.piles[: self.seating.sides]))

    @property
    def points(self):
        return tuple(self.state.points[: self.seating.sides])

    @property
    def declarations(self):
        shown = [unpack_cards(hand & self.state.shown) for hand in self.state.hands]
        declared = tuple(self.state.declared[: self.seating.sides])
        return tuple(shown[: self.seating.players]), WILD_RANKS[self.state.wild], declared

    @property
    def moves(self):
        state = self.state
        hand = state.hands[state.turn]
        return moves_of(self.rules, self.seating, hand, state.table, wild=state.wild)

    def play(self, move):
        _play(self.variant, self.state, pack_move(move))
