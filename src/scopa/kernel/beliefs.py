"""Guessing the other hands from how they have been played in this round.

Each move by another seat is evidence. Had that seat held a card with a far better move, it would
probably have played it; and under `must_capture = hand`, a laid card proves what it lacks.
Guesses come from a Markov chain that swaps hidden cards, so likelier hands come up more often.
"""

from typing import Annotated

import numpy as np

from scopa.kernel.bits import CARDS, NIBBLE, SUITS, but_lowest, count, lowest, played, taken
from scopa.kernel.chance import Chance, below, fraction, shuffle
from scopa.kernel.game import LARGEST_HAND, SEATS, Game
from scopa.kernel.jit import entry, inner
from scopa.kernel.mind import CAPTURES_A_CARD, Mind, judge_move
from scopa.kernel.moves import legal_moves, takers
from scopa.kernel.net import Net
from scopa.kernel.outlook import rough_exp
from scopa.kernel.state import NOBODY, State, hand_size, play_watched, spread
from scopa.kernel.structs import Array, Struct, copy

_IMPOSSIBLE = 1e-12  # Not zero, so that the chain can find its way out of a bad first guess.


class Beliefs(Struct):
    """The evidence, and the current guess."""

    temperature: float
    """The points by which a move must be better to be chosen e times as often; 0 ignores play."""
    blunders: float
    """The odds that a seat plays a move whatever it holds."""
    twin_bonus: float

    clues: Annotated[Array, int, SEATS]
    """How many moves each seat has made in this round."""
    rivals: Annotated[Array, np.float32, SEATS, LARGEST_HAND, CARDS]
    """By seat, clue and hidden card: its appeal then, over that of the cards known to be held."""
    twins: Annotated[Array, int, SEATS]
    """The cards of the ranks that a seat has laid."""
    lacks: Annotated[Array, int, SEATS]

    hidden: int
    held: int
    """The first `held` of the `hidden` cards are in hands, and the rest are the stock."""
    cards: Annotated[Array, np.uint8, CARDS]
    holder: Annotated[Array, np.int8, CARDS]
    hands: Annotated[Array, int, SEATS]
    likelihood: Annotated[Array, float, SEATS]
    supposed: State


@entry
def observe(mind: Mind, net: Net, beliefs: Beliefs, root: State, plays: Array, seat: int) -> None:
    """Bring `root` from the round's start up to `seat`'s turn, gathering the evidence.

    In `root`, every other seat holds just the cards that it is about to play.
    """
    game = mind.game
    hidden = root.unplayed
    for other in range(game.players):
        hidden &= ~root.hands[other]
    for move in plays:
        if root.turn != seat and beliefs.temperature > 0:
            _note(mind, net, beliefs, root, move, hidden)
        play_watched(game, root, move)
    beliefs.hidden = spread(hidden, beliefs.cards)
    shuffle(mind.chance, beliefs.cards, beliefs.hidden)
    beliefs.held = beliefs.hidden - root.stock_size
    place = 0
    for later in range(1, game.players):
        other = (seat + later) % game.players
        for _ in range(hand_size(game, root, later)):
            beliefs.holder[place] = other
            beliefs.hands[other] |= 1 << beliefs.cards[place]
            place += 1
        beliefs.likelihood[other] = _likelihood(beliefs, other, beliefs.hands[other])
    for spare in range(place, beliefs.hidden):
        beliefs.holder[spare] = NOBODY
    _wander(beliefs, mind.chance, 60 * beliefs.held)


@inner
def guess(game: Game, beliefs: Beliefs, chance: Chance, state: State) -> None:
    """Fill in the other hands and the stock of the seat to play."""
    _wander(beliefs, chance, 4 * beliefs.held)
    for other in range(game.players):
        if other != state.turn:
            state.hands[other] = beliefs.hands[other]
    for place in range(state.stock_size):
        state.stock[place] = beliefs.cards[beliefs.held + place]
    shuffle(chance, state.stock, state.stock_size)


@inner
def _note(mind: Mind, net: Net, beliefs: Beliefs, state: State, move: int, hidden: int) -> None:
    """Compare a move with what each card, had it been in that hand too, would have offered."""
    game, seat, supposed = mind.game, state.turn, beliefs.supposed
    able, known = takers(game, state.table), state.hands[seat]
    if not taken(move):
        beliefs.twins[seat] |= NIBBLE << played(move) // SUITS * SUITS
        beliefs.lacks[seat] |= able if game.hand_must_capture else 0
    options = (hidden | known) ^ 1 << played(move)
    if game.hand_must_capture:
        options &= able if taken(move) else ~able
    rivals, known_appeal = beliefs.rivals[seat, beliefs.clues[seat]], 1.0
    beliefs.clues[seat] += 1
    copy(supposed, state)
    while options:
        card = lowest(options)
        options = but_lowest(options)
        supposed.hands[seat] = known | 1 << card
        best = -np.inf
        for place in range(
            legal_moves(game, 1 << card, state.table, mind.moves, 0, CAPTURES_A_CARD)
        ):
            best = max(best, judge_move(mind, net, supposed, mind.moves[place]))
        lead = (best - judge_move(mind, net, supposed, move)) / beliefs.temperature
        rivals[card] = rough_exp(min(lead, 20.0))
        known_appeal += min(rivals[card], 1.0) if 1 << card & known else 0.0
    for card in range(CARDS):
        rivals[card] /= known_appeal


@inner
def _likelihood(beliefs: Beliefs, seat: int, hand: int) -> float:
    likelihood = 1.0
    for _ in range(count(hand & beliefs.lacks[seat])):
        likelihood *= _IMPOSSIBLE
    for _ in range(count(hand & beliefs.twins[seat])):
        likelihood *= beliefs.twin_bonus
    for clue in range(beliefs.clues[seat]):
        appeal, rest = 1.0, hand
        while rest:
            appeal += beliefs.rivals[seat, clue, lowest(rest)]
            rest = but_lowest(rest)
        likelihood *= beliefs.blunders + 1 / appeal
    return likelihood


@inner
def _wander(beliefs: Beliefs, chance: Chance, steps: int) -> None:
    """Take Metropolis steps: propose to swap two cards, and agree by the ratio of likelihoods."""
    cards = beliefs.cards
    for _ in range(steps):
        here, there = below(chance, beliefs.held), below(chance, beliefs.hidden)
        one, other = beliefs.holder[here], beliefs.holder[there]
        if one == other:
            continue
        both = 1 << cards[here] | 1 << cards[there]
        first, second = _likelihood(beliefs, one, beliefs.hands[one] ^ both), 1.0
        ratio = first / beliefs.likelihood[one]
        if other != NOBODY:
            second = _likelihood(beliefs, other, beliefs.hands[other] ^ both)
            ratio *= second / beliefs.likelihood[other]
        if fraction(chance) < ratio:
            cards[here], cards[there] = cards[there], cards[here]
            beliefs.hands[one] ^= both
            beliefs.likelihood[one] = first
            if other != NOBODY:
                beliefs.hands[other] ^= both
                beliefs.likelihood[other] = second
