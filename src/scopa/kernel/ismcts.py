"""Single-observer information-set Monte Carlo tree search, as the textbook gives it."""

import math

import numpy as np

from scopa.engine.moves import Move
from scopa.engine.view import View
from scopa.kernel.bits import unpack_move
from scopa.kernel.chance import Chance, below, seeded, shuffle
from scopa.kernel.game import Game, game_of
from scopa.kernel.jit import entry, inlined, inner
from scopa.kernel.moves import NO_LIMIT, legal_moves
from scopa.kernel.playouts import play_out
from scopa.kernel.positions import move_buffer, set_position
from scopa.kernel.scoring import margin
from scopa.kernel.state import State, deal_round, draw, hand_size, play, spread
from scopa.kernel.structs import Array, Struct, copy, many, new

EXPLORATION = 2.5
ROOT = 0
_SCRAMBLE = np.uint64(0x9E3779B97F4A7C15)  # 2**64 over the golden ratio spreads keys evenly.


class Node(Struct):
    """A move in the tree. Nodes live in a hash table, keyed by their parent and their move."""

    move: int
    parent: int
    side: int
    visits: int
    """0 in a free slot."""
    available: int
    reward: float


class Tree:
    """One search, for the seat to play."""

    def __init__(self, view: View, seed: int, iterations: int) -> None:
        self._game, self._chance = game_of(view.rules, view.seating), seeded(seed)
        self._root, self._state, self._moves = new(State), new(State), move_buffer(view.rules)
        set_position(self._root, view)
        # At most half full, and a power of two.
        self._nodes = many(Node, 2 << iterations.bit_length())

    def grow(self, times: int) -> None:
        """Run more iterations, up to the number that the tree was made for."""
        iterate(self._game, self._root, self._state, self._nodes, self._moves, self._chance, times)

    def most_visited(self) -> Move:
        """Return the move that the search has settled on."""
        nodes = self._nodes
        first = nodes[(nodes["parent"] == ROOT) & (nodes["visits"] > 0)]
        return unpack_move(int(first["move"][np.lexsort((first["reward"], first["visits"]))[-1]]))


@entry
def iterate(
    game: Game, root: State, state: State, tree: Array, moves: Array, chance: Chance, times: int
) -> None:
    """Run some iterations for the seat to play, of whose rivals `root` knows no card."""
    for _ in range(times):
        copy(state, root)
        _guess_hidden_cards(game, state, chance)
        node, is_new = ROOT, False
        while state.unplayed and not is_new:
            if not state.plays_left:
                deal_round(game, state)
            node = _select(game, state, tree, node, moves, chance)
            is_new = tree[node].visits == 0
            play(game, state, tree[node].move)
        play_out(game, state, moves, chance)
        while node != ROOT:
            tree[node].visits += 1
            tree[node].reward += game.sign * margin(game, state.points, tree[node].side)
            node = tree[node].parent


@inlined
def _guess_hidden_cards(game: Game, state: State, chance: Chance) -> None:
    state.stock_size = spread(state.unplayed & ~state.hands[state.turn], state.stock)
    shuffle(chance, state.stock, state.stock_size)
    for later in range(1, game.players):
        size = hand_size(game, state, later)
        state.hands[(state.turn + later) % game.players] = draw(state, size)


@inner
def _select(game: Game, state: State, tree: Array, node: int, moves: Array, chance: Chance) -> int:
    """Add a child for an untried move if there is one; else pick by UCB over availability."""
    size = legal_moves(game, state.hands[state.turn], state.table, moves, 0, NO_LIMIT)
    best, best_bound, untried = ROOT, -math.inf, 0
    for place in range(size):
        slot = _slot(tree, node, moves[place])
        child = tree[slot]
        if not child.visits:
            moves[untried] = moves[place]
            untried += 1
            continue
        child.available += 1
        if not untried:
            doubt = math.sqrt(math.log(child.available) / child.visits)
            bound = child.reward / child.visits + EXPLORATION * doubt
            if bound > best_bound:
                best, best_bound = slot, bound
    if untried:
        move = moves[below(chance, untried)]
        best = _slot(tree, node, move)
        child = tree[best]
        child.move, child.parent, child.available = move, node, 1
        child.side = game.side_of[state.turn]
    return best


@inlined
def _slot(tree: Array, parent: int, move: int) -> int:
    """Find a child, or the free slot where it belongs."""
    key = (np.uint64(move) * _SCRAMBLE + np.uint64(parent)) * _SCRAMBLE
    last = len(tree) - 1
    slot = np.int64(key >> np.uint64(32)) & last
    while slot == ROOT or (
        tree[slot].visits and (tree[slot].move != move or tree[slot].parent != parent)
    ):
        slot = (slot + 1) & last
    return slot  # type: ignore[return-value]
