"""Where the coach thinks: never in the threads of the tables' bots."""

import asyncio
from collections.abc import Callable

from scopa.bots import warmup
from scopa.tables.errors import LimitError
from scopa.web.desk import Desk, T

_WARMING_SECONDS, _GLANCE_SECONDS = 5, 0.05


class CoachDesk(Desk):
    """Its work needs the kernel."""

    async def do(self, work: Callable[[], T]) -> T:
        warmup.start()
        for _ in range(round(_WARMING_SECONDS / _GLANCE_SECONDS)):
            if warmup.ready():
                return await super().do(work)
            await asyncio.sleep(_GLANCE_SECONDS)
        raise LimitError("coach.warming_up", seconds=1)


# Two, so that a hint never queues behind reviews.
quick = CoachDesk("hints", most_waiting=30, refusal="coach.busy")
slow = CoachDesk("reviews", most_waiting=16, refusal="coach.busy")
