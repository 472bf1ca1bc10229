"""Everyone against everyone, in the whole field or in pools."""

from collections.abc import Sequence

from scopa.contests.errors import ContestError
from scopa.contests.events import PoolsDrawn, Stage
from scopa.contests.plan import POOL_SIZES, most_rounds
from scopa.contests.state import State

Pair = tuple[int, int]


def circle(entrants: Sequence[int]) -> list[list[Pair]]:
    """Return the rounds in which everyone meets everyone once. With an odd number, one sits out."""
    turning = most_rounds(len(entrants))
    return [_round(entrants, turning, pivot) for pivot in range(turning)]


def pool_sizes(entrants: int, size: int) -> list[int]:
    """Share the entrants out as evenly as can be, in pools as near `size` as are allowed."""
    fewest, most = max(2, -(-entrants // POOL_SIZES[-1])), entrants // POOL_SIZES[0]
    pools = min(max((2 * entrants + size) // (2 * size), fewest), most)
    return [len(range(at, entrants, pools)) for at in range(pools)]


def start(state: State) -> None:
    drawn = state.in_drawn_order()
    if state.plan.format == "round-robin":
        _announce(state, [drawn], "round-robin")
        return
    count = len(pool_sizes(len(drawn), state.plan.pool_size))
    state.apply(PoolsDrawn(tuple(tuple(drawn[at::count]) for at in range(count))))
    _announce(state, state.pools, "pools")


def admit(state: State, entrant: int) -> None:
    """Give a late entrant a match against each of the field, or of the smallest pool."""
    stage: Stage = "pools" if state.pools else "round-robin"
    others: Sequence[int] = range(entrant)
    if state.pools:
        others = min(reversed(state.pools), key=len)
        if state.brackets or len(others) >= POOL_SIZES[-1]:
            raise ContestError("contests.too_late" if state.brackets else "contests.pools_full")
        joined = ((*pool, entrant) if pool == others else pool for pool in state.pools)
        state.apply(PoolsDrawn(tuple(joined)))
    for other in others:
        state.announce((other, entrant), stage, most_rounds(len(others)) + 1)


def _round(entrants: Sequence[int], turning: int, pivot: int) -> list[Pair]:
    pairs = [
        (entrants[(pivot + step) % turning], entrants[(pivot - step) % turning])
        for step in range(1, turning // 2 + 1)
    ]
    return pairs + [(entrants[pivot], last) for last in entrants[turning:]]


def _announce(state: State, groups: Sequence[Sequence[int]], stage: Stage) -> None:
    schedules = list(map(circle, groups))
    for at in range(max(map(len, schedules))):
        for rounds in schedules:
            for pair in rounds[at] if at < len(rounds) else ():
                state.announce(pair, stage, at + 1)
