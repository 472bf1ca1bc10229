"""Moving the clocks that tables go by, in a test or in a server of its own.

As a program it is `scopa`. Its first argument is a file that holds how many seconds have been
skipped, and is read at every look at a clock.
"""

import sys
import time
from pathlib import Path

from scopa.cli import main
from scopa.tables import maintenance, presence, room, rooms, scheduler, service

MINUTE, DAY = 60, 24 * 60 * 60


def shift(replace, skipped):
    """The event loop keeps its own time, so no connection times out."""
    real_time = time.time
    replace(time, "time", lambda: real_time() + skipped())
    for module in (maintenance, presence, room, rooms, scheduler, service):
        replace(module, "monotonic", lambda: time.monotonic() + skipped())


if __name__ == "__main__":
    file = Path(sys.argv.pop(1))
    shift(setattr, lambda: float(file.read_text()))
    main()
