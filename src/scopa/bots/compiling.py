"""Filling the kernel's cache. That holds the GIL for most of a minute, so a game leaves it to
another process.
"""

import os
import signal
import threading
from contextlib import suppress

from scopa.kernel import cache_folder, load_for_play

_MOST_SECONDS = 300.0
_NICENESS = 5


def is_done() -> bool:
    """Tell whether the cache holds all that play needs."""
    return (cache_folder() / "complete").exists()


def here() -> None:
    """Compile in this process, or wait for another that is already at it."""
    from filelock import FileLock

    with FileLock(cache_folder() / "lock"):
        if not is_done():
            load_for_play()
            (cache_folder() / "complete").touch()


def elsewhere() -> None:
    """Compile in a process that ends with this one. Return when it is done, fails or hangs."""
    from loky.backend import get_context

    # A safe path keeps the user's files out of its imports.
    settings = {"NUMBA_CACHE_DIR": str(cache_folder().parent), "PYTHONSAFEPATH": "1"}
    process = get_context("loky").Process(
        target=_compile_for, args=[os.getpid()], env=settings, daemon=True
    )
    with suppress(OSError):
        process.start()
        process.join(_MOST_SECONDS)
        process.terminate()


def _compile_for(parent: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the game's to handle.
    threading.Thread(target=_end_with, args=[parent], daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    with suppress(Exception):  # The game then tries for itself, and reports what it meets.
        here()


def _end_with(process_id: int) -> None:
    # Not by reading a pipe: on Windows that can block the import of NumPy (numpy#24290).
    import psutil

    with suppress(psutil.NoSuchProcess):
        psutil.Process(process_id).wait()
    os._exit(1)
