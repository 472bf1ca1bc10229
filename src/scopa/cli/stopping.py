"""Letting a command clear its drafts away when it is told to stop."""

import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager


@contextmanager
def tidying_up_if_stopped() -> Iterator[None]:
    """Make SIGTERM, and a closed terminal, unwind the stack as Ctrl-C does."""
    numbers = [signal.SIGTERM] if sys.platform == "win32" else [signal.SIGTERM, signal.SIGHUP]
    with ExitStack() as stack:
        for number in numbers:
            if signal.getsignal(number) is signal.SIG_DFL:  # `nohup` has the last word.
                signal.signal(number, lambda caught, _: sys.exit(128 + caught))
                stack.callback(signal.signal, number, signal.SIG_DFL)
        yield
