"""The points of a deal, and the end of a match."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from scopa.engine.cards import DIAMONDS, RANKS, RE_BELLO, SETTEBELLO, Card, Cards, in_order
from scopa.engine.points import Kind, Point, leaders, one_point_if_alone
from scopa.engine.primiera import primiera
from scopa.engine.rules import Rules

_DIAMOND_RUN = tuple(Card(rank + DIAMONDS) for rank in RANKS)
SHORTEST_NAPOLA = 3
ENOUGH_COINS = 4


@dataclass(frozen=True, slots=True)
class DealResult:
    """A deal's score sheet. `totals`, `piles` and `sweeps` go by side."""

    totals: tuple[int, ...]
    points: tuple[Point, ...]
    piles: tuple[Cards, ...]
    sweeps: tuple[int, ...]
    leftovers: Cards = ()
    """What stayed on the table after the last card."""
    last_capturer: int | None = None
    """The side that got the leftovers."""

    def point(self, kind: Kind) -> Point:
        """Return one line of the sheet."""
        return {point.kind: point for point in self.points}[kind]


def score_piles(
    piles: Sequence[Cards],
    sweeps: Sequence[int],
    rules: Rules,
    leftovers: Cards = (),
    last_capturer: int | None = None,
) -> DealResult:
    """Score the piles as they are; they need not hold the whole pack."""
    piles, sweeps = tuple(map(in_order, piles)), tuple(sweeps)
    settebello, *bonuses = (_holder(kind, cards, piles) for kind, cards in prizes(rules).items())
    points = [_most("cards", piles), _coins(piles, rules), settebello, primiera(piles, rules)]
    if rules.napola:
        points.append(_napola(piles))
    points += bonuses
    points.append(Point("sweeps", sweeps, sweeps, ((),) * len(piles)))
    totals = tuple(map(sum, zip(*[point.awards for point in points], strict=True)))
    return DealResult(totals, tuple(points), piles, sweeps, leftovers, last_capturer)


def prizes(rules: Rules) -> dict[Kind, Cards]:
    """Return the points that go to the side that holds all of certain cards."""
    found: dict[Kind, Cards] = {"settebello": (SETTEBELLO,)}
    if rules.re_bello:
        found["re_bello"] = (RE_BELLO,)
    return found


def match_winner(score: Sequence[int], rules: Rules) -> int | None:
    """Return the side that has won, or None if another deal is due."""
    if max(score) < rules.target:
        return None
    best = min(score) if rules.misere else max(score)
    return score.index(best) if score.count(best) == 1 else None


def margin(points: Sequence[float], side: int) -> float:
    """Return one side's points less the mean of the other sides'."""
    return points[side] - (sum(points) - points[side]) / (len(points) - 1)


def _most(kind: Kind, cards: tuple[Cards, ...]) -> Point:
    counts = tuple(map(len, cards))
    first = leaders(counts, range(len(cards)))
    return Point(kind, one_point_if_alone(first, len(cards)), counts, cards)


def _coins(piles: tuple[Cards, ...], rules: Rules) -> Point:
    coins = tuple(tuple(card for card in pile if card.suit == DIAMONDS) for pile in piles)
    point = _most("coins", coins)
    if rules.coins == "four":
        return point._replace(awards=tuple(int(n >= ENOUGH_COINS) for n in point.counts))
    return point


def _holder(kind: Kind, prize: Cards, piles: tuple[Cards, ...]) -> Point:
    held = tuple(int(all(card in pile for card in prize)) for pile in piles)
    return Point(kind, held, held, tuple(prize if has else () for has in held))


def _napola(piles: tuple[Cards, ...]) -> Point:
    runs = [tuple(takewhile(pile.__contains__, _DIAMOND_RUN)) for pile in piles]
    cards = tuple(run if len(run) >= SHORTEST_NAPOLA else () for run in runs)
    lengths = tuple(map(len, cards))
    return Point("napola", lengths, lengths, cards)
