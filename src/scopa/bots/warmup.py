"""Getting the kernel ready while people play.

Compiling holds the GIL for about half a minute, so another process does it and fills the cache.
Run as a module, this file is that process; given a process's id, it ends when that one does.
"""

import atexit
import logging
import os
import subprocess
import sys
import threading
from contextlib import suppress
from importlib.util import find_spec

from scopa.engine.errors import ScopaError
from scopa.engine.messages import Message, message
from scopa.kernel import cache_folder, load_for_play

_LOADING_SECONDS = 5.0
_COMPILING_SECONDS = 300.0
_log = logging.getLogger(__name__)
_started = threading.Lock()
_loading = threading.Lock()
_ready = threading.Event()
_ended = threading.Event()
_not_worth_waiting = threading.Event()
_failure: Message | None = None


def ready() -> bool:
    """Tell whether a search would start at once."""
    return _ready.is_set()


def delayed() -> bool:
    """Tell whether play must go on without the kernel, for now or for good."""
    return _not_worth_waiting.is_set() and not ready()


def failure() -> Message | None:
    """Say why the kernel will never be ready, once that is known."""
    with suppress(ImportError):
        if find_spec("numba"):
            return _failure
    return message("kernel.no_numba")


def start() -> None:
    """Start getting ready, unless that has been done. It returns at once."""
    if _started.acquire(blocking=False):
        # Leaving while LLVM links can crash. Loading is brief; compiling is never waited for.
        atexit.register(_loading.acquire, timeout=_LOADING_SECONDS)
        threading.Thread(target=_prepare, name="kernel", daemon=True).start()


def wait(seconds: float | None = None) -> bool:
    """Get ready, waiting up to `seconds` for it, and tell whether that was enough."""
    start()
    _ended.wait(seconds)
    return ready()


def wait_if_brief() -> bool:
    """Wait while compiled code loads, but not while it is compiled; tell whether it is ready."""
    start()
    _not_worth_waiting.wait(_LOADING_SECONDS)
    _not_worth_waiting.set()
    return ready()


def _prepare() -> None:
    global _failure
    try:
        if not (cache_folder() / "complete").exists():
            _not_worth_waiting.set()
            _compile_elsewhere()
        with _loading:
            load_for_play()
        _ready.set()
    except ScopaError as error:
        _failure = error.message
        _log.info("The kernel could not be loaded: %s", error.__cause__ or error)
    except Exception as error:
        _failure = message("kernel.not_loaded")
        _log.error("The kernel could not be loaded: %s: %s", type(error).__name__, error)
    finally:
        _not_worth_waiting.set()
        _ended.set()


def _compile_elsewhere() -> None:
    """What the compiler has not finished, because it failed or hung, is then compiled here."""
    with suppress(OSError, subprocess.TimeoutExpired):
        subprocess.run(
            # -P keeps the user's files out of its imports.
            [sys.executable, "-P", "-m", __name__, str(os.getpid())],
            env=os.environ | {"NUMBA_CACHE_DIR": str(cache_folder().parent)},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            timeout=_COMPILING_SECONDS,
        )


def _end_with(process_id: int) -> None:
    # Not by reading a pipe: on Windows that can block the import of NumPy (numpy#24290).
    import psutil

    with suppress(psutil.NoSuchProcess):
        psutil.Process(process_id).wait()
    os._exit(1)


def _fill_cache() -> None:
    from filelock import FileLock

    if hasattr(os, "nice"):
        os.nice(5)
    with FileLock(cache_folder() / "lock"):
        if not (cache_folder() / "complete").exists():
            load_for_play()
            (cache_folder() / "complete").touch()


if __name__ == "__main__":
    if sys.argv[1:]:
        threading.Thread(target=_end_with, args=[int(sys.argv[1])], daemon=True).start()
    try:
        _fill_cache()
    except ScopaError as error:
        sys.exit(str(error))
