"""What one seat knows. It is built by listing that, never by deleting from the whole truth."""

from dataclasses import dataclass

from scopa.engine.cards import Cards
from scopa.engine.deal import Deal
from scopa.engine.dealing import layout
from scopa.engine.declarations import Declaration
from scopa.engine.moves import Move, Play
from scopa.engine.rules import Rules
from scopa.engine.scoring import DealResult, total_score
from scopa.engine.seating import Seating


@dataclass(frozen=True, slots=True)
class View:
    """All that an attentive player knows. It holds no deck, seed or match."""

    rules: Rules
    seating: Seating
    seat: int | None
    """None for a spectator, who has no hand."""
    leader: int
    turn: int
    hand: Cards
    table: Cards
    moves: tuple[Move, ...]
    """This seat's legal moves; none when it is not its turn."""
    hand_sizes: tuple[int, ...]
    rounds_left: tuple[int, ...]
    """The hand size of each round still to be dealt."""
    opening: Cards
    opening_sweeps: int
    plays: tuple[Play, ...]
    """This deal's moves so far."""
    piles: tuple[Cards, ...]
    sweeps: tuple[int, ...]
    last_capturer: int | None
    score: tuple[int, ...]
    """The match's points by side, from finished deals."""
    results: tuple[DealResult, ...]
    shown: tuple[Cards, ...]
    """By seat, the cards that lie face up in its hand, because it declared them."""
    wild_rank: str | None
    """The rank that the wild seven was declared as in this deal, if it was."""
    declared: tuple[int, ...]
    """By side, this deal's points from declared hands."""
    declarations: tuple[Declaration, ...]

    @classmethod
    def of(cls, deal: Deal, seat: int | None, results: tuple[DealResult, ...] = ()) -> "View":
        """Look at `deal` from one seat, after the deals that gave `results`."""
        setup = deal.setup
        if seat is not None:
            setup.seating.check_seat(seat)
        piles, sweeps, last_capturer = deal.takings()
        return cls(
            rules=setup.rules,
            seating=setup.seating,
            seat=seat,
            leader=setup.leader,
            turn=deal.turn,
            hand=() if seat is None else deal.hands[seat],
            table=deal.table,
            moves=deal.moves if seat == deal.turn else (),
            hand_sizes=tuple(map(len, deal.hands)),
            rounds_left=deal.rounds_left,
            opening=setup.opening,
            opening_sweeps=setup.opening_sweeps,
            plays=deal.plays,
            piles=piles,
            sweeps=sweeps,
            last_capturer=last_capturer,
            score=total_score(results, setup.seating),
            results=results,
            shown=deal.shown,
            wild_rank=deal.wild_rank,
            declared=deal.declared,
            declarations=deal.declarations,
        )

    @property
    def rules_now(self) -> Rules:
        """The rules that moves follow: the match's, with the wild seven as it was declared."""
        return self.rules.with_wild(self.wild_rank)

    @property
    def dealer(self) -> int:
        """The seat just before the leader."""
        return (self.leader - 1) % self.seating.players

    @property
    def stock(self) -> int:
        """How many cards are still to be dealt."""
        return sum(self.rounds_left) * self.seating.players

    @property
    def unseen(self) -> Cards:
        """The cards that lie face down in the other hands and the stock, in order."""
        seen = {*self.hand, *self.table}.union(*self.piles, *self.shown)
        return tuple(card for card in self.rules.cards if card not in seen)

    @property
    def round_size(self) -> int:
        """How many cards each seat was last dealt."""
        return layout(self.rules, self.seating.players).rounds[-1 - len(self.rounds_left)]

    @property
    def round_plays(self) -> tuple[Play, ...]:
        """The plays made since the hands were last dealt."""
        played = self.seating.players * self.round_size - sum(self.hand_sizes)
        return self.plays[max(0, len(self.plays) - played) :]
