"""One kind of point, and the two moves that are compared on it."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from scopa.coach.branch import Branch
from scopa.coach.phrases import in_words, percent, playing
from scopa.coach.swings import cards_for
from scopa.engine.cards import Card
from scopa.engine.messages import Message, message
from scopa.engine.scoring.points import Kind

VAGUE, PRECISE = 0.6, 1.2
"""Of two causes, the one that names more of its cards is the easier to check."""
CARDS_IN_A_CAPTURE = 2

Words: TypeAlias = tuple[Message, ...]


class Cause(NamedTuple):
    weight: float
    ours: bool
    """Whether it is the seat's side that takes something."""
    words: Callable[[], Words]
    """Worked out only for the weightiest. Empty where counting would not show the gap."""

    @classmethod
    def saying(cls, sentence: Message, weight: float, ours: bool) -> "Cause":
        return cls(weight, ours, lambda: (sentence,))


class Stake:
    def __init__(self, better: Branch, worse: Branch, kind: Kind) -> None:
        self.view, self.kind, self.plays = better.view, kind, better.trace.length
        self._better, self._worse = better, worse
        self.counting = cards_for(kind, self.view.rules)
        """The cards that count for it, each with its weight."""
        self.by_number = len(self.counting) == self.view.rules.pack
        """Whether every card counts alike."""
        self.seen = {*self.view.hand, *self.view.table}

    def more_and_less(self, ours: bool) -> tuple[Branch, Branch]:
        """Return the move after which our side, or theirs, takes more; and then the other move."""
        is_welcome = ours != self.view.rules.misere
        return (self._better, self._worse) if is_welcome else (self._worse, self._better)

    def can_name(self, card: Card) -> bool:
        """Tell whether a card is in sight, or is the whole point."""
        return card in self.seen or len(self.counting) == 1

    def name(self, card: Card) -> Message:
        return message("why.what.card", card=card) if card in self.seen else in_words(card)

    def worth(self, card: Card, gap: float) -> float:
        """Weigh a card by how far it changes sides in the end, not by how soon it is won."""
        more, less = self.more_and_less(ours=True)
        shift = more.lead_in(card) - less.lead_in(card)
        return self.counting.get(card, 0) * max(0, min(gap, shift))

    def compared(self, ours: bool, event: Message, chance: float, lesser: float) -> Message:
        """Say how often something happens after each move."""
        move, other = (playing(branch.move) for branch in self.more_and_less(ours))
        facts = {"move": move, "event": event, "chance": percent(chance)}
        if not round(100 * lesser):
            return message("why.later.only", **facts)
        return message("why.later", other=other, lesser=percent(lesser), **facts)
