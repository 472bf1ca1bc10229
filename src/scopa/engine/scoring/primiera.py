"""The primiera, by count or by points, with each step of its comparison."""

from collections.abc import Sequence

from scopa.engine.cards import RANKS, SEVEN, SUITS, Card, Cards, in_order, without
from scopa.engine.rules import Rules
from scopa.engine.scoring.points import Point, PrimieraStep, leaders, one_point_if_alone

PRIMIERA_POINTS = dict(zip(RANKS, (16, 12, 13, 14, 15, 18, 21, 10, 10, 10), strict=True))


def primiera(piles: Sequence[Cards], rules: Rules) -> Point:
    """Compare the piles, step by step, until one side is alone in front or the steps run out."""
    steps: list[PrimieraStep] = []
    first = tuple(range(len(piles)))
    for rank in rules.primiera_ranks or (None,):
        steps.append(_by_count(rank, first, piles, rules) if rank else _by_points(piles, rules))
        first = leaders(steps[-1].counts, steps[-1].contenders)
        if len(first) == 1:
            break
    cards = tuple(sum((step.counted[side] for step in steps), ()) for side in range(len(piles)))
    awards = one_point_if_alone(first, len(piles))
    return Point("primiera", awards, steps[-1].counts, cards, tuple(steps))


def cancelling_ranks(rank: str, rules: Rules) -> tuple[str, ...]:
    """Return the ranks that cancel a card of `rank` in the same suit and the same pile."""
    if rules.primiera_cancel == "higher":
        return rules.primiera_ranks[: rules.primiera_ranks.index(rank)]
    return (SEVEN,) if rules.primiera_cancel == "seven" and rank != SEVEN else ()


def _by_count(
    rank: str, contenders: tuple[int, ...], piles: Sequence[Cards], rules: Rules
) -> PrimieraStep:
    above = cancelling_ranks(rank, rules)
    counted, cancelled, cancelled_by = [], [], []
    for side, pile in enumerate(piles):
        held = tuple(card for card in pile if card.rank == rank) if side in contenders else ()
        void = {c: Card(r + c.suit) for c in held for r in reversed(above) if r + c.suit in pile}
        counted.append(without(held, tuple(void)))
        cancelled.append(tuple(void))
        cancelled_by.append(tuple(void.values()))
    counts = tuple(map(len, counted))
    return PrimieraStep(
        rank, contenders, counts, tuple(counted), tuple(cancelled), tuple(cancelled_by)
    )


def _by_points(piles: Sequence[Cards], rules: Rules) -> PrimieraStep:
    best = tuple(map(_best_of_each_suit, piles))
    suits_needed = len(SUITS) if rules.primiera_all_suits else 1
    contenders = tuple(side for side, cards in enumerate(best) if len(cards) >= suits_needed)
    totals = tuple(sum(PRIMIERA_POINTS[card.rank] for card in cards) for cards in best)
    none = ((),) * len(piles)
    return PrimieraStep(None, contenders, totals, best, none, none)


def _best_of_each_suit(pile: Cards) -> Cards:
    worst_first = sorted(pile, key=lambda card: PRIMIERA_POINTS[card.rank])
    return in_order({card.suit: card for card in worst_first}.values())
