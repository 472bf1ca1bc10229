"""The next thing to ask. Nothing is asked about a point that is already decided."""

from typing import Literal, NamedTuple

from scopa.engine.cards import DIAMONDS, RANKS, SEVEN, SUITS, Card, Cards
from scopa.engine.rules import Rules
from scopa.engine.scoring import SHORTEST_NAPOLA, prizes
from scopa.engine.scoring.points import Kind
from scopa.engine.scoring.primiera import PRIMIERA_POINTS, cancelling_ranks
from scopa.keeper.claims import Claim, a_seven_can_hurt, can_win, must_win, primiera_claim
from scopa.keeper.counts import Counts
from scopa.keeper.owners import Owners


class Question(NamedTuple):
    kind: Literal["count", "owners", "best"]
    """How many has one of `sides`; who has each of `cards`; which of `cards` is a side's best."""
    point: Kind
    sides: tuple[int, ...] = ()
    cards: Cards = ()


def next_question(counts: Counts, owners: Owners, rules: Rules) -> Question | None:
    uncounted: dict[Kind, list[int | None]] = {"cards": counts.cards, "coins": counts.coins}
    for point, numbers in uncounted.items():
        if unknown := tuple(side for side, number in enumerate(numbers) if number is None):
            return Question("count", point, sides=unknown)
    if question := _for_primiera(owners, len(counts.cards), rules):
        return question
    deciding = {
        kind: cards for kind, cards in prizes(rules).items() if _may_hold(cards, counts, owners)
    }
    if rules.napola:
        deciding["napola"] = _napola_so_far(owners)
    for point, cards in deciding.items():
        if asked := tuple(filter(owners.is_open, cards)):
            return Question("owners", point, cards=asked)
    return None


def claims_of(owners: Owners, sides: int, rules: Rules) -> list[Claim]:
    return [primiera_claim(owners.sure(s), owners.possible(s), rules) for s in range(sides)]


def _may_hold(cards: Cards, counts: Counts, owners: Owners) -> bool:
    """Tell whether some side may have all of `cards`, by its counts too."""
    for side in set.intersection(*(owners[card] for card in cards)):
        theirs = {*cards, *owners.sure(side)}
        coins = sum(card.suit == DIAMONDS for card in theirs)
        if coins <= (counts.coins[side] or 0) and len(theirs) - coins <= (counts.plain[side] or 0):
            return True
    return False


def _for_primiera(owners: Owners, sides: int, rules: Rules) -> Question | None:
    claims = claims_of(owners, sides, rules)
    hopeful = [side for side in range(sides) if can_win(claims, side)]
    if not hopeful or must_win(claims, hopeful[0]):
        return None
    # A side that cannot win may still spoil the point with a tie.
    running = [side for side in range(sides) if claims[side].high >= max(c.low for c in claims)]
    ranks = (SEVEN,) * a_seven_can_hurt(rules) + rules.primiera_ranks
    for rank in ranks or (SEVEN,):
        cards = [Card(rank + suit) for suit in SUITS]
        if asked := tuple(card for card in cards if _may_count(card, running, owners, rules)):
            return Question("owners", "primiera", cards=asked)
    unsure = (
        Question("best", "primiera", (side,), choices)
        for side in sorted(running, key=lambda side: claims[side].high, reverse=True)
        for suit in SUITS
        if (choices := _may_be_best(side, suit, owners))
    )
    return next(unsure)


def _may_count(card: Card, running: list[int], owners: Owners, rules: Rules) -> bool:
    above = cancelling_ranks(card.rank, rules) if card.rank in rules.primiera_ranks else ()
    return owners.is_open(card) and any(
        side in owners[card] and all(owners[Card(rank + card.suit)] != {side} for rank in above)
        for side in running
    )


def _may_be_best(side: int, suit: str, owners: Owners) -> Cards:
    """Return the cards that may be this side's best of a suit, unless its points are known."""
    cards = sorted((card for card in owners.possible(side) if card.suit == suit), key=_points)
    floor = max((_points(card) for card in cards if not owners.is_open(card)), default=0)
    if not cards or _points(cards[-1]) == floor:
        return ()
    return tuple(card for card in reversed(cards) if _points(card) >= floor)


def _points(card: Card) -> int:
    return PRIMIERA_POINTS[card.rank]


def _napola_so_far(owners: Owners) -> Cards:
    """Return the run of diamonds as far as its first card in doubt, unless it is broken before."""
    run = tuple(Card(rank + DIAMONDS) for rank in RANKS)
    for length in range(SHORTEST_NAPOLA, len(run) + 1):
        if not set.intersection(*(owners[card] for card in run[:length])):
            break
        if any(map(owners.is_open, run[:length])):
            return run[:length]
    return ()
