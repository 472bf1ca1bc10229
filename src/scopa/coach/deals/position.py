"""A position as someone types it: their hand, the table, and whatever else they know."""

from dataclasses import dataclass
from typing import NamedTuple

from scopa.engine.cards import Cards, without
from scopa.engine.dealing import layout
from scopa.engine.rules import Rules
from scopa.engine.seating import Seating


@dataclass(frozen=True, kw_only=True)
class Position:
    """The asker is seat 0 and side 0, and is to play. Cards are kept in order."""

    rules: Rules
    seating: Seating
    hand: Cards
    table: Cards
    piles: tuple[Cards, ...]
    """By side, the cards that it is known to have taken."""
    whole_piles: bool
    """Whether those are all. If not, a card that is not listed may be in a pile too."""
    sweeps: tuple[int, ...]
    declared: tuple[int, ...]
    score: tuple[int, ...]
    shown: tuple[Cards, ...]
    """By seat, the cards that lie face up in its hand."""
    last_capturer: int | None = None
    stock: int | None = None
    """How many cards are still to be dealt. This and `last_capturer` are None if not known."""
    wild_rank: str | None = None

    @property
    def listed(self) -> Cards:
        return (*self.hand, *self.table, *sum((*self.piles, *self.shown[1:]), ()))

    @property
    def unlisted(self) -> Cards:
        return without(self.rules.cards, self.listed)


class Moment(NamedTuple):
    """A point of a deal at which seat 0 is to play."""

    plays: int
    """How many cards have been played."""
    leader: int
    round_size: int
    hand_sizes: tuple[int, ...]
    rounds_left: tuple[int, ...]

    @property
    def stock(self) -> int:
        return sum(self.rounds_left) * len(self.hand_sizes)


def moments(rules: Rules, players: int) -> list[Moment]:
    """List every point of a deal, with the seats turned so that it is seat 0's turn."""
    found: list[Moment] = []
    rounds = layout(rules, players).rounds
    for number, size in enumerate(rounds):
        for held in range(size, 0, -1):
            for before in range(players):
                sizes = (held,) * (players - before) + (held - 1,) * before
                leader = -before % players
                found.append(Moment(len(found), leader, size, sizes, rounds[number + 1 :]))
    return found


def cards_in_piles(position: Position, moment: Moment) -> int:
    """Every card that was turned up or played is on the table or in a pile."""
    opening = layout(position.rules, position.seating.players).table
    return opening + moment.plays - len(position.table)
