"""A deal as a tree of small actions, in which the cards are drawn only as they are dealt."""

from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from scopa.engine.cards import ALL_CARDS, Cards, in_order, without
from scopa.engine.deal import Deal
from scopa.engine.dealing import layout
from scopa.engine.errors import IllegalMoveError
from scopa.engine.moves import Move
from scopa.engine.rules import Rules
from scopa.engine.seating import Seating
from scopa.openspiel.chance import hand_chances, table_chances

DONE = len(ALL_CARDS)
"""Actions below this are cards, by `Card.order`. This one takes no card, or no more."""


class Position(NamedTuple):
    """It never changes, so that a clone costs nothing."""

    rules: Rules
    seating: Seating
    leader: int
    dealt: Cards = ()
    """The top of the deck."""
    deal: Deal | None = None
    """None before the first hands are full, and with empty hands until the next are."""
    closing: tuple[Deal, Move] | None = None
    """Between rounds, the last move and what it was played in."""
    moves: tuple[Move, ...] = ()
    """The legal moves that fit what has been picked."""
    picked: tuple[int, ...] = ()

    def __deepcopy__(self, memo: object) -> "Position":
        return self

    @property
    def is_dealing(self) -> bool:
        """Whether chance acts next."""
        return self.deal is None or self.closing is not None

    def chances(self) -> dict[int, float]:
        """Return the cards that may be dealt next, in order."""
        start, end = next(cut for cut in self._cuts() if len(self.dealt) < cut[1])
        begun, missing = self.dealt[start:], end - len(self.dealt)
        if end == layout(self.rules, self.seating.players).table:
            found = table_chances(self.rules, self.seating.players, begun, missing)
        else:
            later = (c for c in self.rules.cards if not begun or c.order > begun[-1].order)
            found = hand_chances(without(tuple(later), self.dealt), missing)
        return {card.order: chance for card, chance in found.items()}

    def actions(self) -> list[int]:
        """Return what the seat to play may pick next, in order."""
        return sorted({_spelt(move)[len(self.picked)] for move in self.moves})

    def after(self, action: int) -> "Position":
        """Deal a card, or pick one. A move is made as soon as no other fits."""
        if action not in (allowed := self.chances() if self.is_dealing else self.actions()):
            raise IllegalMoveError("env.masked", action=str(action), allowed=list(allowed))
        if self.is_dealing:
            return self._with_card(action)
        moves = tuple(move for move in self.moves if _spelt(move)[len(self.picked)] == action)
        if len(moves) > 1:
            return self._replace(moves=moves, picked=(*self.picked, action))
        assert self.deal
        before, deal = self.deal, self.deal.play(moves[0])
        if deal.rounds_left == before.rounds_left:
            return self._replace(deal=deal, moves=deal.moves, picked=())
        # The engine has dealt on from cards that only hold the stock's place.
        empty = ((),) * len(deal.hands)
        deal = before._replace(hands=empty, table=deal.table, turn=deal.turn, plays=deal.plays)
        return self._replace(deal=deal, closing=(before, moves[0]), moves=(), picked=())

    def next_towards(self, goal: Deal) -> int | None:
        """Return the next action on the way to a deal that follows from this one."""
        if self.is_dealing:
            start, end = next(cut for cut in self._cuts() if len(self.dealt) < cut[1])
            return in_order(goal.setup.deck[start:end])[len(self.dealt) - start].order
        assert self.deal
        if len(self.deal.plays) == len(goal.plays):
            return None
        return _spelt(goal.plays[len(self.deal.plays)].move)[len(self.picked)]

    def _cuts(self) -> Iterator[tuple[int, int]]:
        """Yield where in the deck the table and each hand lie."""
        table, rounds = layout(self.rules, self.seating.players)
        hands = (size for size in rounds for _ in range(self.seating.players))
        return pairwise(accumulate((0, table, *hands)))

    def _with_card(self, order: int) -> "Position":
        rules, players, dealt = self.rules, self.seating.players, (*self.dealt, ALL_CARDS[order])
        to_come = self.deal.rounds_left if self.deal else layout(rules, players).rounds
        if len(dealt) < rules.pack - players * sum(to_come[1:]):
            return self._replace(dealt=dealt)
        deck = dealt + without(rules.cards, dealt)
        if self.closing:
            before, move = self.closing
            deal = before._replace(setup=before.setup._replace(deck=deck)).play(move)
        else:
            deal = Deal.start(rules, self.seating, deck, self.leader)
        return self._replace(dealt=dealt, deal=deal, closing=None, moves=deal.moves)


def _spelt(move: Move) -> tuple[int, ...]:
    return move.card.order, *[card.order for card in move.taken], DONE
