"""What a move denies the next player, by counting."""

from collections.abc import Iterator

from scopa.coach.ideas import idea_behind
from scopa.coach.leads.reason import (
    INDIRECT,
    MOST_CARDS_NAMED,
    MOST_RANKS_NAMED,
    PLAIN,
    VAGUE,
    Gains,
    Prices,
    Reason,
)
from scopa.coach.phrases import any_of, playing
from scopa.coach.replies import Replies
from scopa.engine.cards import SEVEN, Cards, without
from scopa.engine.messages import Message, message

_FAR_FEWER = 0.7
_LARGE_CAPTURE = 2


def safety(better: Replies, worse: Replies, prices: Prices) -> Iterator[Reason]:
    lost, saved = _expected_loss(worse, prices), _expected_loss(better, prices)
    gains = {kind: lost[kind] - saved.get(kind, 0) for kind in lost}
    yield from _guards_the_sweep(better, worse, gains)
    yield from _guards_a_card(better, worse, prices)
    yield from _starves_the_sevens(better, worse, prices)
    yield from _lays_safely(better, worse, gains)
    yield from _leaves_less(better, worse, gains)


def plain_safety(after: Replies) -> Iterator[Reason]:
    """What can be said for a move that is no safer than the others. Rarer facts weigh more."""
    if not after.won and (words := _hard_to_take(after)):
        danger = after.danger(able := after.takers((after.move.card,)))
        if danger < 1:
            yield Reason("counting", words, {"cards": 0.1 / len(able) if danger else 0.5})
    if after.table and not after.danger(after.sweepers):
        yield Reason("guard", _no_sweep(after), {"sweeps": 0.04})
    if after.table and not after.takers():
        yield Reason("counting", message("lead.leaves.nothing"), {"cards": 0.3})


def _guards_the_sweep(better: Replies, worse: Replies, gains: Gains) -> Iterator[Reason]:
    gain = worse.danger(worse.sweepers) - better.danger(better.sweepers)
    if gain <= 0 or not better.table:
        return
    if not better.danger(better.sweepers):
        words = _no_sweep(better)
    elif len(better.sweepers) < len(worse.sweepers):
        words = message(
            "lead.guard.fewer", count=len(better.sweepers), by=any_of(better.ranks(better.sweepers))
        )
    else:
        return
    able = worse.sweepers
    aside = _taking(worse, worse.table, able)
    risk = worse.risk(worse.table, able)
    yield Reason("guard", words, {**gains, "sweeps": gain}, aside, risk, clarity=PLAIN)


def _no_sweep(after: Replies) -> Message:
    ranks = after.ranks_taking(after.table)
    if after.sweepers:
        return _lacking("lead.guard.lacks", after, after.sweepers)
    clearing = (card for card in after.rules.cards if after.rules.rank(card) in ranks)
    if len(gone := after.ranks(filter(after.would_score_sweep, clearing))) == 1:
        return message("lead.guard.gone", total=after.total, ranks=message(f"ranks.{gone[0]}"))
    return message("lead.guard.out" if ranks else "lead.guard.total", total=after.total)


def _lacking(key: str, after: Replies, able: Cards) -> Message:
    """Say how we know that the next player holds none of the cards that could take."""
    proof = message("lead.lacks.laid" if after.barred & set(able) else "lead.lacks.shown")
    return message(key, by=any_of(after.ranks(able)), proof=proof)


def _guards_a_card(better: Replies, worse: Replies, prices: Prices) -> Iterator[Reason]:
    """A card that counts stays on the table either way, but is harder to take."""
    for card in better.table:
        if card not in worse.table or not (kind := prices.dearest(card)):
            continue
        able, others = better.takers((card,)), worse.takers((card,))
        gap = worse.danger(others) - better.danger(able)
        if gap > 0 and len(able) < len(others):
            key = "lead.guard.card.fewer" if able else "lead.guard.card"
            gains: Gains = {**prices.of([(card, gap)]), "cards": 0.0}
            new = without(others, able)
            aside, risk = _taking(worse, (card,), new), worse.risk((card,), new)
            yield Reason(
                idea_behind(kind),
                message(key, card=card, count=len(able), more=len(others)),
                gains,
                aside,
                risk,
            )


def _starves_the_sevens(better: Replies, worse: Replies, prices: Prices) -> Iterator[Reason]:
    """A seven that takes anything goes safely to its owner's pile."""
    sevens = tuple(card for card in worse.takers() if worse.rules.rank(card) == SEVEN)
    if sevens and SEVEN not in better.ranks(better.takers()):
        gains = prices.of((card, worse.danger(sevens) / len(sevens)) for card in sevens)
        cards = max(worse.captures[sevens[0]], key=len)
        aside, risk = _taking(worse, cards, sevens), worse.risk(cards, sevens)
        yield Reason("sevens", message("lead.guard.sevens"), gains, aside, risk, clarity=INDIRECT)


def _lays_safely(better: Replies, worse: Replies, gains: Gains) -> Iterator[Reason]:
    """Of two cards to lay, this one is the harder to take."""
    if better.won or worse.won or not (words := _hard_to_take(better)):
        return
    laid = (worse.move.card,)
    able, others = better.takers((better.move.card,)), worse.takers(laid)
    if better.danger(able) < worse.danger(others) and (
        len(able) < len(others) or not better.danger(able)
    ):
        aside, risk = _taking(worse, laid, others), worse.risk(laid, others)
        yield Reason("counting", words, gains, aside, risk, clarity=1.0 if able else PLAIN)


def _hard_to_take(after: Replies) -> Message | None:
    """Say how few cards can take the one that is laid, unless they are many."""
    card = after.move.card
    able, ranks = after.takers((card,)), after.ranks_taking((card,))
    holds_one = any(after.rules.rank(own) in ranks for own in without(after.view.hand, (card,)))
    if not able and len(ranks) == 1:
        key = "lead.laid.yours" if holds_one else "lead.laid.gone"
        return message(key, ranks=message(f"ranks.{ranks[0]}"))
    if not able:
        return message("lead.laid.safe")
    if len(after.ranks(able)) > MOST_RANKS_NAMED:
        return None
    if not after.danger(able):
        return _lacking("lead.laid.lacks", after, able)
    is_pair = ranks == [after.rules.rank(card)] and holds_one
    return message(
        "lead.laid.pair" if is_pair else "lead.laid.few",
        count=len(able),
        by=any_of(after.ranks(able)),
    )


def _leaves_less(better: Replies, worse: Replies, gains: Gains) -> Iterator[Reason]:
    able, others = better.takers(), worse.takers()
    if not worse.danger(others) or not better.table:
        return
    most, largest = len(_largest_capture(better)), _largest_capture(worse)
    takers = worse.takers(largest)
    aside, risk = _taking(worse, largest, takers), worse.risk(largest, takers)
    if not able:
        words = message("lead.leaves.nothing")
        yield Reason("counting", words, gains, aside, risk)
    elif most < len(largest) >= _LARGE_CAPTURE:
        words = message("lead.leaves.small", count=most)
        yield Reason("sums", words, gains, aside, risk, clarity=INDIRECT)
    elif len(able) < len(others):
        words = message("lead.leaves.fewer", count=len(able), more=len(others))
        clarity = INDIRECT if len(able) <= _FAR_FEWER * len(others) else VAGUE
        yield Reason("counting", words, gains, risk=risk, clarity=clarity)


def _largest_capture(after: Replies) -> Cards:
    return max((cards for takes in after.captures.values() for cards in takes), key=len, default=())


def _expected_loss(after: Replies, prices: Prices) -> Gains:
    """Price the next player's capture, taking each card that can make one as likely to."""
    able = [card for card in after.captures if card in after.possible]
    share = after.danger(able) / max(1, len(able))
    hauls = ((card, *max(after.captures[card], key=len)) for card in able)
    return prices.of((card, share) for haul in hauls for card in haul)


def _taking(after: Replies, cards: Cards, able: Cards) -> Message | None:
    move = playing(after.move)
    if after.risk(cards, able).sweep:
        return message(
            "lead.else.sweep", move=move, total=after.total, by=any_of(after.ranks(able))
        )
    if len(cards) > MOST_CARDS_NAMED:
        return None
    if len(after.ranks(able)) > MOST_RANKS_NAMED:
        return message("lead.else.many", move=move, count=len(able), cards=cards)
    if cards == (after.move.card,):
        return message("lead.else.laid", move=move, count=len(able), by=any_of(after.ranks(able)))
    return message("lead.else.takes", move=move, by=any_of(after.ranks(able)), cards=cards)
