import asyncio
import threading
from contextlib import closing

import pytest

from scopa.tables.errors import LimitError
from scopa.web.workers import ThreadWorker, caller

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize("light", [("there", "b"), ("here", "b")])
async def test_a_greedy_caller_neither_fills_the_queue_nor_goes_first(light):
    done, all_asked = [], threading.Event()

    async def ask(who):
        caller.set(who)
        await worker.run(lambda: all_asked.wait() and done.append(who))

    with closing(ThreadWorker("test", 10, "limit.requests")) as worker:
        asked = [("here", "a")] * 20 + [light]
        asking = asyncio.gather(*map(ask, asked), return_exceptions=True)
        await asyncio.sleep(0)
        all_asked.set()
        ends = await asking
    assert done.index(light) == 1
    assert sum(isinstance(end, LimitError) for end in ends) == 15
