"""Guessing the hidden cards: a whole deal that fits all that one seat has seen."""

import random
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations

from scopa.engine.captures import takers
from scopa.engine.cards import Card, Cards, in_order, without
from scopa.engine.deal import Deal
from scopa.engine.dealing import deck_from
from scopa.engine.declarations import HAND_SIZE, declare
from scopa.engine.errors import ScopaError
from scopa.engine.view import View

_MOST_DRAWS = 5000  # A real view needs a few; only a made-up one has no hands that fit.


def sample_deal(view: View, rng: random.Random, known: Mapping[int, Cards] | None = None) -> Deal:
    """Return one of the deals that look like `view`, each as likely as any other.

    `known` gives the hands of further seats, as when several people share a device.
    """
    hands, stock = _hidden_cards(view, rng, known or {})
    played = [play.move.card for play in view.plays]
    deck = deck_from(view.rules, view.seating, view.leader, view.opening, played, hands)
    deck = (*deck[: len(deck) - len(stock)], *stock)
    deal = Deal.start(view.rules, view.seating, deck, view.leader)
    for play in view.plays:
        deal = deal.play(play.move)
    return deal


def barred_cards(view: View) -> dict[int, set[Card]]:
    """By other seat, the cards that it cannot hold, since it laid a card when they could take."""
    barred: dict[int, set[Card]] = {}
    if view.rules.must_capture != "hand":
        return barred
    table = () if view.opening_sweeps else view.opening
    round_start, unseen = len(view.plays) - len(view.round_plays), view.unseen
    for number, (seat, (card, taken), _) in enumerate(view.plays):
        if not taken and number >= round_start and seat != view.seat:
            barred.setdefault(seat, set()).update(takers(unseen, table, view.rules_now))
        table = without(table, taken) if taken else in_order((*table, card))
    return barred


def undeclared(view: View) -> dict[int, Cards]:
    """By other seat whose hand could have been declared and was not: the cards played from it."""
    if not view.rules.declarations or view.round_size != HAND_SIZE:
        return {}
    return {
        seat: tuple(play.move.card for play in view.round_plays if play.seat == seat)
        for seat, size in enumerate(view.hand_sizes)
        if size and seat != view.seat and not view.shown[seat]
    }


def possible_hands(view: View, seat: int) -> Iterator[Cards]:
    """Yield each hand that another seat may hold, by what that seat alone has shown and played."""
    if view.shown[seat]:
        yield view.shown[seat]
        return
    barred, played = barred_cards(view).get(seat, set()), undeclared(view).get(seat)
    for hand in combinations(without(view.unseen, tuple(barred)), view.hand_sizes[seat]):
        if played is None or not declare(hand + played, view.rules):
            yield hand


def _hidden_cards(
    view: View, rng: random.Random, known: Mapping[int, Cards]
) -> tuple[dict[int, Cards], list[Card]]:
    """Return every seat's hand, and the stock."""
    known = {seat: cards for seat, cards in enumerate(view.shown) if cards} | dict(known)
    known |= {} if view.seat is None else {view.seat: view.hand}
    hidden = without(view.unseen, sum(known.values(), ()))
    barred = {seat: cards for seat, cards in barred_cards(view).items() if seat not in known}
    sizes, silent = [view.hand_sizes[seat] for seat in barred], undeclared(view)
    for _ in range(_MOST_DRAWS):
        *shares, rest = _share_out(hidden, sizes, list(barred.values()), rng)
        rng.shuffle(rest)
        hands = dict(zip(barred, map(tuple, shares), strict=True)) | known
        for seat, size in enumerate(view.hand_sizes):
            if seat not in hands:
                hands[seat] = tuple([rest.pop() for _ in range(size)])
        if not any(declare(hands[seat] + played, view.rules) for seat, played in silent.items()):
            return hands, rest
    raise ScopaError("bot.impossible_view")


def _share_out(
    cards: Cards, sizes: Sequence[int], barred: Sequence[set[Card]], rng: random.Random
) -> list[list[Card]]:
    """Fill hands of these sizes without their barred cards. The last share is what is left.

    Each card goes to a share in proportion to the ways of going on from there, so that no draw
    is wasted on a barred card, however little fits.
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
