"""The points of a finished deal."""

from scopa.engine.scoring import ENOUGH_COINS, SHORTEST_NAPOLA
from scopa.kernel.bits import (
    CARDS,
    COINS,
    KING_OF_COINS,
    NIBBLE,
    SEVEN,
    SEVEN_OF_COINS,
    SUITS,
    count,
    lowest,
    suits_of,
)
from scopa.kernel.game import Game
from scopa.kernel.jit import inlined, inner
from scopa.kernel.state import NOBODY, State
from scopa.kernel.structs import Array

_NO_LEADER = (0, NOBODY)


@inner
def finish(game: Game, state: State) -> None:
    """Hand out the leftovers, and add each side's points to its sweeps. Call it once."""
    if state.last_capturer != NOBODY:
        state.piles[state.last_capturer] |= state.table
        state.table = 0
    cards = coins = primiera = _NO_LEADER
    for side in range(game.sides):
        pile = state.piles[side]
        points = int(pile & SEVEN_OF_COINS != 0)
        cards = _challenge(cards, count(pile), side)
        primiera = _challenge(primiera, _primiera(game, pile), side)
        if game.four_coins:
            points += count(pile & COINS) >= ENOUGH_COINS
        else:
            coins = _challenge(coins, count(pile & COINS), side)
        if game.re_bello:
            points += pile & KING_OF_COINS != 0
        if game.napola:
            run = lowest(~pile & COINS | 1 << CARDS) // SUITS  # Up to the first missing coin.
            points += run if run >= SHORTEST_NAPOLA else 0
        state.points[side] += points
    for _, side in (cards, coins, primiera):
        if side != NOBODY:
            state.points[side] += 1


@inlined
def margin(game: Game, points: Array, side: int) -> float:
    """Return a side's points less the mean of the other sides'."""
    total = 0.0
    for other in range(game.sides):
        total += points[other]
    return float(points[side] - (total - points[side]) / (game.sides - 1))


@inlined
def _challenge(leader: tuple[int, int], strength: int, side: int) -> tuple[int, int]:
    """Return the best strength so far and who has it alone."""
    if strength > leader[0]:
        return strength, side
    return leader[0], NOBODY if strength == leader[0] else leader[1]


@inlined
def _primiera(game: Game, pile: int) -> int:
    """Rank a pile; 0 cannot win. By count, each rank is one digit of a number in base 8."""
    strength = higher = 0
    for place in range(game.primiera_length):
        rank = game.primiera_ranks[place]
        suits = suits_of(pile, rank)
        if game.by_points:
            strength += count(suits & ~higher) * game.primiera_points[place]
        else:
            cancelled = higher if game.higher_cancels else 0
            if game.seven_cancels and rank != SEVEN:
                cancelled = suits_of(pile, SEVEN)
            strength = strength * 8 + count(suits & ~cancelled)
        higher |= suits
    return 0 if game.by_points and game.all_suits and higher != NIBBLE else strength
