"""What is won on one of the next few turns."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from scopa.coach.branch import SMALLEST_GAP, Branch
from scopa.coach.causes.stake import CARDS_IN_A_CAPTURE, PRECISE, VAGUE, Cause, Stake
from scopa.engine.cards import DIAMONDS, SEVEN, Card
from scopa.engine.messages import Message, message
from scopa.engine.moves import Move

_A_PLAY_LATER = 0.85  # Of two causes, the sooner is the easier to check.
_STRAYING = 0.17  # Fitted to `benchmarks/explanations.py calibration --size 240 --seed 2000`.


class Event(NamedTuple):
    what: str
    """A card, or "sweep", "cards", "coin" or "seven"."""
    by: Card | None = None
    """The card from the seat's hand that wins it, if that is told."""


def on_later_turns(stake: Stake) -> Iterator[Cause]:
    players, sides = stake.view.seating.players, stake.view.seating.sides
    whose = {players - 1: "previous", sides: "partner", players: "you"}
    whose |= {players + 1: "next_again", 2 * players: "you_again"}
    for turn, who in whose.items():
        if 1 < turn < stake.plays:
            yield from _on_turn(stake, turn, who)


def _on_turn(stake: Stake, turn: int, who: str) -> Iterator[Cause]:
    """`turn` counts the plays after the move."""
    ours, groups = turn % stake.view.seating.sides == 0, _groups(stake)
    more, less = stake.more_and_less(ours)
    chances, lesser = _chances(stake, groups, more, turn), _chances(stake, groups, less, turn)
    for event, chance in list(chances.items()):
        # The other move may win the same thing with another card, or other cards as often.
        alike = Event("cards" if stake.by_number else event.what)
        gap = min(chance - lesser[event], chances[alike] - lesser[alike])
        if gap >= SMALLEST_GAP and more.is_clear(chance, lesser[event]):
            told = message(f"why.event.{who}", what=_name(stake, event))
            words = stake.compared(ours, told, _on_time(chance), _on_time(lesser[event]))
            weight = _weight(stake, event, gap) * _A_PLAY_LATER ** (turn - 1)
            yield Cause.saying(words, weight, ours)


def _chances(
    stake: Stake, groups: dict[str, set[Card]], branch: Branch, turn: int
) -> dict[Event, float]:
    """Tell how often one play wins each thing that counts."""
    found: dict[Event, float] = defaultdict(float)
    for move, swept, share in branch.captures_at(turn):
        names_card = move.card in stake.view.hand and (
            stake.by_number or move.card not in stake.counting
        )
        for what in _won(stake, groups, move, swept):
            found[Event(what)] += share
            if names_card:
                found[Event(what, move.card)] += share
    return found


def _won(stake: Stake, groups: dict[str, set[Card]], move: Move, swept: bool) -> list[str]:
    if stake.kind == "sweeps":
        return ["sweep"] * swept
    if stake.by_number:
        return ["cards", *(card for card in move.taken if card in stake.seen)]
    won = [card for card in (move.card, *move.taken) if card in stake.counting]
    among = [name for name, cards in groups.items() if not cards.isdisjoint(won)]
    return [*filter(stake.can_name, won), *among]


def _groups(stake: Stake) -> dict[str, set[Card]]:
    """Return the named groups of cards that all count."""
    pack = stake.view.rules.cards
    groups = {
        "coin": {card for card in pack if card.suit == DIAMONDS},
        "seven": {card for card in pack if card.rank == SEVEN},
    }
    return {name: cards for name, cards in groups.items() if cards <= stake.counting.keys()}


def _name(stake: Stake, event: Event) -> Message:
    what, by = event
    name = stake.name(what) if isinstance(what, Card) else message(f"why.what.{what}")
    return message("why.what.with", what=name, card=by) if by else name


def _weight(stake: Stake, event: Event, gap: float) -> float:
    if isinstance(event.what, Card):
        weight = stake.worth(event.what, gap)
    else:
        weight = gap * (1 if event.what == "sweep" else VAGUE)
    return weight * (PRECISE if event.by else 1) * (CARDS_IN_A_CAPTURE if stake.by_number else 1)


def _on_time(share: float) -> float:
    """Turn a share of the lines into a chance: real players do not always take when these do."""
    return share * (1 - _STRAYING * share)
