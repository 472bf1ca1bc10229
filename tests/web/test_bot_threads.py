import asyncio
import threading
from contextlib import closing
from types import SimpleNamespace

import pytest

import scopa
from scopa.bots.levels import SEARCH_SECONDS
from scopa.web.bot_threads import BotThreads

pytestmark = pytest.mark.anyio
VIEW = scopa.Match.start(scopa.preset("corsa"), seed=1).view(0)


def threads_with(make_bot):
    return closing(BotThreads(SimpleNamespace(own=(), make=make_bot), threads=2))


async def test_bots_think_less_when_many_wait_and_never_on_the_event_loop():
    budgets, threads, seeds, all_asked = [], set(), set(), threading.Event()

    def make_bot(level, seed, seconds):
        all_asked.wait()
        budgets.append(seconds)
        threads.add(threading.current_thread())
        seeds.add(seed)
        return scopa.bots.create(level, seed)

    with threads_with(make_bot) as bots:
        moves = [asyncio.create_task(bots.choose("novice", VIEW)) for _ in range(50)]
        await asyncio.sleep(0)
        all_asked.set()
        assert set(await asyncio.gather(*moves)) <= set(VIEW.moves)
    assert sorted(budgets)[25] <= SEARCH_SECONDS / 10
    assert threading.current_thread() not in threads
    assert len(seeds) > 45


@pytest.mark.parametrize("choose", [lambda view: "no move", lambda view: {}[view.hand]])
async def test_a_broken_bot_still_plays_a_legal_move_and_logs_no_card(choose, caplog):
    with threads_with(
        lambda *asked: type("Broken", (), {"choose": staticmethod(choose)})
    ) as broken:
        assert await broken.choose("expert", VIEW) in VIEW.moves
    assert "expert" in caplog.text
    assert not any(card in caplog.text for card in VIEW.hand)
