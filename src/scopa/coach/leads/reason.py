"""One thing that a move does, and a rough price for it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeAlias

from scopa.coach.explanation import Risk
from scopa.coach.ideas import Idea
from scopa.coach.standing import standings
from scopa.coach.swings import cards_for
from scopa.engine.cards import Card, Cards
from scopa.engine.messages import Message, message
from scopa.engine.scoring.points import Kind
from scopa.engine.view import View

MOST_CARDS_NAMED = 4
MOST_RANKS_NAMED = 3
PLAIN, INDIRECT, VAGUE = 1.4, 0.65, 0.12
"""Degrees of clarity."""

Gains: TypeAlias = Mapping[Kind, float]
"""Points, by kind."""

# About what a card that counts in full is worth. These only rank reasons, and are never told.
_POINTS_A_CARD: Gains = {
    "cards": 0.12, "coins": 0.25, "primiera": 0.4, "settebello": 1.0, "re_bello": 1.0,
    "napola": 0.6, "grande": 0.8,
}  # fmt: skip
_NAMED_KINDS = ("cards", "coins", "primiera", "sweeps")


class Reason(NamedTuple):
    idea: Idea
    words: Message
    """A clause, to follow the move and a colon."""
    gains: Gains
    aside: Message | None = None
    """A second sentence."""
    risk: Risk | None = None
    kept: Cards = ()
    clarity: float = 1.0
    """How easy it is to see on the cards. It weighs in the choice of a reason."""


class Prices:
    """What cards are worth to the seat's side, for the points that are not yet settled."""

    def __init__(self, view: View) -> None:
        rules, side = view.rules, view.seating.side(view.turn)
        self.counting = {
            kind: cards_for(kind, rules)
            for kind, standing in standings(view.piles, side, rules).items()
            if standing.state in ("open", "tie") and kind in _POINTS_A_CARD
        }

    def of(self, shares: Iterable[tuple[Card, float]]) -> Gains:
        """Price some cards, each with the share of it that is gained."""
        gains: dict[Kind, float] = defaultdict(float)
        for card, share in shares:
            for kind, cards in self.counting.items():
                gains[kind] += _POINTS_A_CARD[kind] * cards.get(card, 0) * share
        return gains

    def gap(self, cards: Cards, others: Cards, share: float = 1.0) -> Gains:
        """Price what `cards` are worth beyond `others`."""
        return self.of([*((card, share) for card in cards), *((card, -share) for card in others)])

    def dearest(self, card: Card) -> Kind | None:
        """Name what a card counts most for, beyond being one more card."""
        gains = {kind: gain for kind, gain in self.of([(card, 1)]).items() if kind != "cards"}
        return max(filter(gains.get, gains), key=gains.__getitem__, default=None)


def point_named(kind: Kind) -> Message:
    """Name a point within a sentence."""
    if kind in (*_NAMED_KINDS, "settebello"):
        return message(f"lead.point.{kind}")
    return message("lead.point.other", point=message(f"point.{kind}"))
