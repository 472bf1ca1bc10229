"""The cards behind a swing, read from the lines that the search played after each of two moves.

A cause is something that happens more often after one move than after the other. Its weight is that
gap, times what its cards count for the point at stake. No sentence spells an unseen card.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, cached_property, partial
from typing import NamedTuple, TypeAlias

from scopa.coach.phrases import in_words, percent, playing
from scopa.coach.replies import Replies
from scopa.coach.swings import cards_for
from scopa.engine.captures import captures
from scopa.engine.cards import DIAMONDS, SEVEN, Card, Cards, in_order
from scopa.engine.messages import Message, message
from scopa.engine.moves import Move
from scopa.engine.scoring.points import Kind
from scopa.engine.view import View
from scopa.kernel import Hands, Trace

_SMALLEST_GAP = 0.05
_BEYOND_NOISE = 2.0
_A_PLAY_LATER = 0.85  # Of two causes, the sooner is the easier to check,
_VAGUE, _PRECISE = 0.6, 1.2  # and so is the one that names more of its cards.
_COMMONEST_REPLIES = 6
_CARDS_IN_A_CAPTURE = 2
_OFTEN = 1 / 3
_STRAYING = 0.17  # Fitted to `benchmarks/explanations.py calibration --size 240 --seed 2000`.

Words: TypeAlias = tuple[Message, ...]
Event: TypeAlias = tuple[str, Card | None]
"""What a play wins, and the card from the seat's hand that wins it, if that is told."""


class Cause(NamedTuple):
    weight: float
    ours: bool
    """Whether it is the seat's side that takes something."""
    words: Callable[[], Words]
    """Worked out only for the weightiest. Empty where counting would not show the gap."""


def _on_time(share: float) -> float:
    """Turn a share of the lines into a chance: real players do not always take when these do."""
    return share * (1 - _STRAYING * share)


class Branch:
    """One move, and what came of it."""

    def __init__(self, view: View, move: Move, trace: Trace, hands: Hands) -> None:
        self.move, self.trace, self.replies = move, trace, Replies(view, move, hands)
        self.captures = cache(trace.captures)

    def sweeps(self, turn: int) -> float:
        return sum(share for _, swept, share in self.captures(turn) if swept)


class Causes:
    """What sets two moves apart on one kind of point."""

    def __init__(self, view: View, better: Branch, worse: Branch, kind: Kind) -> None:
        self._view, self._kind, self._length = view, kind, better.trace.length
        self._branches = {
            not view.rules.misere: (better, worse),
            view.rules.misere: (worse, better),
        }
        """By whether the side is ours: the move after which it takes more, and then the other."""
        self._seen = {*view.hand, *view.table}
        self._counting = cards_for(kind, view.rules)
        self._by_number = len(self._counting) == view.rules.pack
        self._prize = next(iter(self._counting)) if len(self._counting) == 1 else None

    def weightiest_first(self) -> list[Cause]:
        found = [self.at_once(), *self._replies(), *self._in_the_end()]
        for turn, who in self._later_turns():
            found += self._later(turn, who)
        return sorted((cause for cause in found if cause.weight > 0), key=lambda c: -c.weight)

    def at_once(self) -> Cause:
        """Tell what the move itself takes."""
        more, less = self._branches[True]
        move, other = playing(more.move), playing(less.move)
        won, others = more.replies.won, less.replies.won
        if self._kind == "sweeps":
            weight, words = more.sweeps(0) - less.sweeps(0), message("why.now.sweep", move=move)
        elif self._by_number:
            weight = len(won) - len(others)
            words = message(
                "why.now.count", move=move, won=len(won), other=other, count=len(others)
            )
        else:
            worth = {card: self._worth(card, 1) for card in won if card not in others}
            cards = in_order(card for card in worth if worth[card] >= _SMALLEST_GAP)
            weight = sum(worth[card] for card in cards)
            words = message("why.now.cards", move=move, cards=cards, other=other)
        return Cause(weight, True, lambda: (words,))

    def _worth(self, card: Card, gap: float) -> float:
        """Weigh a card by how far it changes sides in the end, not by how soon it is won."""
        more, less = (branch.trace for branch in self._branches[True])
        shift = more.won(card, True) - less.won(card, True)
        shift += less.won(card, False) - more.won(card, False)
        return self._counting.get(card, 0) * max(0, min(gap, shift))

    def _replies(self) -> Iterator[Cause]:
        more, less = self._branches[False]
        if self._length < 2:
            return
        if self._kind == "sweeps":
            yield Cause(more.sweeps(1) - less.sweeps(1), False, self._sweep_words)
            return
        hauls, others = self._hauls(more), self._hauls(less)
        in_all = sum(hauls.values()) - sum(others.values())
        yield Cause(_VAGUE * in_all, False, partial(self._reply_words, ()))
        singles = [(card,) for card in more.replies.table if card in self._counting]
        commonest = sorted(hauls, key=lambda cards: -hauls[cards])[:_COMMONEST_REPLIES]
        for cards in dict.fromkeys([*singles, *commonest]):
            wanted = set(cards)
            offered, other = (
                sum(haul for taken, haul in each.items() if wanted.issubset(taken))
                for each in (hauls, others)
            )
            # The other move may offer as much in other cards.
            weight = min(offered - other, in_all * _PRECISE) * (1 + len(cards) / 100)
            yield Cause(weight, False, partial(self._reply_words, cards))

    def _hauls(self, branch: Branch) -> dict[Cards, float]:
        """Return what the next player can expect from taking each set of cards."""
        hauls: dict[Cards, float] = defaultdict(float)
        for (card, taken), _, share in branch.captures(1):
            hauls[taken] += share * sum(self._counting.get(each, 0) for each in (card, *taken))
        return hauls

    def _sweep_words(self) -> Words:
        more, less = (branch.replies for branch in self._branches[False])
        chance, lesser = (each.chance(each.sweepers) for each in (more, less))
        if chance - lesser < _SMALLEST_GAP / 2:
            return ()
        return *more.sweep_offered(), less.falls_to(lesser) if less.sweepers else less.no_sweep()

    def _reply_words(self, cards: Cards) -> Words:
        more, less = (branch.replies for branch in self._branches[False])
        able, others = more.takers(cards), less.takers(cards)
        prize = None
        if not self._by_number and self._counting.keys().isdisjoint(cards):
            # What counts is the card that takes.
            counting = (card for card in able if card in self._counting)
            prize = max(counting, key=self._counting.__getitem__, default=None)
        if prize:
            able, others = (prize,), (prize,) * (prize in less.takers(()))
        elif able == more.sweepers and (words := self._sweep_words()):
            return words
        chance, lesser = more.chance(able), less.chance(others)
        if chance - lesser < _SMALLEST_GAP / 2:
            return ()
        if prize:
            held: Words = (message("why.held_prize", what=in_words(prize), chance=percent(chance)),)
            safe = message("why.safe.prize", move=playing(less.move), what=in_words(prize))
        else:
            held, safe = more.held(able), less.no_taker(cards)
        return more.offered(cards), *held, less.falls_to(lesser) if others else safe

    def _later_turns(self) -> list[tuple[int, str]]:
        """List the turns that a sentence can name, by how many plays they come after the move."""
        players, sides = self._view.seating.players, self._view.seating.sides
        turns = {players - 1: "previous", sides: "partner", players: "you"}
        turns |= {players + 1: "next_again", 2 * players: "you_again"}
        return [(turn, who) for turn, who in turns.items() if 1 < turn < self._length]

    def _later(self, turn: int, who: str) -> Iterator[Cause]:
        ours = turn % self._view.seating.sides == 0
        branch = self._branches[ours][0]
        more, less = (self._events(each, turn) for each in self._branches[ours])
        for (what, by), chance in list(more.items()):
            # The other move may win the same thing with another card, or other cards as often.
            alike = "cards" if self._by_number else what
            gap = min(chance - less[what, by], more[alike, None] - less[alike, None])
            if gap < _SMALLEST_GAP or not self._is_clear(chance, less[what, by]):
                continue
            if isinstance(what, Card):
                weight, name = self._worth(what, gap), self._name(what)
            else:
                weight, name = gap * (1 if what == "sweep" else _VAGUE), message(f"why.what.{what}")
            if by:
                weight, name = weight * _PRECISE, message("why.what.with", what=name, card=by)
            weight *= (_CARDS_IN_A_CAPTURE if self._by_number else 1) * _A_PLAY_LATER ** (turn - 1)
            event = message(f"why.event.{who}", what=name)
            plan = self._plan(branch, turn, (what, by), chance) if who == "you" else None
            odds = _on_time(chance), _on_time(less[what, by])
            yield self._compared(weight, ours, event, *odds, plan)

    def _plan(self, branch: Branch, turn: int, event: Event, chance: float) -> Move | None:
        """Return the capture, already in sight, that most often brings `event` about."""
        table, rules = branch.replies.table, self._view.rules
        shares = {
            move: share
            for move, _, share in branch.captures(turn)
            if share >= _OFTEN * chance
            and move.card in self._view.hand
            and move.taken in captures(move.card, table, rules)
            and event in self._events_of(move, swept=move.taken == table)
        }
        return max(shares, key=shares.__getitem__, default=None)

    def _events(self, branch: Branch, turn: int) -> dict[Event, float]:
        """Tell how often one play wins each thing that counts."""
        found: dict[Event, float] = defaultdict(float)
        for move, swept, share in branch.captures(turn):
            for event in self._events_of(move, swept):
                found[event] += share
        return found

    def _events_of(self, move: Move, swept: bool) -> list[Event]:
        card, taken = move
        things: list[str | Card]
        if self._kind == "sweeps":
            things = ["sweep"] * swept
        elif self._by_number:
            things = ["cards", *filter(self._seen.__contains__, taken)]
        else:
            won = [each for each in (card, *taken) if each in self._counting]
            things = [each for each in won if each in self._seen or each == self._prize]
            things += [name for name, cards in self._groups if not cards.isdisjoint(won)]
        events: list[Event] = [(what, None) for what in things]
        if card in self._view.hand and (self._by_number or card not in self._counting):
            events += [(what, card) for what in things]
        return events

    @cached_property
    def _groups(self) -> list[tuple[str, set[Card]]]:
        """The named groups of cards that all count."""
        pack = self._view.rules.cards
        groups = {
            "coin": {card for card in pack if card.suit == DIAMONDS},
            "seven": {card for card in pack if card.rank == SEVEN},
        }
        return [(name, cards) for name, cards in groups.items() if cards <= self._counting.keys()]

    def _in_the_end(self) -> Iterator[Cause]:
        """Yield where a card ends up, and who makes the last capture."""
        named = [card for card in self._counting if card in self._seen or card == self._prize]
        for card in named:
            yield from sorted(self._fates(card), key=lambda cause: -cause.weight)[:1]
        chance, lesser = (branch.trace.last_capture for branch in self._branches[True])
        if self._by_number and self._is_clear(chance, lesser):
            event = message("why.event.last")
            yield self._compared(
                _CARDS_IN_A_CAPTURE * (chance - lesser), True, event, chance, lesser
            )

    def _fates(self, card: Card) -> Iterator[Cause]:
        """Yield the two ways of saying that a card changes sides."""
        for ours, side in (True, "us"), (False, "them"):
            chance, lesser = (branch.trace.won(card, ours) for branch in self._branches[ours])
            if self._is_clear(chance, lesser):
                event = message(f"why.event.{side}", what=self._name(card), plays=self._length)
                weight = _VAGUE**2 * self._worth(card, chance - lesser)
                yield self._compared(weight, ours, event, chance, lesser)

    def _name(self, card: Card) -> Message:
        return message("why.what.card", card=card) if card in self._seen else in_words(card)

    def _is_clear(self, chance: float, lesser: float) -> bool:
        guesses = self._branches[True][0].trace.guesses
        variance = abs(chance * (1 - chance) + lesser * (1 - lesser)) / guesses
        return chance - lesser >= max(_SMALLEST_GAP, _BEYOND_NOISE * math.sqrt(variance))

    def _compared(
        self,
        weight: float,
        ours: bool,
        event: Message,
        chance: float,
        lesser: float,
        plan: Move | None = None,
    ) -> Cause:
        def words() -> Words:
            move, other = (playing(branch.move) for branch in self._branches[ours])
            odds = {"event": event, "chance": percent(chance), "lesser": percent(lesser)}
            if plan is None:
                return (message("why.later", move=move, other=other, **odds),)
            keeps = message("why.keeps", move=move, card=plan.card, cards=plan.taken)
            return keeps, message("why.then", other=other, **odds)

        return Cause(weight, ours, words)
