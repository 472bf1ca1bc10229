"""What a move wins at once, and what it keeps out of harm's way."""

from collections.abc import Iterator

from scopa.coach.ideas import idea_behind
from scopa.coach.leads.reason import (
    INDIRECT,
    MOST_CARDS_NAMED,
    PLAIN,
    VAGUE,
    Gains,
    Prices,
    Reason,
    point_named,
)
from scopa.coach.phrases import playing
from scopa.coach.replies import Replies
from scopa.engine.cards import SEVEN, Cards, in_order, without
from scopa.engine.messages import Message, message
from scopa.engine.scoring.points import Kind

_SMALLEST_CAPTURE = 2
_LOST_IN_THE_END = 0.35  # A laid card that is safe for now may yet be taken.


def wins(better: Replies, worse: Replies | None, prices: Prices) -> Iterator[Reason]:
    """With no `worse` move, tell what the move wins at all."""
    others = worse.won if worse else ()
    if better.is_sweep and not (worse and worse.is_sweep):
        yield Reason("sweeps", message("lead.sweep"), {"sweeps": 1.0}, clarity=2 * PLAIN)
    gains = prices.gap(better.won, others)
    for kind, gain in gains.items():
        if gain > 0 and kind == "cards":
            key = "lead.cards.more" if others else "lead.cards"
            words = message(key, won=len(better.won), fewer=len(others))
            aside = (
                message("lead.else.nothing", move=playing(worse.move))
                if worse and not others
                else None
            )
            clarity = PLAIN if len(better.won) > _SMALLEST_CAPTURE else INDIRECT
            yield Reason("sums", words, _chiefly(kind, gains), aside, clarity=clarity)
        elif gain > 0 and (cards := _counting(better, kind, prices)):
            words = message("lead.wins", cards=cards, merit=_merit(kind, cards, prices))
            is_slight = kind == "primiera" and cards[0].rank not in (SEVEN, "6")
            clarity = VAGUE if is_slight else PLAIN
            yield Reason(idea_behind(kind), words, _chiefly(kind, gains), clarity=clarity)


def keeps(better: Replies, worse: Replies, prices: Prices) -> Iterator[Reason]:
    """Keep in hand a card that counts, which the worse move lays."""
    card, laid = worse.move.card, () if better.won else (better.move.card,)
    if worse.won or card == better.move.card:
        return
    if not (able := worse.takers((card,))):
        return
    share = max(worse.danger(able), _LOST_IN_THE_END)
    for kind, gain in prices.gap((card,), laid, share).items():
        if gain > 0 and kind != "cards":
            words = message("lead.keeps", count=len(able), merit=_merit(kind, (card,), prices))
            risk = worse.risk((card,), able)
            yield Reason(idea_behind(kind), words, {kind: gain}, risk=risk, kept=(card,))


def avoids(better: Replies, worse: Replies, prices: Prices) -> Iterator[Reason]:
    """Where the lowest score wins: what a move does not take, or leaves the next player."""
    if worse.is_sweep and not better.is_sweep:
        yield Reason("misere", message("lead.misere.sweep"), {"sweeps": 1.0})
    for kind, gain in prices.gap(worse.won, better.won).items():
        if gain > 0 and kind == "cards":
            key = "lead.misere.fewer" if better.won else "lead.misere.nothing"
            yield Reason("misere", message(key), {kind: gain})
        elif gain > 0 and (cards := without(_counting(worse, kind, prices), better.won)):
            yield Reason("misere", message("lead.misere.cards", cards=cards), {kind: gain})
    if not better.won and (able := better.takers(laid := (better.move.card,))):
        gains = prices.gap(laid, () if worse.won else (worse.move.card,), better.danger(able))
        yield Reason("misere", message("lead.misere.rid"), gains)


def _chiefly(kind: Kind, gains: Gains) -> Gains:
    """A capture that is told for one point gets some credit for the others that it serves."""
    return {each: gain if each == kind else gain / 3 for each, gain in gains.items()}


def _counting(after: Replies, kind: Kind, prices: Prices) -> Cards:
    """Return the cards for one point that a move wins."""
    weights = prices.counting[kind]
    cards = [card for card in after.won if card in weights]
    if kind == "primiera" and cards:
        view = after.view
        pile = (*view.piles[view.seating.side(view.turn)], *after.won)
        # A better card of its suit hides a card, by points and in most counts.
        cards = [
            card
            for card in cards
            if weights[card] == max(map(weights.__getitem__, cards))
            and all(weights.get(own, 0) <= weights[card] for own in pile if own.suit == card.suit)
        ]
    return in_order(cards)[:MOST_CARDS_NAMED]


def _merit(kind: Kind, cards: Cards, prices: Prices) -> Message:
    """Say why such cards matter."""
    if len(prices.counting[kind]) == 1:
        return message("lead.merit.prize")
    if kind == "coins":
        return message("lead.merit.coins")
    if kind != "primiera":
        return message("lead.merit.other", count=len(cards), point=point_named(kind))
    if cards[0].rank == SEVEN:
        return message("lead.merit.sevens")
    return message("lead.merit.primiera", ranks=message(f"ranks.{cards[0].rank}"))
