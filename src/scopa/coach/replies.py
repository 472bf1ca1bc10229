"""What the table that a move leaves offers the next player: facts to check by counting."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from math import comb

from scopa.coach.explanation import Risk
from scopa.engine.captures import captures
from scopa.engine.cards import Card, Cards, in_order, without
from scopa.engine.deal import is_sweep
from scopa.engine.moves import Move
from scopa.engine.sampling import barred_cards
from scopa.engine.scoring import prizes
from scopa.engine.view import View


def still_out(view: View) -> Cards:
    """Return the cards that others hold or may yet be dealt, face up or not."""
    shown = (card for seat, hand in enumerate(view.shown) if seat != view.turn for card in hand)
    return in_order((*view.unseen, *shown))


class Replies:
    """One move, and the captures that the cards still out could answer it with."""

    def __init__(self, view: View, move: Move) -> None:
        self.view, self.move, self.rules = view, move, view.rules_now
        self.won: Cards = (move.card, *move.taken) if move.taken else ()
        self.table = in_order(without((*view.table, move.card), self.won))
        self.total = sum(map(self.rules.value, self.table))
        self._plays_left = sum(view.hand_sizes) + view.stock
        self.is_sweep = is_sweep(move, view.table, self.rules, self._plays_left == 1)
        self._next = (view.turn + 1) % view.seating.players
        self.open_hand = view.shown[self._next]
        """The next player's, if it lies face up."""

    @cached_property
    def _by_rank(self) -> dict[str, list[Cards]]:
        one_of_each = {self.rules.rank(card): card for card in self.rules.cards}
        return {rank: captures(card, self.table, self.rules) for rank, card in one_of_each.items()}

    @cached_property
    def captures(self) -> dict[Card, list[Cards]]:
        """By card still out that can take anything, what it may take."""
        takes = {card: self._by_rank[self.rules.rank(card)] for card in still_out(self.view)}
        return {card: each for card, each in takes.items() if each}

    @cached_property
    def sweepers(self) -> Cards:
        """The cards still out that would score a sweep."""
        return tuple(filter(self.would_score_sweep, self.takers(self.table)))

    def would_score_sweep(self, card: Card) -> bool:
        """Tell whether taking the whole table with `card` would count as a sweep."""
        return is_sweep(Move(card, self.table), self.table, self.rules, self._plays_left == 2)

    def takers(self, cards: Cards = ()) -> Cards:
        """Return the cards still out that could take all of `cards`; if none, anything."""
        ranks = self.ranks_taking(cards)
        return tuple(card for card in self.captures if self.rules.rank(card) in ranks)

    def ranks_taking(self, cards: Cards) -> list[str]:
        """Return the ranks that could take all of `cards`, whether or not any is still out."""
        wanted = set(cards)
        return [rank for rank, takes in self._by_rank.items() if any(map(wanted.issubset, takes))]

    def ranks(self, cards: Iterable[Card]) -> tuple[str, ...]:
        """Return the ranks that cards play as."""
        return tuple(dict.fromkeys(map(self.rules.rank, cards)))

    @cached_property
    def barred(self) -> set[Card]:
        """The cards that the next player cannot hold, since it laid one when these could take."""
        is_same_hand = self.view.hand_sizes[self._next] > 0
        return barred_cards(self.view).get(self._next, set()) if is_same_hand else set()

    @cached_property
    def possible(self) -> set[Card]:
        """The cards that the next player may hold."""
        return set(self.open_hand) or set(self.view.unseen) - self.barred

    def by_counting(self, able: Cards) -> float:
        """Return the chance that the next hand holds one of `able`, taking no note of its play."""
        return self._chance(able, set(self.open_hand or self.view.unseen))

    def danger(self, able: Iterable[Card]) -> float:
        """Like `by_counting`, among the cards that are `possible`."""
        return self._chance(able, self.possible)

    def _chance(self, able: Iterable[Card], among: set[Card]) -> float:
        if not (count := len(among.intersection(able))):
            return 0.0
        size = self.view.hand_sizes[self._next] or self.view.rounds_left[0]
        return 1 - comb(len(among) - count, size) / comb(len(among), size)

    def risk(self, cards: Cards, able: Cards) -> Risk:
        is_swept = cards == self.table and set(able) <= set(self.sweepers)
        return Risk(self.move, cards, self.ranks(able), is_swept)

    def points_at_risk(self) -> Iterator[tuple[Cards, Cards]]:
        """Yield a sweep or a card that is a point, if it is left open, and what could take it."""
        if self.rules.misere:
            return
        if self.sweepers:
            yield self.table, self.sweepers
        for cards in prizes(self.view.rules).values():
            if len(cards) == 1 and (able := self.takers(cards)):
                yield cards, able
