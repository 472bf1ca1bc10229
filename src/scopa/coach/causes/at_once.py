"""What the move itself takes."""

from scopa.coach.branch import SMALLEST_GAP
from scopa.coach.causes.stake import Cause, Stake
from scopa.coach.phrases import playing
from scopa.engine.cards import in_order, without
from scopa.engine.messages import message


def at_once(stake: Stake) -> Cause:
    more, less = stake.more_and_less(ours=True)
    move, other = playing(more.move), playing(less.move)
    weight: float
    if stake.kind == "sweeps":
        weight, words = more.is_sweep - less.is_sweep, message("why.now.sweep", move=move)
    elif stake.by_number:
        won, count = len(more.won), len(less.won)
        weight = won - count
        words = message("why.now.count", move=move, won=won, other=other, count=count)
    else:
        worth = {card: stake.worth(card, 1) for card in without(more.won, less.won)}
        cards = in_order(card for card in worth if worth[card] >= SMALLEST_GAP)
        weight = sum(worth[card] for card in cards)
        words = message("why.now.cards", move=move, cards=cards, other=other)
    return Cause.saying(words, weight, ours=True)
