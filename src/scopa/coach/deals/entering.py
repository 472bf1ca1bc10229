"""A deal that was played with real cards, entered move by move. The moves settle every hand.

Seat 0 leads. What the wild seven was declared as shows only once its hand has been played, so each
rank that it may have is followed as a reading of its own, until the cards rule it out.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from scopa.coach.deals.position import moments
from scopa.engine.captures import first_capture, takers
from scopa.engine.cards import WILD_SEVEN, Card, Cards, in_order, refuse_repeats, without
from scopa.engine.deal import opening_sweeps
from scopa.engine.dealing import deck_from, layout
from scopa.engine.declarations import HAND_SIZE, declare
from scopa.engine.errors import IllegalMoveError, ScopaError
from scopa.engine.match import Match
from scopa.engine.messages import Message
from scopa.engine.moves import Move, legal_moves
from scopa.engine.referee import check_move
from scopa.engine.rules import Rules
from scopa.engine.seating import Seating


class Offer(NamedTuple):
    """What a card that has not been seen may do now."""

    moves: list[Move]
    why_not: Message | None = None
    """If it has no move. Where its parameters have a `number`, that is the move to blame."""


class _Lay(NamedTuple):
    number: int
    """From 1."""
    seat: int
    card: Card
    table: Cards
    """As it stood before."""


class Entry:
    """The moves so far. Building it refuses any that cannot have been played."""

    def __init__(
        self, rules: Rules, seating: Seating, opening: Cards, moves: Sequence[Move] = ()
    ) -> None:
        if len(opening) != (size := layout(rules, seating.players).table):
            raise ScopaError("entering.opening", count=size)
        refuse_repeats(opening)
        self.rules, self.seating, self.opening = rules, seating, in_order(opening)
        self.moves: list[Move] = []
        self.table = () if opening_sweeps(opening, rules) else self.opening
        self.unplayed = without(rules.cards, opening)
        self._moments = moments(rules, seating.players)
        self._lays: list[_Lay] = []
        """This round's, where laying a card says that the hand could take nothing."""
        is_wild = rules.wild_seven and rules.declarations and WILD_SEVEN in self.unplayed
        self._readings = [None, *dict.fromkeys(card.rank for card in rules.cards if is_wild)]
        for move in moves:
            self._play(move)

    @property
    def turn(self) -> int:
        return len(self.moves) % self.seating.players

    @property
    def is_over(self) -> bool:
        return not self.unplayed

    def offers(self) -> dict[Card, Offer]:
        return {card: self._offer(card) for card in self.unplayed}

    def match(self) -> Match:
        """Return a match whose first deal is this one, once it is over."""
        played = [move.card for move in self.moves]
        deck = deck_from(self.rules, self.seating, 0, self.opening, played)
        match = Match.start(self.rules, self.seating.players, self.seating.teams, 0, [deck])
        for move in self.moves:
            match = match.play(move)
        return match

    def _offer(self, card: Card) -> Offer:
        moves: dict[Move, None] = {}
        refusals = []
        for wild_rank in self._readings:
            legal = legal_moves((card,), self.table, self.rules.with_wild(wild_rank))
            try:
                # Only a player who must take is bound by laying, and then it is the only move.
                self._check_hands(legal[0], wild_rank)
                moves |= dict.fromkeys(legal)
            except IllegalMoveError as refusal:
                refusals.append(refusal.message)
        return Offer(list(moves), None if moves else refusals[0])

    def _play(self, move: Move) -> None:
        if move.card not in self.unplayed:
            raise IllegalMoveError("entering.seen", card=move.card)
        fitting, refusals = [], []
        for wild_rank in self._readings:
            try:
                check_move(move, (move.card,), self.table, self.rules.with_wild(wild_rank))
                self._check_hands(move, wild_rank)
                fitting.append(wild_rank)
            except IllegalMoveError as refusal:
                refusals.append(refusal)
        if not fitting:
            raise refusals[0]
        self._readings, self._lays = fitting, self._lays_after(move)
        self.moves.append(move)
        self.unplayed = without(self.unplayed, (move.card,))
        self.table = (
            without(self.table, move.taken) if move.taken else in_order((*self.table, move.card))
        )
        if self._round_start() == len(self.moves):
            self._lays = []

    def _round_start(self) -> int:
        """Return how many moves came before the round that the next one is in."""
        if self.is_over:
            return len(self.moves)
        moment = self._moments[len(self.moves)]
        return moment.plays - (moment.round_size * self.seating.players - sum(moment.hand_sizes))

    def _lays_after(self, move: Move) -> list[_Lay]:
        if move.taken or self.rules.must_capture != "hand":
            return self._lays
        return [*self._lays, _Lay(len(self.moves) + 1, self.turn, move.card, self.table)]

    def _check_hands(self, move: Move, wild_rank: str | None) -> None:
        """Raise unless some hands give all the moves so far, and then this one."""
        rules = self.rules.with_wild(wild_rank)
        for lay in self._lays:
            if lay.seat == self.turn and (taken := first_capture(move.card, lay.table, rules)):
                facts = {"number": lay.number, "laid": lay.card, "cards": taken}
                raise IllegalMoveError("entering.proves", card=move.card, **facts)
        left = without(self.unplayed, (move.card,))
        self._check_room(self._lays_after(move), left, rules)
        if wild_rank not in self._wild_ranks(move.card, left):
            played = [each.card for each in self.moves] + [move.card]
            number = played.index(WILD_SEVEN) + 1
            raise IllegalMoveError("entering.wild", card=move.card, wild=WILD_SEVEN, number=number)

    def _check_room(self, lays: list[_Lay], left: Cards, rules: Rules) -> None:
        """Hall's condition: any group of seats that laid needs enough cards that it may hold."""
        sizes, players = self._moments[len(self.moves)].hand_sizes, self.seating.players
        allowed: dict[int, set[Card]] = {}
        for lay in lays:
            allowed.setdefault(lay.seat, set(left)).difference_update(
                takers(left, lay.table, rules)
            )
        for size in range(1, len(allowed) + 1):
            for seats in combinations(allowed, size):
                held = sum(sizes[(s - self.turn) % players] - (s == self.turn) for s in seats)
                if held > len(set().union(*map(allowed.__getitem__, seats))):
                    lay = next(
                        each
                        for each in reversed(lays)
                        if each.seat in seats and takers(left, each.table, rules)
                    )
                    if lay.number > len(self.moves):
                        raise IllegalMoveError("entering.must_take", card=lay.card)
                    raise IllegalMoveError("entering.no_room", number=lay.number, laid=lay.card)

    def _wild_ranks(self, card: Card, left: Cards) -> Iterator[str | None]:
        """Yield what the wild seven's hand may have declared, if that hand is being played."""
        start, players = self._round_start(), self.seating.players
        played = [*(move.card for move in self.moves[start:]), card]
        if WILD_SEVEN not in played or not self.rules.declarations:
            yield from self._readings
        elif self._moments[start].round_size != HAND_SIZE:
            yield None
        else:
            hand = tuple(played[played.index(WILD_SEVEN) % players :: players])
            for rest in combinations(left, HAND_SIZE - len(hand)):
                declared = declare(hand + rest, self.rules)
                yield declared.wild_rank if declared else None
