"""A contest, shared out among workers."""

from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait

from scopa.arena.games import Contest, Fault, Outcome, play_decks
from scopa.engine.errors import ScopaError

_DECKS_A_TASK = 5
_TASKS_IN_FLIGHT = 512


def run(
    contest: Contest, decks: range, executor: Executor
) -> Iterator[tuple[int, Outcome | Fault]]:
    """Yield each deck's number and result as they come in."""
    size = 1 if contest.matches else _DECKS_A_TASK
    pending: dict[Future[list[Outcome | Fault]], range] = {}

    def collect(timeout: float | None) -> Iterator[tuple[int, Outcome | Fault]]:
        for task in wait(pending, timeout, FIRST_COMPLETED).done:
            yield from zip(pending.pop(task), task.result(), strict=False)

    try:
        for first in range(0, len(decks), size):
            numbers = decks[first : first + size]
            pending[executor.submit(play_decks, contest, numbers)] = numbers
            yield from collect(0 if len(pending) < _TASKS_IN_FLIGHT else None)
        while pending:
            yield from collect(None)
    except BrokenExecutor:
        raise ScopaError("arena.worker_died", bots=contest.bots) from None
