"""What one move does, in facts that the player could check by counting."""

from functools import cached_property
from math import comb

from scopa.bots.greedy import card_worth
from scopa.coach.standing import standings
from scopa.engine.captures import captures
from scopa.engine.cards import DIAMONDS, SEVEN, Card, Cards, in_order, without
from scopa.engine.deal import is_sweep
from scopa.engine.moves import Move
from scopa.engine.points import Kind
from scopa.engine.scoring import prizes
from scopa.engine.view import View


class Effects:
    def __init__(self, view: View, move: Move) -> None:
        self.view, self.move, self.rules = view, move, view.rules
        self.side = view.seating.side(view.turn)
        self.won: Cards = (move.card, *move.taken) if move.taken else ()
        self.kept = without(view.hand, (move.card,))
        self.left = in_order(without(view.table + (move.card,), self.won))
        self.total = sum(map(view.rules.value, self.left))
        self.unseen = view.unseen
        self._worth = {card: card_worth(card, view.rules) for card in view.rules.cards}
        self._to_play = len(self.unseen) + len(self.kept)
        self.sweeps = is_sweep(move, view.table, view.rules, last_card=not self._to_play)
        if self.ends_the_deal and (move.taken or view.last_capturer == self.side):
            self.won += self.left

    @property
    def ends_the_deal(self) -> bool:
        return not self._to_play

    @cached_property
    def open_points(self) -> list[Kind]:
        """Those that were open before the move."""
        before = standings(self.view.piles, self.side, self.rules)
        return [kind for kind, standing in before.items() if standing.state == "open"]

    @cached_property
    def clinched(self) -> list[Kind]:
        """The points that the move puts beyond reach."""
        piles = list(self.view.piles)
        piles[self.side] += self.won
        after = standings(piles, self.side, self.rules)
        return [kind for kind in self.open_points if after[kind].state == "won"]

    @cached_property
    def replies(self) -> dict[Card, list[Cards]]:
        """The captures that each unseen card would have on the table that is left."""
        by_rank = {card.rank: card for card in self.unseen}
        found = {rank: captures(card, self.left, self.rules) for rank, card in by_rank.items()}
        return {card: found[card.rank] for card in self.unseen if found[card.rank]}

    @cached_property
    def sweepers(self) -> list[Card]:
        """The unseen cards with which the next player would score a sweep."""
        last = self._to_play == 1
        return [
            card
            for card, takes in self.replies.items()
            if is_sweep(Move(card, max(takes, key=len)), self.left, self.rules, last)
        ]

    def takers(self, prize: Card) -> list[Card]:
        """Return the unseen cards that could take `prize` from the table that is left."""
        return [c for c, takes in self.replies.items() if any(prize in taken for taken in takes)]

    def chance(self, cards: int) -> float:
        """Return the chance that the next player holds one of so many unseen cards."""
        view, pool = self.view, len(self.unseen)
        if not cards:
            return 0.0
        held = view.hand_sizes[(view.turn + 1) % view.seating.players] or view.rounds_left[0]
        return 1 - comb(pool - cards, held) / comb(pool, held)

    @property
    def prizes(self) -> list[Card]:
        """The cards that are a point by themselves."""
        return [cards[0] for cards in prizes(self.rules).values() if len(cards) == 1]

    @property
    def coins(self) -> Cards:
        return tuple(card for card in self.won if card.suit == DIAMONDS)

    @property
    def top_rank(self) -> str:
        """The rank that counts most in the primiera."""
        return (self.rules.primiera_ranks or SEVEN)[0]

    @cached_property
    def next_take(self) -> Move | None:
        """The richest capture that the cards still in hand have on the table that is left."""
        takes = [Move(c, taken) for c in self.kept for taken in captures(c, self.left, self.rules)]
        return max(takes, key=lambda move: self.worth((move.card, *move.taken)), default=None)

    @cached_property
    def exposure(self) -> float:
        """Roughly what the next player can expect to take, in points."""
        by_rank = {card.rank: takes for card, takes in self.replies.items()}
        richest = {rank: max(map(self.worth, takes)) for rank, takes in by_rank.items()}
        hauls = [self._worth[card] + richest[card.rank] for card in self.replies]
        hauls.sort(reverse=True)
        return sum(haul * (self.chance(n + 1) - self.chance(n)) for n, haul in enumerate(hauls))

    def worth(self, cards: Cards) -> float:
        return sum(map(self._worth.__getitem__, cards))
