"""The points of a deal."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from scopa.engine.cards import (
    DIAMONDS,
    RANKS,
    RE_BELLO,
    SETTEBELLO,
    SEVEN,
    Card,
    Cards,
    in_order,
    without,
)
from scopa.engine.rules import Rules
from scopa.engine.scoring.points import Kind, Point, leaders, one_point_if_alone
from scopa.engine.scoring.primiera import primiera

_DIAMOND_RUN = tuple(Card(rank + DIAMONDS) for rank in RANKS)
_GRANDE = _DIAMOND_RUN[-3:]
_GRANDE_POINTS = 5
SHORTEST_NAPOLA = 3
ENOUGH_COINS = 4
FEW_CARDS = 10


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
    outright_winner: int | None = None
    """The side that wins the match with this deal, whatever the score."""

    def point(self, kind: Kind) -> Point:
        """Return one line of the sheet."""
        return {point.kind: point for point in self.points}[kind]


def score_piles(
    piles: Sequence[Cards],
    sweeps: Sequence[int],
    rules: Rules,
    leftovers: Cards = (),
    last_capturer: int | None = None,
    declared: Sequence[int] = (),
) -> DealResult:
    """Score the piles as they are; they need not hold the whole pack.

    `declared` gives each side's points from declared hands.
    """
    piles, sweeps = tuple(map(in_order, piles)), tuple(sweeps)
    settebello, *bonuses = (_holder(kind, cards, piles) for kind, cards in prizes(rules).items())
    points = [_most("cards", piles), _coins(piles, rules), settebello, primiera(piles, rules)]
    if rules.napola:
        points.append(_napola(piles, rules))
    points += bonuses
    if rules.few_cards:
        points.append(_few_cards(piles))
    no_cards = ((),) * len(piles)
    if rules.declarations:
        declared = tuple(declared) or (0,) * len(piles)
        points.append(Point("declarations", declared, declared, no_cards))
    points.append(Point("sweeps", sweeps, sweeps, no_cards))
    totals = tuple(map(sum, zip(*[point.awards for point in points], strict=True)))
    outright = _outright_winner(piles, rules)
    return DealResult(totals, tuple(points), piles, sweeps, leftovers, last_capturer, outright)


def prizes(rules: Rules) -> dict[Kind, Cards]:
    """Return the points that go to the side that holds all of certain cards."""
    found: dict[Kind, Cards] = {"settebello": (SETTEBELLO,)}
    if rules.grande:
        found["grande"] = _GRANDE
    if rules.re_bello:
        found["re_bello"] = (RE_BELLO,)
    if rules.all_coins == "point":
        found["all_coins"] = _coins_in(rules.cards)
    if rules.all_sevens:
        found["all_sevens"] = tuple(card for card in rules.cards if card.rank == SEVEN)
    return found


def prize_points(kind: Kind) -> int:
    """Return what one of the `prizes` scores."""
    return _GRANDE_POINTS if kind == "grande" else 1


def napola_run(rules: Rules) -> Cards:
    """Return the diamonds that can be part of the napola, in order."""
    return _DIAMOND_RUN[: RANKS.index(rules.napola_to) + 1] if rules.napola else ()


def match_prize(rules: Rules) -> Cards:
    """Return the cards that win the match for a side that takes them all in a deal, if any do."""
    return _coins_in(rules.cards) if rules.all_coins == "match" else ()


def match_prize_left(piles: Sequence[Cards], rules: Rules) -> Cards:
    """Return the cards of `match_prize` that are in no pile, while one side may yet get it all."""
    prize = match_prize(rules)
    holders = [pile for pile in piles if any(card in pile for card in prize)]
    return without(prize, sum(holders, ())) if len(holders) < 2 else ()


def margin(points: Sequence[float], side: int) -> float:
    """Return one side's points less the mean of the other sides'."""
    return points[side] - (sum(points) - points[side]) / (len(points) - 1)


def _most(kind: Kind, cards: tuple[Cards, ...]) -> Point:
    counts = tuple(map(len, cards))
    first = leaders(counts, range(len(cards)))
    return Point(kind, one_point_if_alone(first, len(cards)), counts, cards)


def _coins(piles: tuple[Cards, ...], rules: Rules) -> Point:
    point = _most("coins", tuple(map(_coins_in, piles)))
    if rules.coins == "four":
        return point._replace(awards=tuple(int(n >= ENOUGH_COINS) for n in point.counts))
    return point


def _coins_in(cards: Cards) -> Cards:
    return tuple(card for card in cards if card.suit == DIAMONDS)


def _holder(kind: Kind, prize: Cards, piles: tuple[Cards, ...]) -> Point:
    held = tuple(int(all(card in pile for card in prize)) for pile in piles)
    awards = tuple(has * prize_points(kind) for has in held)
    return Point(kind, awards, held, tuple(prize if has else () for has in held))


def _napola(piles: tuple[Cards, ...], rules: Rules) -> Point:
    runs = [tuple(takewhile(pile.__contains__, napola_run(rules))) for pile in piles]
    cards = tuple(run if len(run) >= SHORTEST_NAPOLA else () for run in runs)
    lengths = tuple(map(len, cards))
    return Point("napola", lengths, lengths, cards)


def _few_cards(piles: tuple[Cards, ...]) -> Point:
    most = _most("cards", piles)
    rivals = [count for count, won in zip(most.counts, most.awards, strict=True) if not won]
    awards = tuple(won if max(rivals) < FEW_CARDS else 0 for won in most.awards)
    return Point("few_cards", awards, awards, ((),) * len(piles))


def _outright_winner(piles: tuple[Cards, ...], rules: Rules) -> int | None:
    prize = set(match_prize(rules))
    return next((side for side, pile in enumerate(piles) if prize and prize <= set(pile)), None)
