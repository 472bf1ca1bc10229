"""Many deals side by side, played one small action at a time, as `scopa.env` plays one."""

import random
from typing import Annotated, TypeAlias

from scopa.engine.cards import ALL_CARDS, Cards
from scopa.engine.declarations import MOST_DECLARED
from scopa.engine.moves import Move
from scopa.engine.rules import Rules
from scopa.engine.seating import Seating
from scopa.kernel.compiler.intrinsics import count, lowest
from scopa.kernel.compiler.jit import entry, inlined, inner
from scopa.kernel.compiler.structs import ANY_SIZE, Array, Ints, Struct, float32, int8, many
from scopa.kernel.game.bits import CARDS, EVERY_CARD, RANKS, but_lowest, played, taken, unpack_move
from scopa.kernel.game.moves import NO_LIMIT, legal_moves
from scopa.kernel.game.positions import move_buffer
from scopa.kernel.game.rng import Rng
from scopa.kernel.game.scoring import finish, margin
from scopa.kernel.game.state import State, captures_in, deal_round, dealer, play, start_shuffled
from scopa.kernel.game.variant import Variant, variant_of

_LAY = CARDS
_NONE = -1
_OWN_PLANES = 6  # Those that come before the seats' and the sides'.


class Episode(Struct):
    """One deal, and the actions taken so far towards its next move."""

    state: State
    rng: Rng
    card: int
    """The card picked from the hand, if any."""
    picked: int
    """The set of actions picked after it."""
    allowed: int
    """The set of actions that may come next."""
    length: int
    moves: Annotated[Array, int, CARDS]


Games: TypeAlias = Annotated[Array, Episode, ANY_SIZE]
Observations: TypeAlias = Annotated[Array, float32, ANY_SIZE, ANY_SIZE]
Masks: TypeAlias = Annotated[Array, int8, ANY_SIZE, ANY_SIZE]
Rewards: TypeAlias = Annotated[Array, float, ANY_SIZE, ANY_SIZE]
Flags: TypeAlias = Annotated[Array, bool, ANY_SIZE]


class Episodes:
    """The first axis of every array is the game. Those to be filled come full of zeros."""

    def __init__(self, rules: Rules, seating: Seating, size: int) -> None:
        self._variant, self._moves = variant_of(rules, seating), move_buffer(rules)
        self._games, self._pack = many(Episode, size), rules.pack
        groups = seating.players + seating.sides
        self.observation_size = (_OWN_PLANES + groups) * CARDS + 3 * groups + 1
        if rules.declarations:
            self.observation_size += seating.players * CARDS + RANKS + seating.sides

    def start(self, rng: random.Random) -> None:
        """Deal every game. Each gets its own stream, so that no other's play changes its decks."""
        for game in self._games:
            game.rng.position = rng.getrandbits(64)
        start_episodes(self._variant, self._games, self._moves)

    def act(self, actions: Array, rewards: Array, done: Array) -> int | None:
        """Take an action in each game; but if one is masked, take none and return its game."""
        refused = act(self._variant, self._games, self._moves, actions, rewards, done)
        return None if refused == _NONE else refused

    def observe(self, observations: Array, masks: Array, turns: Array) -> None:
        """Write what the seat to act knows, and may do."""
        observe_episodes(self._variant, self._games, observations, masks, turns)

    def allowed(self, game: int) -> list[int]:
        """Return the actions that may come next in one game."""
        return [action for action in range(_LAY + 1) if self._games[game].allowed >> action & 1]

    def history(self, game: int) -> tuple[Cards, list[Move]]:
        """Return one game's deck, top card first, and its moves so far."""
        episode = self._games[game]
        deck = tuple(ALL_CARDS[card] for card in reversed(episode.state.stock[: self._pack]))
        return deck, list(map(unpack_move, episode.moves[: episode.length]))


@entry
def start_episodes(variant: Variant, games: Games, moves: Ints) -> None:
    """Shuffle and deal every game."""
    for game in range(len(games)):
        _deal(variant, games[game])
        _offer_hand(variant, games[game], moves)


@entry
def act(
    variant: Variant, games: Games, moves: Ints, actions: Ints, rewards: Rewards, done: Flags
) -> int:
    """Take the actions, and deal again where a deal ends; or return a game that refuses its own."""
    for game in range(len(games)):
        if not (0 <= actions[game] <= _LAY and games[game].allowed >> actions[game] & 1):
            return game
    for game in range(len(games)):
        episode, state = games[game], games[game].state
        move = _pick(variant, episode, moves, actions[game])
        if move == _NONE:
            continue
        play(variant, state, move)
        episode.moves[episode.length] = move
        episode.length += 1
        if not state.unplayed:
            finish(variant, state)
            done[game] = True
            for seat in range(variant.players):
                lead = margin(variant, state.points, variant.side_of[seat])
                rewards[game, seat] += variant.sign * lead
            _deal(variant, episode)
        elif not state.plays_left:
            deal_round(variant, state)
        _offer_hand(variant, episode, moves)
    return _NONE


@entry
def observe_episodes(
    variant: Variant, games: Games, observations: Observations, masks: Masks, turns: Ints
) -> None:
    """Write each game's observation, its mask and the seat to act."""
    for game in range(len(games)):
        _observe(variant, games[game], observations[game])
        _plane(masks[game], 0, games[game].allowed)
        turns[game] = games[game].state.turn


@inlined
def _deal(variant: Variant, episode: Episode) -> None:
    start_shuffled(variant, episode.state, 0, episode.rng)
    episode.length = 0


@inner
def _offer_hand(variant: Variant, episode: Episode, moves: Array) -> None:
    """Allow each card that has a legal move."""
    state, captures = episode.state, captures_in(variant, episode.state)
    episode.card, episode.picked, episode.allowed = _NONE, 0, 0
    for place in range(legal_moves(captures, state.hands[state.turn], state.table, moves, 0, 1)):
        episode.allowed |= 1 << played(moves[place])


@inner
def _pick(variant: Variant, episode: Episode, moves: Array, action: int) -> int:
    """Note an action, and return the move if only one still fits."""
    if episode.card == _NONE:
        episode.card = action
    else:
        episode.picked |= 1 << action
    table, fitting, move, episode.allowed = episode.state.table, 0, _NONE, 0
    captures, picked = captures_in(variant, episode.state), episode.picked & EVERY_CARD
    for place in range(legal_moves(captures, 1 << episode.card, table, moves, 0, NO_LIMIT)):
        needed = taken(moves[place])
        if needed == picked or not (action == _LAY or picked & ~needed):
            fitting, move = fitting + 1, moves[place]
            episode.allowed |= needed ^ picked or 1 << _LAY
    return move if fitting == 1 else _NONE


@inner
def _observe(variant: Variant, episode: Episode, row: Array) -> None:
    """Lay out the numbers as `scopa.env.observation` does."""
    state, players, sides = episode.state, variant.players, variant.sides
    hand, capturing = state.hands[state.turn], 0
    for number in range(episode.length):
        move, later = episode.moves[number], (number + players - state.turn) % players
        row[(_OWN_PLANES + later) * CARDS + played(move)] = (number + 1) / CARDS
        capturing |= 1 << played(move) if taken(move) else 0
    _plane(row, 0, hand)
    _plane(row, 1, state.table)
    _plane(row, 2, state.unplayed & ~hand & ~state.shown)
    _plane(row, 3, 0 if episode.card == _NONE else 1 << episode.card)
    _plane(row, 4, episode.picked)
    _plane(row, 5, capturing)

    by_seat = (_OWN_PLANES + players + sides) * CARDS
    for later in range(players):
        seat = (state.turn + later) % players
        row[by_seat + later] = count(state.hands[seat]) / CARDS
        row[by_seat + players + later] = seat == state.turn
        row[by_seat + 2 * players + later] = seat == dealer(variant, state)
    by_side = by_seat + 3 * players
    for later in range(sides):
        side = (variant.side_of[state.turn] + later) % sides
        _plane(row, _OWN_PLANES + players + later, state.piles[side])
        row[by_side + later] = (state.points[side] - state.declared[side]) / CARDS
        row[by_side + sides + later] = side == state.last_capturer
    row[by_side + 3 * sides] = state.stock_size / CARDS  # After the match's score, which is 0.
    if variant.declarations:
        _observe_declarations(variant, state, row[by_side + 3 * sides + 1 :])


@inlined
def _observe_declarations(variant: Variant, state: State, row: Array) -> None:
    players, sides = variant.players, variant.sides
    for later in range(players):
        _plane(row, later, state.hands[(state.turn + later) % players] & state.shown)
    if state.wild:
        row[players * CARDS + state.wild - 1] = 1
    for later in range(sides):
        side = (variant.side_of[state.turn] + later) % sides
        row[players * CARDS + RANKS + later] = state.declared[side] / MOST_DECLARED


@inlined
def _plane(row: Array, plane: int, cards: int) -> None:
    while cards:
        row[plane * CARDS + lowest(cards)] = 1
        cards = but_lowest(cards)
