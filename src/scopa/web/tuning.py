"""Setting up the process for thousands of sockets."""

import asyncio
import gc
import sys
from contextlib import suppress

_MOST_FILES = 65_536
_SWEEP_SECONDS = 0.1
_SWEEPS_BETWEEN_COUNTS = 100
_LEAST_GROWTH = 2_000_000  # In blocks, of about 80 bytes.


def allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (_MOST_FILES, hard, 10_240):
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
                return


async def keep_pauses_short() -> None:
    """Take over the garbage collector's timing, for the life of the process.

    A full collection stops every table, for most of a second when there are a thousand. Python
    starts one when enough objects have grown old, and here every move's do. So we sweep the young
    often, and the old only when memory has really doubled.
    """
    # The database's thread needs the interpreter several times a commit, and by default waits
    # 5 ms for it each time.
    sys.setswitchinterval(0.001)
    gc.disable()
    while True:
        gc.collect()
        kept = sys.getallocatedblocks()
        while sys.getallocatedblocks() < kept + max(kept, _LEAST_GROWTH):
            for _ in range(_SWEEPS_BETWEEN_COUNTS):
                await asyncio.sleep(_SWEEP_SECONDS)
                gc.collect(1)
