"""Single-observer information-set Monte Carlo tree search, as the textbook gives it."""

import math
from typing import Annotated, TypeAlias

from scopa.engine.moves import Move
from scopa.engine.view import View
from scopa.kernel.compiler.intrinsics import copy, count
from scopa.kernel.compiler.jit import entry, inlined, inner
from scopa.kernel.compiler.structs import (
    ANY_SIZE,
    Array,
    Ints,
    Struct,
    int64,
    ints,
    many,
    new,
    uint64,
)
from scopa.kernel.evaluation.win_probability import outright_margin
from scopa.kernel.game.bits import unpack_move
from scopa.kernel.game.declarations import would_have_declared
from scopa.kernel.game.moves import NO_LIMIT, legal_moves
from scopa.kernel.game.positions import move_buffer, set_position, undeclared_plays
from scopa.kernel.game.rng import Rng, below, seeded, shuffle
from scopa.kernel.game.rollouts import rollout
from scopa.kernel.game.scoring import margin
from scopa.kernel.game.state import State, captures_in, deal_round, draw, hand_size, play, spread
from scopa.kernel.game.variant import Variant, variant_of

EXPLORATION = 2.5
ROOT = 0
_MOST_DRAWS = 100
_SCRAMBLE = 0x9E3779B97F4A7C15  # 2**64 over the golden ratio spreads keys evenly.


class Node(Struct):
    """A move in the tree. Nodes live in a hash table, keyed by their parent and their move."""

    move: int
    parent: int
    side: int
    visits: int
    """0 in a free slot."""
    available: int
    reward: float


Nodes: TypeAlias = Annotated[Array, Node, ANY_SIZE]


class Tree:
    """One search, for the seat to play."""

    def __init__(self, view: View, seed: int, iterations: int) -> None:
        self._variant, self._rng = variant_of(view.rules, view.seating), seeded(seed)
        self._root, self._state, self._moves = new(State), new(State), move_buffer(view.rules)
        set_position(self._root, view)
        self._undeclared = ints(undeclared_plays(view))
        # At most half full, and a power of two.
        self._nodes = many(Node, 2 << iterations.bit_length())

    def grow(self, times: int) -> None:
        """Run more iterations, up to the number that the tree was made for."""
        room = self._state, self._nodes, self._moves
        iterate(self._variant, self._root, self._undeclared, *room, self._rng, times)

    def most_visited(self) -> Move:
        """Return the move that the search has settled on."""
        return unpack_move(most_visited(self._nodes))


@entry
def iterate(
    variant: Variant,
    root: State,
    undeclared: Ints,
    state: State,
    tree: Nodes,
    moves: Ints,
    rng: Rng,
    times: int,
) -> None:
    """Run some iterations for the seat to play, of whose rivals `root` knows what they show."""
    for _ in range(times):
        for _ in range(_MOST_DRAWS):
            copy(state, root)
            if _determinize(variant, state, undeclared, rng):
                break
        node, is_new = ROOT, False
        while state.unplayed and not is_new:
            if not state.plays_left:
                deal_round(variant, state)
            node = _select(variant, state, tree, node, moves, rng)
            is_new = tree[node].visits == 0
            play(variant, state, tree[node].move)
        rollout(variant, state, moves, rng)
        while node != ROOT:
            tree[node].visits += 1
            tree[node].reward += variant.sign * margin(variant, state.points, tree[node].side)
            if variant.match_prize:
                tree[node].reward += outright_margin(variant, state, tree[node].side)
            node = tree[node].parent


@entry
def most_visited(tree: Nodes) -> int:
    """Return the root's most visited move; of equals, the best rewarded."""
    best = ROOT
    for slot in range(len(tree)):
        node, rival = tree[slot], tree[best]
        is_first_move = node.visits and node.parent == ROOT
        if is_first_move and (node.visits, node.reward) >= (rival.visits, rival.reward):
            best = slot
    return int(tree[best].move)


@inlined
def _determinize(variant: Variant, state: State, undeclared: Array, rng: Rng) -> bool:
    """Deal the hidden cards, and tell whether no hand would then have been declared."""
    hidden, fits = state.unplayed & ~state.hands[state.turn] & ~state.shown, True
    state.stock_size = spread(hidden, state.stock)
    shuffle(rng, state.stock, state.stock_size)
    for later in range(1, variant.players):
        seat = (state.turn + later) % variant.players
        size = hand_size(variant, state, later) - count(state.hands[seat])
        state.hands[seat] |= draw(state, size)
        fits &= not would_have_declared(variant, state.hands[seat], undeclared[seat])
    return fits


@inner
def _select(variant: Variant, state: State, tree: Array, node: int, moves: Array, rng: Rng) -> int:
    """Add a child for an untried move if there is one; else pick by UCB over availability."""
    captures = captures_in(variant, state)
    size = legal_moves(captures, state.hands[state.turn], state.table, moves, 0, NO_LIMIT)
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
        move = moves[below(rng, untried)]
        best = _slot(tree, node, move)
        child = tree[best]
        child.move, child.parent, child.available = move, node, 1
        child.side = variant.side_of[state.turn]
    return best


@inlined
def _slot(tree: Array, parent: int, move: int) -> int:
    """Find a child, or the free slot where it belongs."""
    key = (uint64(move) * uint64(_SCRAMBLE) + uint64(parent)) * uint64(_SCRAMBLE)
    last = len(tree) - 1
    slot: int = int64(key >> uint64(32)) & last
    while slot == ROOT or (
        tree[slot].visits and (tree[slot].move != move or tree[slot].parent != parent)
    ):
        slot = (slot + 1) & last
    return slot
