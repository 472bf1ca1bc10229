"""Getting the kernel ready while people play. Run as a module, it compiles ahead of time."""

import atexit
import logging
import sys
import threading
from contextlib import suppress
from enum import Enum, auto
from importlib.util import find_spec

from scopa.bots import compiling
from scopa.engine.errors import ScopaError
from scopa.engine.messages import Message, message
from scopa.kernel import load_for_play

_LOADING_SECONDS = 5.0
_log = logging.getLogger(__name__)


class _Stage(Enum):
    IDLE = auto()
    LOADING = auto()
    """From the cache, which is worth waiting for."""
    SLOW = auto()
    """Compiling, or loading has taken too long: play goes on without it."""
    READY = auto()
    FAILED = auto()


class _Warmup:
    """One thread takes the kernel through the stages, and any other may wait for it."""

    def __init__(self) -> None:
        self.stage = _Stage.IDLE
        self.failure: Message | None = None
        self._changed = threading.Condition()
        self._linking = threading.Lock()

    def start(self) -> None:
        if self.move_on(_Stage.LOADING, if_at=_Stage.IDLE):
            atexit.register(self._let_linking_end)
            threading.Thread(target=self._prepare, daemon=True).start()

    def _let_linking_end(self) -> None:
        """Leaving while LLVM links can crash. Loading is brief; compiling is never waited for."""
        with suppress(KeyboardInterrupt):
            self._linking.acquire(timeout=_LOADING_SECONDS)

    def wait_while(self, stages: set[_Stage], seconds: float | None) -> None:
        self.start()
        with self._changed:
            self._changed.wait_for(lambda: self.stage not in stages, seconds)

    def move_on(self, stage: _Stage, if_at: _Stage | None = None) -> bool:
        with self._changed:
            if moves := if_at in (None, self.stage):
                self.stage = stage
                self._changed.notify_all()
            return moves

    def _prepare(self) -> None:
        try:
            if not compiling.is_done():
                self.move_on(_Stage.SLOW)
                compiling.elsewhere()
            with self._linking:
                load_for_play()  # It also compiles whatever the other process did not finish.
        except ScopaError as error:
            self.failure = error.message
            _log.info("The kernel could not be loaded: %s", error.__cause__ or error)
        except Exception as error:
            self.failure = message("kernel.not_loaded")
            _log.error("The kernel could not be loaded: %s: %s", type(error).__name__, error)
        self.move_on(_Stage.FAILED if self.failure else _Stage.READY)


_warmup = _Warmup()


def start() -> None:
    """Start getting ready, unless that has been done. It returns at once."""
    _warmup.start()


def ready() -> bool:
    """Tell whether a search would start at once."""
    return _warmup.stage is _Stage.READY


def delayed() -> bool:
    """Tell whether play must go on without the kernel, for now or for good."""
    return _warmup.stage in (_Stage.SLOW, _Stage.FAILED)


def failure() -> Message | None:
    """Say why the kernel will never be ready, once that is known."""
    with suppress(ImportError):
        if find_spec("numba"):
            return _warmup.failure
    return message("kernel.no_numba")


def wait(seconds: float | None = None) -> bool:
    """Get ready, waiting up to `seconds` for it, and tell whether that was enough."""
    _warmup.wait_while({_Stage.LOADING, _Stage.SLOW}, seconds)
    return ready()


def wait_if_brief() -> bool:
    """Wait while compiled code loads, but not while it is compiled; tell whether it is ready."""
    _warmup.wait_while({_Stage.LOADING}, _LOADING_SECONDS)
    _warmup.move_on(_Stage.SLOW, if_at=_Stage.LOADING)
    return ready()


if __name__ == "__main__":
    try:
        compiling.here()
    except ScopaError as error:
        sys.exit(str(error))
