"""The small parts of the coach's sentences."""

from collections.abc import Iterable
from functools import reduce

from scopa.engine.cards import Card
from scopa.engine.messages import Message, message
from scopa.engine.moves import Move


def joined(sentences: Iterable[Message]) -> Message:
    return reduce(lambda first, second: message("why.both", first=first, second=second), sentences)


def playing(move: Move) -> Message:
    """Word a move so that it can follow "if"."""
    if move.taken:
        return message("why.you_take", card=move.card, cards=move.taken)
    return message("why.you_lay", card=move.card)


def percent(chance: float) -> Message:
    return message("review.percent", number=round(100 * chance))


def points(amount: float) -> Message:
    whole, tenths = divmod(round(10 * amount), 10)
    if not whole and not tenths:
        return message("why.points.few")
    return message("why.points", count=max(1, whole), whole=whole, tenths=tenths)


def ranks_of(ranks: Iterable[str], cards: int) -> list[Message]:
    """Name so many unseen cards by rank alone, so that no sentence spells a card in a hand."""
    return [message(f"{'ranks' if cards > 1 else 'rank'}.{rank}") for rank in ranks]


def any_of(ranks: Iterable[str]) -> Message:
    """Name ranks as a player fears them: "a five, a seven or a king"."""
    *others, last = (message(f"any.{rank}") for rank in ranks)
    return message("any.or", others=others, last=last) if others else last


def in_words(card: Card) -> Message:
    """Name an unseen card that is a point by itself. Where it lies stays unsaid."""
    return message(
        "why.both", first=message(f"rank.{card.rank}"), second=message(f"of.{card.suit}")
    )
