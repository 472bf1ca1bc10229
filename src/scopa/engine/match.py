"""A match: deal after deal, until a side has won."""

import random
from collections.abc import Iterable
from dataclasses import dataclass, replace

from scopa.engine.cards import Cards
from scopa.engine.deal import Deal
from scopa.engine.dealing import read_deck, shuffled
from scopa.engine.errors import IllegalMoveError, RulesError, ScopaError
from scopa.engine.moves import Move
from scopa.engine.presets import DEFAULT_PRESET, Players, preset, seating_for
from scopa.engine.rules import Rules
from scopa.engine.sampling import sample_deal
from scopa.engine.scoring import DealResult, match_winner, total_score
from scopa.engine.seating import Seating
from scopa.engine.view import View


@dataclass(frozen=True, slots=True)
class Past:
    """What changes only between deals."""

    seed: int
    decks_to_come: tuple[Cards, ...]
    deals: tuple[Deal, ...] = ()
    results: tuple[DealResult, ...] = ()


@dataclass(frozen=True, slots=True, repr=False)
class Match:
    """The whole truth about a match. It never changes: `play` gives a new one."""

    deal: Deal
    """The deal in progress; once the match is won, its last deal."""
    past: Past

    @classmethod
    def start(
        cls,
        rules: Rules | str = DEFAULT_PRESET,
        players: Players = "customary",
        teams: int = 0,
        seed: int | None = None,
        decks: Iterable[str | Iterable[str]] | None = None,
        first_leader: int = 0,
    ) -> "Match":
        """Start a match. Given `decks` are dealt as they are; after them, `seed` shuffles."""
        rules = rules if isinstance(rules, Rules) else preset(rules)
        past = Past(_seed(seed), tuple(read_deck(deck, rules) for deck in decks or ()))
        seating = seating_for(rules, players, teams)
        seating.check_seat(first_leader)
        return _next_deal(rules, seating, past, int(first_leader))

    @classmethod
    def sample(cls, view: View, seed: int | None = None) -> "Match":
        """Draw the cards that `view` hides, to fit all that was played. `seed` also deals on.

        Of earlier deals a view holds only the results, so the sample has no more.
        """
        seed = _seed(seed)
        try:
            deal = sample_deal(view, random.Random(f"{seed}/sample"))
            match = cls(deal, Past(seed, (), (deal,) if deal.is_over else (), view.results))
            if match.view(view.seat) == view:
                return match
        except (IllegalMoveError, IndexError, StopIteration):
            pass
        raise ScopaError("bot.impossible_view")

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self.deal.setup.rules

    @property
    def seating(self) -> Seating:
        """The seats and their sides."""
        return self.deal.setup.seating

    @property
    def first_leader(self) -> int:
        """The seat that led the first deal."""
        deals_before = len(self.results) - self.deal.is_over
        return (self.deal.setup.leader - deals_before) % self.seating.players

    @property
    def turn(self) -> int:
        """The seat to play."""
        return self.deal.turn

    @property
    def moves(self) -> tuple[Move, ...]:
        """The legal moves of the seat to play; none once the match is won."""
        return self.deal.moves

    @property
    def results(self) -> tuple[DealResult, ...]:
        """One score sheet for each finished deal."""
        return self.past.results

    @property
    def deals(self) -> tuple[Deal, ...]:
        """Every deal so far, the one in progress included."""
        return self.past.deals if self.deal.is_over else (*self.past.deals, self.deal)

    @property
    def score(self) -> tuple[int, ...]:
        """Points by side."""
        return total_score(self.results, self.seating)

    @property
    def winner(self) -> int | None:
        """The side that has won, or None while the match goes on."""
        if not self.deal.is_over:
            return None
        return match_winner(self.score, self.rules, self.results[-1].outright_winner)

    def view(self, seat: int | None) -> View:
        """Return what `seat` knows; with None, what a spectator does."""
        return View.of(self.deal, seat, self.results)

    def play(self, move: Move | str) -> "Match":
        """Return the match after `move`. The next deal starts as soon as one ends."""
        if self.deal.is_over:
            raise IllegalMoveError("move.match_over")
        deal, past = self.deal.play(move), self.past
        if not deal.is_over:
            return Match(deal, past)
        past = replace(past, deals=(*past.deals, deal), results=(*past.results, deal.result()))
        if (finished := Match(deal, past)).winner is not None:
            return finished
        leader = (deal.setup.leader + 1) % self.seating.players
        return _next_deal(self.rules, self.seating, past, leader)

    def with_deck(self, deck: str | Iterable[str]) -> "Match":
        """Deal the coming deal from `deck` instead, as a live table does after a score sheet."""
        if self.deal.plays:
            raise RulesError("deck.too_late")
        rules, seating, leader, _ = self.deal.setup
        return Match(Deal.start(rules, seating, read_deck(deck, rules), leader), self.past)

    def __repr__(self) -> str:
        return f"<Match deal={len(self.deals)} score={self.score} turn={self.turn}>"


def _seed(given: int | None) -> int:
    # 53 bits are what JSON holds exactly everywhere.
    return random.SystemRandom().getrandbits(53) if given is None else given


def _next_deal(rules: Rules, seating: Seating, past: Past, leader: int) -> Match:
    number = len(past.results)
    if past.decks_to_come:
        deck, past = past.decks_to_come[0], replace(past, decks_to_come=past.decks_to_come[1:])
    else:
        deck = shuffled(rules, seating.players, random.Random(f"{past.seed}/{number}"))
    return Match(Deal.start(rules, seating, deck, leader), past)
