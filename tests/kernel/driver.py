"""The kernel's rules, driven one move at a time from Python."""

import numpy as np

from scopa.kernel.bits import pack_move, unpack_cards, unpack_move
from scopa.kernel.chance import seeded
from scopa.kernel.game import game_of
from scopa.kernel.jit import entry
from scopa.kernel.moves import NO_LIMIT, legal_moves
from scopa.kernel.positions import move_buffer
from scopa.kernel.scoring import finish
from scopa.kernel.state import State, deal_round, play, start, start_shuffled
from scopa.kernel.structs import new


@entry
def _start(game, state, leader, chance, shuffle):
    if shuffle:
        start_shuffled(game, state, leader, chance)
    else:
        start(game, state, leader)


@entry
def _legal_moves(game, hand, table, moves, limit):
    return legal_moves(game, hand, table, moves, 0, limit)


@entry
def _play(game, state, move):
    play(game, state, move)
    if not state.unplayed:
        finish(game, state)
    elif not state.plays_left:
        deal_round(game, state)


def moves_of(rules, seating, hand, table, limit=NO_LIMIT):
    moves = move_buffer(rules)
    size = _legal_moves(game_of(rules, seating), hand, table, moves, limit)
    return [unpack_move(int(move)) for move in moves[:size]]


class KernelDeal:
    def __init__(self, rules, seating, deck=None, leader=0, seed=0):
        self.rules, self.seating = rules, seating
        self.game, self.state = game_of(rules, seating), new(State)
        if deck:
            self.state.stock[: len(deck)] = [card.order for card in reversed(deck)]
        _start(self.game, self.state, leader, seeded(seed), not deck)

    @property
    def table(self):
        return unpack_cards(int(self.state.table))

    @property
    def hands(self):
        return tuple(map(unpack_cards, self.state.hands[: self.seating.players].tolist()))

    @property
    def piles(self):
        return tuple(map(unpack_cards, self.state.piles[: self.seating.sides].tolist()))

    @property
    def points(self):
        return tuple(self.state.points[: self.seating.sides].tolist())

    @property
    def moves(self):
        state = self.state
        return moves_of(self.rules, self.seating, state.hands[state.turn], state.table)

    def play(self, move):
        _play(self.game, self.state, np.int64(pack_move(move)))
