"""The small parts of the coach's sentences."""

from scopa.engine.cards import Card, Cards
from scopa.engine.messages import Message, message
from scopa.engine.moves import Move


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


def ranks_of(cards: Cards) -> list[Message]:
    """Name unseen cards by rank alone, so that no sentence spells a card that is in a hand."""
    form = "ranks" if len(cards) > 1 else "rank"
    return [message(f"{form}.{rank}") for rank in dict.fromkeys(card.rank for card in cards)]


def in_words(card: Card) -> Message:
    """Name an unseen card that is a point by itself. Where it lies stays unsaid."""
    return message(
        "why.both", first=message(f"rank.{card.rank}"), second=message(f"of.{card.suit}")
    )
