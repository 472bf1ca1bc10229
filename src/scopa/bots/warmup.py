"""Getting the kernel ready while people play.

Compiling holds the GIL for about half a minute, so another process does it and fills the cache.
Run as a module, this file is that process.
"""

import atexit
import logging
import os
import subprocess
import sys
import threading
from contextlib import suppress

from scopa.kernel import cache_folder, load_for_play

_LOADING_GRACE = 3.0
_FOLLOW = "--follow-parent"
_log = logging.getLogger(__name__)
_started = threading.Lock()
_loading = threading.Lock()
_ready = threading.Event()


def ready() -> bool:
    """Tell whether a search would start at once."""
    return _ready.is_set()


def start() -> None:
    """Start getting ready, unless that has been done. It returns at once."""
    if _started.acquire(blocking=False):
        # Leaving while LLVM links can crash. Loading is brief; compiling is never waited for.
        atexit.register(_loading.acquire, timeout=_LOADING_GRACE)
        threading.Thread(target=_prepare, name="kernel", daemon=True).start()


def wait(seconds: float | None = None) -> bool:
    """Get ready, waiting up to `seconds` for it, and tell whether that was enough."""
    start()
    return _ready.wait(seconds)


def _prepare() -> None:
    try:
        if not (cache_folder() / "complete").exists():
            _compile_elsewhere()
        with _loading:
            load_for_play()
        _ready.set()
    except Exception:
        _log.exception("The kernel could not be loaded, so every level plays as greedy")


def _compile_elsewhere() -> None:
    # The pipe closes when we end, however we end, and the compiler then ends too. What it has
    # finished stays in the cache. -P keeps the user's files out of its imports.
    with suppress(OSError):
        compiler = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, _FOLLOW],
            env=os.environ | {"NUMBA_CACHE_DIR": str(cache_folder().parent)},
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        assert compiler.stdin is not None
        with compiler.stdin:
            compiler.wait()


def _follow_parent() -> None:
    os.read(0, 1)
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
    if _FOLLOW in sys.argv:
        threading.Thread(target=_follow_parent, daemon=True).start()
    _fill_cache()
