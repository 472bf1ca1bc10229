"""Where work runs: here, on this machine's cores, or on a Dask cluster."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import ParamSpec, TypeVar

from scopa.arena.cluster import cluster

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def cores() -> int:
    """Count the cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def pool(workers: int | None = None, scheduler: str | None = None) -> Iterator[Executor]:
    """Open an executor. Leaving it drops unfinished work at once, as Ctrl-C should."""
    if scheduler:
        with cluster(scheduler) as executor:
            yield executor
    elif (workers or cores()) == 1:
        yield _Here()
    else:
        others = set(multiprocessing.active_children())
        spawn = multiprocessing.get_context("spawn")
        local = ProcessPoolExecutor(workers or cores(), spawn, initializer=_follow_parent)
        try:
            yield local
        finally:
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            local.shutdown(cancel_futures=True)


class _Here(Executor):
    """Runs each task as it is submitted."""

    def submit(
        self,
        task: Callable[Arguments, Result],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Future[Result]:
        done: Future[Result] = Future()
        done.set_result(task(*args, **kwargs))
        return done


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and do not outlive it if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()

    def watch() -> None:
        assert parent is not None
        parent.join()
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
