"""Guessing the hidden cards: a whole deal that fits all that one seat has seen."""

import random
from collections.abc import Sequence
from functools import cache

from scopa.engine.captures import first_capture
from scopa.engine.cards import Card, Cards, in_order, without
from scopa.engine.deal import Deal
from scopa.engine.dealing import layout
from scopa.engine.errors import ScopaError
from scopa.engine.view import View


def sample_deal(view: View, rng: random.Random) -> Deal:
    """Return one of the deals that look like `view`, each as likely as any other."""
    players = view.seating.players
    hands, stock = _hidden_cards(view, rng)
    in_turn = [(view.leader + later) % players for later in range(players)]
    cards_of = {
        seat: iter([*(play.move.card for play in view.plays if play.seat == seat), *hands[seat]])
        for seat in in_turn
    }
    deck = list(view.opening)
    for size in _rounds_dealt(view):
        deck += [
            card for seat in in_turn for _, card in zip(range(size), cards_of[seat], strict=False)
        ]
    deal = Deal.start(view.rules, view.seating, (*deck, *stock), view.leader)
    for play in view.plays:
        deal = deal.play(play.move)
    return deal


def _rounds_dealt(view: View) -> tuple[int, ...]:
    rounds = layout(view.rules, view.seating.players).rounds
    return rounds[: len(rounds) - len(view.rounds_left)]


def _hidden_cards(view: View, rng: random.Random) -> tuple[list[list[Card]], list[Card]]:
    """Return every seat's hand, and the stock."""
    barred = _barred_cards(view)
    sizes = [view.hand_sizes[seat] for seat in barred]
    *shares, rest = _share_out(view.unseen, sizes, list(barred.values()), rng)
    rng.shuffle(rest)
    known = dict(zip(barred, shares, strict=True)) | {view.seat: list(view.hand)}
    hands = [
        known[seat] if seat in known else [rest.pop() for _ in range(size)]
        for seat, size in enumerate(view.hand_sizes)
    ]
    return hands, rest


def _barred_cards(view: View) -> dict[int, set[Card]]:
    """By other seat, the cards that it cannot hold, since it laid a card when they could take."""
    barred: dict[int, set[Card]] = {}
    if view.rules.must_capture != "hand":
        return barred
    table = () if view.opening_sweeps else view.opening
    round_start, unseen = sum(_rounds_dealt(view)[:-1]) * view.seating.players, view.unseen
    for number, (seat, (card, taken), _) in enumerate(view.plays):
        if not taken and number >= round_start and seat != view.seat:
            takers = (other for other in unseen if first_capture(other, table, view.rules))
            barred.setdefault(seat, set()).update(takers)
        table = without(table, taken) if taken else in_order((*table, card))
    return barred


def _share_out(
    cards: Cards, sizes: Sequence[int], barred: Sequence[set[Card]], rng: random.Random
) -> list[list[Card]]:
    """Fill hands of these sizes without their barred cards. The last share is what is left.

    Each card goes to a share in proportion to the ways of going on from there, so that no draw
    is ever thrown away, however little fits.
    """
    barred = [*barred, set()]

    def places(room: tuple[int, ...]) -> dict[int, tuple[int, ...]]:
        card = cards[-sum(room)]
        return {
            share: (*room[:share], left - 1, *room[share + 1 :])
            for share, left in enumerate(room)
            if left and card not in barred[share]
        }

    @cache
    def ways(room: tuple[int, ...]) -> int:
        return sum(map(ways, places(room).values())) if any(room) else 1

    room = (*sizes, len(cards) - sum(sizes))
    if room[-1] < 0 or not ways(room):
        raise ScopaError("bot.impossible_view")
    shares: list[list[Card]] = [[] for _ in room]
    for card in cards:
        onward = places(room)
        (share,) = rng.choices(list(onward), list(map(ways, onward.values())))
        shares[share].append(card)
        room = onward[share]
    return shares
