"""One deal, from the opening table to the last card."""

from functools import lru_cache
from typing import NamedTuple

from scopa.engine.captures import FIFTEEN, ace_takes_all
from scopa.engine.cards import WILD_SEVEN, Card, Cards, in_order, without
from scopa.engine.dealing import layout
from scopa.engine.declarations import Declaration, declare
from scopa.engine.errors import IllegalMoveError
from scopa.engine.moves import Move, Play, legal_moves
from scopa.engine.referee import check_move
from scopa.engine.rules import Rules
from scopa.engine.scoring import DealResult, score_piles
from scopa.engine.seating import Seating

WILD_VALUES = range(1, 11)
"""What the wild seven may count for on the opening table."""

# The same few thousand plays recur, and sharing them halves the memory of a long history.
_shared_play = lru_cache(16_384, typed=True)(Play)


class Setup(NamedTuple):
    """What is settled before the first card is played."""

    rules: Rules
    seating: Seating
    leader: int
    deck: Cards

    @property
    def dealer(self) -> int:
        """The seat just before the leader."""
        return (self.leader - 1) % self.seating.players

    @property
    def opening(self) -> Cards:
        """The cards first turned up on the table."""
        return in_order(self.deck[: layout(self.rules, self.seating.players).table])

    @property
    def opening_sweeps(self) -> int:
        """The sweeps that the dealer scores by taking an opening table of 15 or 30."""
        return opening_sweeps(self.opening, self.rules)


class Deal(NamedTuple):
    """The whole truth about a deal, hidden cards included. Players get a `View` instead."""

    setup: Setup
    rounds_left: tuple[int, ...]
    """The hand size of each round still to be dealt."""
    hands: tuple[Cards, ...]
    table: Cards
    turn: int
    plays: tuple[Play, ...]
    declarations: tuple[Declaration, ...] = ()
    wild_rank: str | None = None
    """The rank that the wild seven was declared as."""

    @classmethod
    def start(cls, rules: Rules, seating: Seating, deck: Cards, leader: int = 0) -> "Deal":
        """Deal `deck` as it is."""
        setup = Setup(rules, seating, leader, deck)
        table = () if setup.opening_sweeps else setup.opening
        rounds = layout(rules, seating.players).rounds
        return cls(setup, rounds, (), table, leader, ())._with_new_hands()

    @property
    def is_over(self) -> bool:
        """Whether the last card has been played."""
        return not self.hands[self.turn]

    @property
    def rules_now(self) -> Rules:
        """The rules that moves follow: the match's, with the wild seven as it was declared."""
        return self.setup.rules.with_wild(self.wild_rank)

    @property
    def shown(self) -> tuple[Cards, ...]:
        """By seat, the cards that lie face up in its hand."""
        declared = {card for each in self.declarations for card in each.cards}
        return tuple([hand if hand and hand[0] in declared else () for hand in self.hands])

    @property
    def declared(self) -> tuple[int, ...]:
        """By side, its points from declared hands."""
        seating = self.setup.seating
        points = [0] * seating.sides
        for each in self.declarations:
            points[seating.side(each.seat)] += each.points
        return tuple(points)

    @property
    def moves(self) -> tuple[Move, ...]:
        """The legal moves of the seat to play; none once the deal is over."""
        return legal_moves(self.hands[self.turn], self.table, self.rules_now)

    def play(self, move: Move | str) -> "Deal":
        """Return the deal after `move`, or raise why it cannot be played."""
        setup, rounds_left, hands, table, seat, plays, declarations, wild_rank = self
        if not (hand := hands[seat]):
            raise IllegalMoveError("move.deal_over")
        rules = setup.rules.with_wild(wild_rank)
        card, taken = move = check_move(move, hand, table, rules)

        place, turn = hand.index(card), (seat + 1) % len(hands)
        hands = (*hands[:seat], hand[:place] + hand[place + 1 :], *hands[seat + 1 :])
        round_over = not hands[turn]
        sweep = is_sweep(move, table, rules, round_over and not rounds_left)
        table = without(table, taken) if taken else in_order((*table, card))
        plays = (*plays, _shared_play(seat, move, sweep))
        deal = Deal(setup, rounds_left, hands, table, turn, plays, declarations, wild_rank)
        return deal._with_new_hands() if round_over and rounds_left else deal

    def positions(self) -> list["Deal"]:
        """Replay the deal: how it stood before each play, and then how it stands now."""
        rules, seating, leader, deck = self.setup
        positions = [Deal.start(rules, seating, deck, leader)]
        for play in self.plays:
            positions.append(positions[-1].play(play.move))
        return positions

    def takings(self) -> "Takings":
        """Gather what each side has captured so far."""
        seating = self.setup.seating
        sides = seating.sides
        piles: list[list[Card]] = [[] for _ in range(sides)]
        sweeps = [0] * sides
        last = None
        if opening_sweeps := self.setup.opening_sweeps:
            last = seating.side(self.setup.dealer)
            piles[last] += self.setup.opening
            sweeps[last] = opening_sweeps
        for play in self.plays:
            if taken := play.move.taken:
                last = seating.side(play.seat)
                piles[last] += (*taken, play.move.card)
                sweeps[last] += play.sweep
        return Takings(tuple(map(in_order, piles)), tuple(sweeps), last)

    def result(self) -> DealResult:
        """Score a finished deal. The side that captured last gets what is left on the table."""
        piles, sweeps, last = self.takings()
        piles = tuple(
            pile + self.table if side == last else pile for side, pile in enumerate(piles)
        )
        return score_piles(piles, sweeps, self.setup.rules, self.table, last, self.declared)

    def _with_new_hands(self) -> "Deal":
        """Deal the next round, the leader first, and declare what the hands hold."""
        setup, rounds_left, _, table, turn, plays, declarations, wild_rank = self
        players, size, deck = setup.seating.players, rounds_left[0], setup.deck
        top = len(deck) - players * sum(rounds_left)
        hands: list[Cards] = [()] * players
        for served in range(players):
            seat = (setup.leader + served) % players
            hands[seat] = hand = in_order(deck[top : top + size])
            top += size
            if declared := declare(hand, setup.rules):
                declarations += (Declaration(seat, hand, *declared, len(plays)),)
                wild_rank = wild_rank or declared.wild_rank
        rounds_left = rounds_left[1:]
        return Deal(setup, rounds_left, tuple(hands), table, turn, plays, declarations, wild_rank)


class Takings(NamedTuple):
    """Piles and sweeps by side, and the side that captured last."""

    piles: tuple[Cards, ...]
    sweeps: tuple[int, ...]
    last_capturer: int | None


def opening_sweeps(table: Cards, rules: Rules) -> int:
    """Return the sweeps that the dealer scores by taking an opening table of 15 or 30."""
    if not rules.opening_fifteen:
        return 0
    plain = without(table, (WILD_SEVEN,)) if rules.wild_seven else table
    total, wild_values = sum(map(rules.value, plain)), (0,) if plain == table else WILD_VALUES
    return next((sweeps for sweeps in (1, 2) if sweeps * FIFTEEN - total in wild_values), 0)


def is_sweep(move: Move, table: Cards, rules: Rules, last_card: bool) -> bool:
    """Tell whether `move` scores a sweep. `last_card` means the very last of the deal."""
    if not move.taken or len(move.taken) < len(table) or (last_card and not rules.last_sweep):
        return False
    return not (rules.ace_takes_all == "no-sweep" and ace_takes_all(move.card, table, rules))
