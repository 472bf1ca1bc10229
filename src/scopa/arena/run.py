"""Duels, shared out among workers."""

from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait

from scopa.arena.games import Duel, play_decks
from scopa.arena.outcomes import BotFaultError, Fault, Outcome
from scopa.engine.errors import ScopaError

_DECKS_A_TASK = 5
_WITH_PROGRAMS = 5  # Times as many, since each task starts them anew.
_TASKS_IN_FLIGHT = 512


def run(
    duels: Sequence[Duel], decks: range, executor: Executor
) -> Iterator[tuple[int, int, Outcome]]:
    """Yield the duel's place, the deck's number and its outcome, as they come in.

    The duels advance together, so that a run cut short has played them all.
    """
    size = 1 if duels[0].matches else _DECKS_A_TASK
    size *= _WITH_PROGRAMS if any(duel.has_program for duel in duels) else 1
    pending: dict[Future[list[Outcome | Fault]], tuple[int, range]] = {}

    def collect(timeout: float | None) -> Iterator[tuple[int, int, Outcome]]:
        for task in wait(pending, timeout, FIRST_COMPLETED).done:
            place, numbers = pending.pop(task)
            for number, outcome in zip(numbers, task.result(), strict=False):
                if isinstance(outcome, Fault):
                    raise BotFaultError.of(outcome, number)
                yield place, number, outcome

    try:
        for first in range(0, len(decks), size):
            numbers = decks[first : first + size]
            for place, duel in enumerate(duels):
                pending[executor.submit(play_decks, duel, numbers)] = place, numbers
                yield from collect(0 if len(pending) < _TASKS_IN_FLIGHT else None)
        while pending:
            yield from collect(None)
    except BrokenExecutor:
        names = dict.fromkeys(name for duel in duels for name in duel.bots)
        raise ScopaError("arena.worker_died", bots=list(names)) from None
