"""What the table that a move leaves offers the next player: facts to check by counting."""

from collections.abc import Iterator
from functools import cached_property
from math import comb

from scopa.coach.phrases import percent, playing, ranks_of
from scopa.engine.captures import FIFTEEN, captures
from scopa.engine.cards import Card, Cards, in_order, without
from scopa.engine.deal import is_sweep
from scopa.engine.messages import Message, message
from scopa.engine.moves import Move
from scopa.engine.scoring import prizes
from scopa.engine.view import View
from scopa.kernel import Hands

_WORTH_A_WARNING = 0.03
_MOST_RANKS_NAMED = 4
_DOUBT = 0.25  # The guesses take every player for a good one, so lean towards plain counting.
_TOLD_BY_PLAY = 0.1  # A player who counts would wonder at a chance that is further off.


class Replies:
    """`hands` are guesses of the next player's."""

    def __init__(self, view: View, move: Move, hands: Hands) -> None:
        self.view, self.move, self._hands = view, move, hands
        self.won: Cards = (move.card, *move.taken) if move.taken else ()
        self.table = in_order(without((*view.table, move.card), self.won))
        self.total = sum(map(view.rules.value, self.table))

    @cached_property
    def _captures(self) -> dict[Card, list[Cards]]:
        unseen, rules = self.view.unseen, self.view.rules
        by_rank = {card.rank: card for card in unseen}
        found = {rank: captures(card, self.table, rules) for rank, card in by_rank.items()}
        return {card: found[card.rank] for card in unseen if found[card.rank]}

    @cached_property
    def sweepers(self) -> Cards:
        """The unseen cards that would score a sweep."""
        view = self.view
        is_last = sum(view.hand_sizes) + view.stock == 2
        return tuple(
            card
            for card in self.takers(self.table)
            if is_sweep(Move(card, self.table), self.table, view.rules, is_last)
        )

    def takers(self, cards: Cards) -> Cards:
        """Return the unseen cards that could take all of `cards`; if none, anything."""
        wanted = set(cards)
        return tuple(c for c, takes in self._captures.items() if any(map(wanted.issubset, takes)))

    def chance(self, able: Cards) -> float:
        """Return the chance that the next player holds one of these unseen cards."""
        guessed = self._hands.chance_of(able)
        if guessed in (0, 1):  # The rules settle it.
            return guessed
        return guessed + _DOUBT * (self._by_counting(able) - guessed)

    def _by_counting(self, able: Cards) -> float:
        view, unseen = self.view, len(self.view.unseen)
        size = view.hand_sizes[(view.turn + 1) % view.seating.players] or view.rounds_left[0]
        return 1 - comb(unseen - len(able), size) / comb(unseen, size)

    def sweep_offered(self) -> tuple[Message, ...]:
        offer = message("why.offers.sweep", move=playing(self.move), total=self.total)
        return offer, *self.held(self.sweepers)

    def offered(self, cards: Cards) -> Message:
        move = playing(self.move)
        if not cards:
            return message("why.offers.any", move=move)
        if cards == (self.move.card,):
            return message("why.offers.laid", move=move)
        return message("why.offers.cards", move=move, cards=cards)

    def held(self, able: Cards) -> tuple[Message, ...]:
        """Say which unseen cards can do what was just said, and how likely one is to be held."""
        chance, counted, ranks = self.chance(able), self._by_counting(able), ranks_of(able)
        facts = {"count": len(able), "chance": percent(chance)}
        if len(ranks) > _MOST_RANKS_NAMED:
            words = message("why.held_many", unseen=len(self.view.unseen), **facts)
        else:
            words = message("why.held", ranks=ranks, **facts)
        if abs(chance - counted) < _TOLD_BY_PLAY:
            return (words,)
        return words, message("why.by_play", chance=percent(counted))

    def falls_to(self, chance: float) -> Message:
        return message("why.falls", move=playing(self.move), chance=percent(chance))

    def no_taker(self, cards: Cards) -> Message:
        """Say why `cards` have no `takers`."""
        move = playing(self.move)
        if won := tuple(card for card in cards if card in self.won):
            return message("why.safe.won", move=move, cards=won)
        if kept := without(cards, self.table):
            return message("why.safe.kept", move=move, card=kept[0])
        return message("why.safe.nobody", move=move)

    def no_sweep(self) -> Message:
        """Say why there are no `sweepers`."""
        rules, total, move = self.view.rules, self.total, playing(self.move)
        wanted = FIFTEEN - total if rules.capture == "fifteen" else total
        needed = [card for card in rules.cards if rules.value(card) == wanted]
        if len({card.rank for card in needed}) == 1 and not set(needed) & set(self.view.unseen):
            ranks = message(f"ranks.{needed[0].rank}")
            return message("why.safe.seen", move=move, total=total, ranks=ranks)
        if self.table:
            return message("why.safe.total", move=move, total=total)
        return message("why.safe.nobody", move=move)

    def risks(self) -> Iterator[tuple[Cards | None, Cards]]:
        """Yield each point left open to the next player, with the cards that could take it.

        None stands for a sweep.
        """
        if self.view.rules.misere:
            return
        single = [cards for cards in prizes(self.view.rules).values() if len(cards) == 1]
        for target, able in [(None, self.sweepers), *((p, self.takers(p)) for p in single)]:
            if able and self.chance(able) >= _WORTH_A_WARNING:
                yield target, able
