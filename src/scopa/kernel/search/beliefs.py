"""Guessing the other hands from how they have been played in this round.

Each move by another seat is evidence. Had that seat held a card with a far better move, it would
probably have played it; and under `must_capture = hand`, a laid card proves what it lacks.
A declared hand needs no guess, and one that declared nothing cannot be worth declaring.
Guesses come from a Markov chain that swaps hidden cards, so likelier hands come up more often.
Each hidden card is weighed by itself, until so few are left that whole hands can be.
"""

import math
from typing import Annotated

from scopa.kernel.compiler.intrinsics import copy, count, lowest
from scopa.kernel.compiler.jit import entry, inner
from scopa.kernel.compiler.structs import (
    Array,
    Ints,
    Struct,
    float32,
    int8,
    uint8,
)
from scopa.kernel.evaluation.material import rough_exp
from scopa.kernel.game.bits import CARDS, NIBBLE, SUITS, but_lowest, played, taken
from scopa.kernel.game.declarations import would_have_declared
from scopa.kernel.game.moves import legal_moves, takers
from scopa.kernel.game.rng import Rng, below, shuffle, uniform
from scopa.kernel.game.state import NOBODY, State, captures_in, hand_size, spread
from scopa.kernel.game.variant import LARGEST_HAND, SEATS, Variant
from scopa.kernel.net.network import Net
from scopa.kernel.search.evaluator import CAPTURES_A_CARD, Evaluator, evaluate_move, play_read
from scopa.kernel.search.likelihood import HandTable, look_up, tabulate

_IMPOSSIBLE = 1e-12  # Not zero, so that the chain can find its way out of a bad first guess.


class Beliefs(Struct):
    """The evidence, and the current guess."""

    temperature: float
    """The points by which a move must be better to be chosen e times as often; 0 ignores play."""
    blunders: float
    """The odds that a seat plays a move whatever it holds."""
    twin_bonus: float
    weighs_whole_hands: bool
    """Only with a temperature, and at most `MOST_HIDDEN` hidden cards."""
    whole_hands: HandTable

    clues: Annotated[Array, int, SEATS]
    """How many moves each seat has made in this round."""
    rivals: Annotated[Array, float32, SEATS, LARGEST_HAND, CARDS]
    """By seat, clue and hidden card: its score then, over that of the cards known to be held."""
    twins: Annotated[Array, int, SEATS]
    """The cards of the ranks that a seat has laid."""
    lacks: Annotated[Array, int, SEATS]
    undeclared: Annotated[Array, int, SEATS]
    """The cards that a seat has played from a hand that declared nothing, or `ANY_HAND`."""

    hidden: int
    held: int
    """The first `held` of the `hidden` cards are in hands, and the rest are the stock."""
    cards: Annotated[Array, uint8, CARDS]
    holder: Annotated[Array, int8, CARDS]
    hands: Annotated[Array, int, SEATS]
    likelihood: Annotated[Array, float, SEATS]
    supposed: State


@entry
def observe(
    evaluator: Evaluator, net: Net, beliefs: Beliefs, root: State, plays: Ints, seat: int
) -> None:
    """Bring `root` from the round's start up to `seat`'s turn, gathering the evidence.

    In `root`, every other seat holds just the cards that it shows, or is about to play.
    """
    variant = evaluator.variant
    hidden = root.unplayed
    for other in range(variant.players):
        hidden &= ~root.hands[other]
    table = beliefs.whole_hands
    table.temperature, table.blunders = beliefs.temperature, beliefs.blunders
    copy(table.start, root)
    for move in plays:
        is_hidden = root.turn != seat and not root.hands[root.turn] & root.shown
        if is_hidden and beliefs.temperature > 0:
            _add_evidence(evaluator, net, beliefs, root, move, hidden)
        play_read(evaluator, net, root, move)
    beliefs.hidden = spread(hidden, beliefs.cards)
    shuffle(evaluator.rng, beliefs.cards, beliefs.hidden)
    beliefs.held = beliefs.hidden - root.stock_size
    place = 0
    for later in range(1, variant.players):
        other = (seat + later) % variant.players
        size = hand_size(variant, root, later) - count(root.hands[other])
        if beliefs.weighs_whole_hands:
            tabulate(evaluator, net, table, plays, hidden, other, size)
        for _ in range(size):
            beliefs.holder[place] = other
            beliefs.hands[other] |= 1 << beliefs.cards[place]
            place += 1
        beliefs.likelihood[other] = _likelihood(variant, beliefs, other, beliefs.hands[other])
    for spare in range(place, beliefs.hidden):
        beliefs.holder[spare] = NOBODY
    _metropolis(variant, beliefs, evaluator.rng, 60 * beliefs.held)


@inner
def determinize(variant: Variant, beliefs: Beliefs, rng: Rng, state: State) -> None:
    """Fill in the other hands and the stock of the seat to play."""
    _metropolis(variant, beliefs, rng, 4 * beliefs.held)
    for other in range(variant.players):
        if other != state.turn:
            state.hands[other] |= beliefs.hands[other]
    for place in range(state.stock_size):
        state.stock[place] = beliefs.cards[beliefs.held + place]
    shuffle(rng, state.stock, state.stock_size)


@inner
def _add_evidence(
    evaluator: Evaluator, net: Net, beliefs: Beliefs, state: State, move: int, hidden: int
) -> None:
    """Compare a move with what each card, had it been in that hand too, would have offered."""
    variant, seat, supposed = evaluator.variant, state.turn, beliefs.supposed
    captures = captures_in(variant, state)
    able, known = takers(captures, state.table), state.hands[seat]
    if not taken(move):
        beliefs.twins[seat] |= NIBBLE << played(move) // SUITS * SUITS
        beliefs.lacks[seat] |= able if captures.hand_must_capture else 0
    options = (hidden | known) ^ 1 << played(move)
    if captures.hand_must_capture:
        options &= able if taken(move) else ~able
    rivals, known_score = beliefs.rivals[seat, beliefs.clues[seat]], 1.0
    beliefs.clues[seat] += 1
    copy(supposed, state)
    while options:
        card = lowest(options)
        options = but_lowest(options)
        supposed.hands[seat] = known | 1 << card
        best = -math.inf
        for place in range(
            legal_moves(captures, 1 << card, state.table, evaluator.moves, 0, CAPTURES_A_CARD)
        ):
            best = max(best, evaluate_move(evaluator, net, supposed, evaluator.moves[place]))
        lead = (best - evaluate_move(evaluator, net, supposed, move)) / beliefs.temperature
        rivals[card] = rough_exp(min(lead, 20.0))
        known_score += min(rivals[card], 1.0) if 1 << card & known else 0.0
    for card in range(CARDS):
        rivals[card] /= known_score


@inner
def _likelihood(variant: Variant, beliefs: Beliefs, seat: int, hand: int) -> float:
    likelihood = 1.0
    for _ in range(count(hand & beliefs.lacks[seat])):
        likelihood *= _IMPOSSIBLE
    if variant.declarations and would_have_declared(variant, hand, beliefs.undeclared[seat]):
        likelihood *= _IMPOSSIBLE
    if beliefs.weighs_whole_hands:
        return likelihood * look_up(beliefs.whole_hands, seat, hand)
    for _ in range(count(hand & beliefs.twins[seat])):
        likelihood *= beliefs.twin_bonus
    for clue in range(beliefs.clues[seat]):
        score, rest = 1.0, hand
        while rest:
            score += beliefs.rivals[seat, clue, lowest(rest)]
            rest = but_lowest(rest)
        likelihood *= beliefs.blunders + 1 / score
    return likelihood


@inner
def _metropolis(variant: Variant, beliefs: Beliefs, rng: Rng, steps: int) -> None:
    """Take Metropolis steps: propose to swap two cards, and agree by the ratio of likelihoods."""
    cards = beliefs.cards
    for _ in range(steps):
        here, there = below(rng, beliefs.held), below(rng, beliefs.hidden)
        one, other = beliefs.holder[here], beliefs.holder[there]
        if one == other:
            continue
        both = 1 << cards[here] | 1 << cards[there]
        first, second = _likelihood(variant, beliefs, one, beliefs.hands[one] ^ both), 1.0
        ratio = first / beliefs.likelihood[one]
        if other != NOBODY:
            second = _likelihood(variant, beliefs, other, beliefs.hands[other] ^ both)
            ratio *= second / beliefs.likelihood[other]
        if uniform(rng) < ratio:
            cards[here], cards[there] = cards[there], cards[here]
            beliefs.hands[one] ^= both
            beliefs.likelihood[one] = first
            if other != NOBODY:
                beliefs.hands[other] ^= both
                beliefs.likelihood[other] = second
