"""One deal, from the opening table to the last card."""

from functools import lru_cache
from typing import NamedTuple

from scopa.engine.captures import FIFTEEN, ace_takes_all
from scopa.engine.cards import Card, Cards, in_order, without
from scopa.engine.dealing import layout
from scopa.engine.errors import IllegalMoveError
from scopa.engine.moves import Move, Play, legal_moves
from scopa.engine.referee import check_move
from scopa.engine.rules import Rules
from scopa.engine.scoring import DealResult, score_piles
from scopa.engine.seating import Seating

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
        if not self.rules.opening_fifteen:
            return 0
        return {FIFTEEN: 1, 2 * FIFTEEN: 2}.get(sum(map(self.rules.value, self.opening)), 0)


class Deal(NamedTuple):
    """The whole truth about a deal, hidden cards included. Players get a `View` instead."""

    setup: Setup
    rounds_left: tuple[int, ...]
    """The hand size of each round still to be dealt."""
    hands: tuple[Cards, ...]
    table: Cards
    turn: int
    plays: tuple[Play, ...]

    @classmethod
    def start(cls, rules: Rules, seating: Seating, deck: Cards, leader: int = 0) -> "Deal":
        """Deal `deck` as it is."""
        setup = Setup(rules, seating, leader, deck)
        table = () if setup.opening_sweeps else setup.opening
        rounds = layout(rules, seating.players).rounds
        hands = _next_hands(setup, rounds)
        return cls(setup, rounds[1:], tuple(hands), table, leader, ())

    @property
    def is_over(self) -> bool:
        """Whether the last card has been played."""
        return not self.hands[self.turn]

    @property
    def moves(self) -> tuple[Move, ...]:
        """The legal moves of the seat to play; none once the deal is over."""
        return legal_moves(self.hands[self.turn], self.table, self.setup.rules)

    def play(self, move: Move | str) -> "Deal":
        """Return the deal after `move`, or raise why it cannot be played."""
        if self.is_over:
            raise IllegalMoveError("move.deal_over")
        setup, seat, rounds_left = self.setup, self.turn, self.rounds_left
        hands = list(self.hands)
        card, taken = move = check_move(move, hands[seat], self.table, setup.rules)

        hands[seat] = without(hands[seat], (card,))
        table = without(self.table, taken) if taken else in_order((*self.table, card))
        turn = (seat + 1) % len(hands)
        round_over = not hands[turn]
        sweep = is_sweep(move, self.table, setup.rules, last_card=round_over and not rounds_left)
        if round_over and rounds_left:
            hands, rounds_left = _next_hands(setup, rounds_left), rounds_left[1:]
        plays = (*self.plays, _shared_play(seat, move, sweep))
        return Deal(setup, rounds_left, tuple(hands), table, turn, plays)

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
        return score_piles(piles, sweeps, self.setup.rules, self.table, last)


class Takings(NamedTuple):
    """Piles and sweeps by side, and the side that captured last."""

    piles: tuple[Cards, ...]
    sweeps: tuple[int, ...]
    last_capturer: int | None


def is_sweep(move: Move, table: Cards, rules: Rules, last_card: bool) -> bool:
    """Tell whether `move` scores a sweep. `last_card` means the very last of the deal."""
    if not move.taken or len(move.taken) < len(table) or (last_card and not rules.last_sweep):
        return False
    return not (rules.ace_takes_all == "no-sweep" and ace_takes_all(move.card, table, rules))


def _next_hands(setup: Setup, rounds_left: tuple[int, ...]) -> list[Cards]:
    players, size, deck = setup.seating.players, rounds_left[0], setup.deck
    top = len(deck) - players * sum(rounds_left)
    hands: list[Cards] = [()] * players
    for served in range(players):
        hands[(setup.leader + served) % players] = in_order(deck[top : top + size])
        top += size
    return hands
