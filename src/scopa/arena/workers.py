"""Where work runs: here, on this machine's cores, or on a Dask cluster."""

import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager, suppress
from typing import ParamSpec, TypeVar

import loky
import psutil

from scopa.arena.cluster import cluster

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


@contextmanager
def pool(workers: int | None = None, scheduler: str | None = None) -> Iterator[Executor]:
    """Open an executor. Leaving it drops unfinished work at once, as Ctrl-C should."""
    if scheduler:
        with cluster(scheduler) as executor:
            yield executor
    elif (workers := workers or loky.cpu_count()) == 1:
        yield _Here()
    else:
        local = loky.ProcessPoolExecutor(workers, initializer=_follow, initargs=(os.getpid(),))
        try:
            yield local
        finally:
            local.shutdown(kill_workers=True)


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


def _follow(parent: int) -> None:
    """Leave Ctrl-C to the parent, and do not outlive it if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        with suppress(psutil.NoSuchProcess):
            psutil.Process(parent).wait()
        for program in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                program.kill()
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
