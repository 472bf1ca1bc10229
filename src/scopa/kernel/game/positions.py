"""From the plain engine's views to the kernel's positions."""

from functools import lru_cache
from operator import add

from scopa.engine.dealing import layout
from scopa.engine.declarations import HAND_SIZE
from scopa.engine.errors import ScopaError
from scopa.engine.moves import Play
from scopa.engine.rules import Rules
from scopa.engine.sampling import undeclared
from scopa.engine.seating import Seating
from scopa.engine.view import View
from scopa.kernel.compiler.structs import (
    Array,
    int32,
    new,
    uint8,
    zeros,
)
from scopa.kernel.game.bits import pack_cards
from scopa.kernel.game.captures import most_moves, wild_ranks
from scopa.kernel.game.declarations import ANY_HAND
from scopa.kernel.game.rng import seeded
from scopa.kernel.game.rollouts import random_deals
from scopa.kernel.game.state import NOBODY, State
from scopa.kernel.game.variant import SEATS, variant_of


def this_round(view: View) -> tuple[Play, ...]:
    """Return the plays made since the hands were last dealt."""
    _check(view)
    return view.round_plays


def undeclared_plays(view: View) -> list[int]:
    """By seat, what it has played from a hand that declared nothing; otherwise `ANY_HAND`."""
    plays = [ANY_HAND] * SEATS
    for seat, cards in undeclared(view).items():
        if len(cards) + view.hand_sizes[seat] == HAND_SIZE:  # A typed position lists no plays.
            plays[seat] = pack_cards(cards)
    return plays


def set_position(state: State, view: View, undone: tuple[Play, ...] = ()) -> None:
    """Write what the seat to play knows, as it was before the last plays, `undone`.

    The other seats get only the cards that they show, or played in those.
    """
    _check(view)
    seating = view.seating
    table, piles = pack_cards(view.table), list(map(pack_cards, view.piles))
    unplayed = variant_of(view.rules, seating).pack & ~table & ~sum(piles)
    hands, points = list(map(pack_cards, view.shown)), list(map(add, view.sweeps, view.declared))
    hands[view.turn] = pack_cards(view.hand)
    for seat, move, sweep in reversed(undone):
        card, taken = 1 << move.card.order, pack_cards(move.taken)
        table ^= taken or card
        piles[seating.side(seat)] &= ~(card | taken)
        points[seating.side(seat)] -= sweep
        hands[seat] |= card
        unplayed |= card
    state.table, state.unplayed, state.leader = table, unplayed, view.leader
    state.turn = (view.turn - len(undone)) % seating.players
    # Replaying `undone` makes this right again; before that it hardly matters.
    state.last_capturer = NOBODY if view.last_capturer is None else view.last_capturer
    state.plays_left, state.stock_size = sum(view.hand_sizes) + len(undone), view.stock
    state.hands[: len(hands)] = hands
    state.piles[: len(piles)], state.points[: len(piles)] = piles, points
    state.shown = sum(hand for hand, shown in zip(hands, view.shown, strict=True) if shown)
    state.declared[: len(piles)] = view.declared
    state.wild = uint8(wild_ranks(view.rules).index(view.wild_rank))


def move_buffer(rules: Rules) -> Array:
    """Return room for any list of legal moves."""
    return zeros(int, most_moves(rules))


def random_points(rules: Rules, seating: Seating, deals: int, seed: int) -> Array:
    """Play deals at random, and return each one's points by side."""
    points = zeros(int32, deals, seating.sides)
    random_deals(variant_of(rules, seating), new(State), move_buffer(rules), seeded(seed), points)
    return points


@lru_cache(maxsize=256)
def deal_statistics(rules: Rules, seating: Seating) -> tuple[float, float]:
    """Measure a side's mean points a deal, and the variance of one side's lead over another."""
    deals = random_points(rules, seating, deals=1000, seed=0).tolist()
    leads = [points[0] - points[1] for points in deals]
    variance = sum(lead**2 for lead in leads) / len(deals) - (sum(leads) / len(deals)) ** 2
    return sum(map(sum, deals)) / (len(deals) * seating.sides), variance


def _check(view: View) -> None:
    """Refuse a made-up view that would send compiled code out of its arrays."""
    players, held = view.seating.players, sum(view.hand_sizes)
    rounds = layout(view.rules, players).rounds
    placed = [*view.hand, *view.table, *(card for pile in view.piles for card in pile)]
    others = [card for seat, hand in enumerate(view.shown) if seat != view.turn for card in hand]
    in_turn = [view.hand_sizes[(view.turn + later) % players] for later in range(players)]
    dealt = len(rounds) - len(view.rounds_left)
    if not (
        dealt > 0
        and rounds[dealt:] == view.rounds_left
        and in_turn == [(held - later + players - 1) // players for later in range(players)]
        and len(view.hand) == in_turn[0] <= rounds[dealt - 1]
        and len(placed) == view.rules.pack - view.stock - held + len(view.hand)
        and len({*placed, *others}) == len(placed) + len(others)
        and len(view.shown) == players
        and all(len(hand) in (0, view.hand_sizes[seat]) for seat, hand in enumerate(view.shown))
        and view.wild_rank in wild_ranks(view.rules)
    ):
        raise ScopaError("bot.impossible_view")
