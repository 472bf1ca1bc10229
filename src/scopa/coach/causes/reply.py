"""What the next player takes."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from scopa.coach.branch import SMALLEST_GAP, Branch
from scopa.coach.causes import odds
from scopa.coach.causes.stake import PRECISE, VAGUE, Cause, Stake, Words
from scopa.coach.phrases import in_words, percent, playing
from scopa.engine.cards import Card, Cards
from scopa.engine.messages import message

_COMMONEST_REPLIES = 6


def in_the_reply(stake: Stake) -> Iterator[Cause]:
    more, less = stake.more_and_less(ours=False)
    if stake.plays < 2:
        return
    if stake.kind == "sweeps":
        yield Cause(more.sweeps_at(1) - less.sweeps_at(1), False, partial(_sweep, more, less))
        return
    hauls, others = _hauls(stake, more), _hauls(stake, less)
    in_all = sum(hauls.values()) - sum(others.values())
    yield Cause(VAGUE * in_all, False, partial(_capture, stake, ()))
    singles = [(card,) for card in more.table if card in stake.counting]
    commonest = sorted(hauls, key=lambda cards: -hauls[cards])[:_COMMONEST_REPLIES]
    for cards in dict.fromkeys([*singles, *commonest]):
        gap = _haul_with(cards, hauls) - _haul_with(cards, others)
        # The other move may offer as much in other cards. Between equals, name the most cards.
        weight = min(gap, in_all * PRECISE) * (1 + len(cards) / 100)
        yield Cause(weight, False, partial(_capture, stake, cards))


def _hauls(stake: Stake, branch: Branch) -> dict[Cards, float]:
    """Return what the next player can expect from taking each set of cards."""
    hauls: dict[Cards, float] = defaultdict(float)
    for (card, taken), _, share in branch.captures_at(1):
        hauls[taken] += share * sum(stake.counting.get(each, 0) for each in (card, *taken))
    return hauls


def _haul_with(cards: Cards, hauls: dict[Cards, float]) -> float:
    return sum(haul for taken, haul in hauls.items() if set(cards).issubset(taken))


def _sweep(more: Branch, less: Branch) -> Words:
    if not _is_riskier(more, more.sweepers, less, less.sweepers):
        return ()
    safer = odds.sweep_offered(less) if less.sweepers else (odds.no_sweep(less),)
    return *odds.sweep_offered(more), *safer


def _capture(stake: Stake, cards: Cards) -> Words:
    """Tell the chance that `cards` are taken after each move; with no cards, that any are."""
    more, less = stake.more_and_less(ours=False)
    able, others = more.takers(cards), less.takers(cards)
    counting = [card for card in able if card in stake.counting and card in stake.view.unseen]
    if counting and stake.counting.keys().isdisjoint(cards) and not stake.by_number:
        return _taken_by(max(counting, key=stake.counting.__getitem__), cards, more, less)
    if able == more.sweepers and (words := _sweep(more, less)):
        return words
    if not _is_riskier(more, able, less, others):
        return ()
    safer = odds.falls(less, others) if others else (odds.no_taker(less, cards),)
    return odds.offered(more, cards), *odds.held(more, able), *safer


def _taken_by(prize: Card, cards: Cards, more: Branch, less: Branch) -> Words:
    """Tell of a capture in which what counts is the card that takes."""
    able, name = (prize,), in_words(prize)
    if prize in less.takers() or not _is_riskier(more, able, less, ()):
        return ()
    return (
        odds.offered(more, cards),
        message("why.held_prize", what=name, chance=percent(more.chance(able))),
        *odds.by_play(more, able),
        message("why.safe.prize", move=playing(less.move), what=name),
    )


def _is_riskier(more: Branch, able: Cards, less: Branch, others: Cards) -> bool:
    return more.chance(able) - less.chance(others) >= SMALLEST_GAP / 2
