"""How each point stands in mid-deal."""

from collections.abc import Sequence
from functools import cache
from itertools import compress, product
from typing import Literal, NamedTuple, TypeAlias

from scopa.engine.cards import DIAMONDS, SEVEN, Cards, without
from scopa.engine.rules import Rules
from scopa.engine.scoring import score_piles
from scopa.engine.scoring.points import Kind, Point
from scopa.keeper.claims import Claim, a_seven_can_hurt, can_tie, can_win, must_win, primiera_claim

State: TypeAlias = Literal["won", "lost", "tie", "open"]


class Standing(NamedTuple):
    """Each state holds wherever the other cards go. `tie` is a tie at best: it scores nothing."""

    state: State
    so_far: Point
    """The point if the piles were scored now."""
    left: int
    """How many cards that count for it are in no pile; 0 where no count decides."""


def standings(piles: Sequence[Cards], side: int, rules: Rules) -> dict[Kind, Standing]:
    """Tell how each point of these rules stands for `side`."""
    free = without(rules.cards, sum(piles, ()))
    no_sweeps = [0] * len(piles)
    left = {"cards": len(free), "coins": sum(card.suit == DIAMONDS for card in free)}
    # The extremes: all the free cards go to this side, or all to one rival.
    endings = [
        score_piles(
            [pile + free * (owner == taker) for owner, pile in enumerate(piles)], no_sweeps, rules
        )
        for taker in range(len(piles))
    ]
    found: dict[Kind, Standing] = {}
    for point in score_piles(piles, no_sweeps, rules).points[:-1]:
        if (kind := point.kind) == "declarations":
            continue
        if kind == "primiera":
            state = _primiera(piles, free, side, rules)
        else:
            scores = [ending.point(kind).awards[side] > 0 for ending in endings]
            counts = endings[side].point(kind).counts
            is_raced = point.compared and not (kind == "coins" and rules.coins == "four")
            state = _state(all(scores), any(scores), is_raced and counts[side] == max(counts))
        found[kind] = Standing(state, point, left.get(kind, 0))
    return found


def _primiera(piles: Sequence[Cards], free: Cards, side: int, rules: Rules) -> State:
    """More cards never hurt, so the extremes decide; but where a seven can, try each owner."""
    sevens = tuple(card for card in free if card.rank == SEVEN and a_seven_can_hurt(rules))
    rest, sides = without(free, sevens), range(len(piles))

    @cache
    def claim(owner: int, own: Cards) -> Claim:
        return primiera_claim(piles[owner] + own, piles[owner] + own + rest, rules)

    states: set[State] = set()
    for owners in product(sides, repeat=len(sevens)):
        shares = [tuple(compress(sevens, [owner == s for owner in owners])) for s in sides]
        states.add(_contest([claim(*share) for share in enumerate(shares)], side))
        if "open" in states or states > {"won"}:
            return "open"
    return "tie" if "tie" in states else states.pop()


def _contest(claims: Sequence[Claim], side: int) -> State:
    return _state(must_win(claims, side), can_win(claims, side), can_tie(claims, side))


def _state(sure: bool, possible: bool, level: bool) -> State:
    return "won" if sure else "open" if possible else "tie" if level else "lost"
