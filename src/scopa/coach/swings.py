"""A loss, split by kind of point."""

import math
from functools import lru_cache
from operator import mul, sub
from typing import Literal, NamedTuple

from scopa.coach.explanation import Swings
from scopa.engine.cards import DIAMONDS, Card, Cards
from scopa.engine.rules import Rules
from scopa.engine.scoring import SHORTEST_NAPOLA, napola_run, prizes, score_piles
from scopa.engine.scoring.points import Kind
from scopa.kernel import Trace

_BY_POINTS = ("7", "6", "A", "5")
_PRIMIERA_SHARES = (1.0, 0.45, 0.2, 0.1)
_LONGER_NAPOLA = 0.2
_NO_SPREAD = 1e-9


@lru_cache(maxsize=256)
def kinds_of(rules: Rules) -> list[Kind]:
    """List the kinds of point that these rules score, in the order of the sheet."""
    return [point.kind for point in score_piles([(), ()], [0, 0], rules).points]


def with_remainder(swings: Swings, loss: float) -> Swings:
    """Put down to `other` whatever part of `loss` the swings leave."""
    return {**swings, "other": swings.get("other", 0.0) + loss - math.fsum(swings.values())}


class Margins(NamedTuple):
    """By guess, where a move's line ends; and the part of that in each kind of point."""

    margins: list[float]
    by_kind: dict[Kind, list[float]]


def sampled_swings(
    rules: Rules, better: Trace | Margins, worse: Trace | Margins, loss: float
) -> Swings:
    """Split `loss`, which was measured on more guesses than were traced.

    This is the regression estimator of double sampling: where the traced guesses missed the loss,
    each kind is corrected by as much as it varies with the whole margin from guess to guess.
    """
    gaps = list(map(sub, better.margins, worse.margins))
    mean = math.fsum(gaps) / len(gaps)
    spread = [gap - mean for gap in gaps]
    variance = sum(map(mul, spread, spread))
    swings: dict[Kind | Literal["other"], float] = {}
    for kind in kinds_of(rules):
        parts = list(map(sub, better.by_kind[kind], worse.by_kind[kind]))
        slope = sum(map(mul, parts, spread)) / variance if variance > _NO_SPREAD else 0.0
        swings[kind] = math.fsum(parts) / len(parts) + slope * (loss - mean)
    return with_remainder(swings, loss)


def largest_first(swings: Swings) -> list[Kind]:
    """List the kinds on which points were lost."""
    lost = [kind for kind, swing in swings.items() if kind != "other" and swing > 0]
    return sorted(lost, key=lambda kind: -swings[kind])


@lru_cache(maxsize=256)
def cards_for(kind: Kind, rules: Rules) -> dict[Card, float]:
    """Return the cards that count for a kind of point, each with its weight beside the best."""
    coins = tuple(card for card in rules.cards if card.suit == DIAMONDS)
    if kind == "primiera":
        shares = dict(zip(rules.primiera_ranks or _BY_POINTS, _PRIMIERA_SHARES, strict=False))
        return {card: shares[card.rank] for card in rules.cards if card.rank in shares}
    if kind == "napola":
        run = napola_run(rules)
        return dict.fromkeys(run, _LONGER_NAPOLA) | dict.fromkeys(run[:SHORTEST_NAPOLA], 1.0)
    named: dict[Kind, Cards] = {"coins": coins, "sweeps": (), "declarations": (), **prizes(rules)}
    return dict.fromkeys(named.get(kind, rules.cards), 1.0)
