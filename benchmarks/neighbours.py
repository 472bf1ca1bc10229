"""What one client's heaviest allowed work costs the other tables: python -m benchmarks.neighbours

The server has one core and its usual limits. The heavy client sends each request again as soon as
it is answered, on several connections. Last, the server gets SIGTERM under all of that at once.
"""

import argparse
import asyncio
import multiprocessing
import os
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from time import perf_counter, sleep

import uvloop

from benchmarks.load.__main__ import keep_time, seat_everyone
from benchmarks.load.heavy import LOADS, insist
from benchmarks.load.players import Site, Table
from scopa.bots import warmup
from tests.web.process import ServerProcess

CONNECTIONS = 3


@contextmanager
def beside(server: ServerProcess, names: list[str]) -> Iterator[Callable[[], Counter]]:
    """Run heavy clients in processes of their own. Yield a count of the statuses that they got."""
    spawn, statuses = multiprocessing.get_context("spawn"), Counter()
    answers, ready = spawn.SimpleQueue(), spawn.Barrier(len(names) + 1)
    clients = [
        spawn.Process(target=insist, args=(name, server.port, CONNECTIONS, ready, answers))
        for name in names
    ]

    def answered() -> Counter:
        while not answers.empty():
            statuses.update(answers.get())
        return statuses

    for client in clients:
        client.start()
    try:
        ready.wait(300)
        yield answered
    finally:
        for client in clients:
            client.kill()


async def play(tables: list[Table], asked: argparse.Namespace) -> list[float]:
    """Return the milliseconds from each move to its push."""
    for table in tables:
        table.push_seconds.clear()
    end = perf_counter() + asked.seconds
    await asyncio.gather(*(keep_time(table, asked.every, end) for table in tables))
    await asyncio.sleep(0.3)
    return [1000 * each for table in tables for each in table.push_seconds]


async def compare(server: ServerProcess, asked: argparse.Namespace) -> None:
    site = Site([server.url])
    tables = [Table(site, ["human", "human"]) for _ in range(asked.tables)]
    await seat_everyone(tables)
    for name in ["nothing", "nothing", *asked.loads]:
        with beside(server, [name] if name in LOADS else []) as answered:
            pushes = await play(tables, asked)
            while name in LOADS and not answered():
                pushes += await play(tables, asked)
            statuses = dict(answered()) or ""
        p99, worst = sorted(pushes)[int(len(pushes) * 0.99)], max(pushes)
        print(f"beside {name:8} p99 {p99:5.1f} ms, worst {worst:4.0f} ms  {statuses}", flush=True)
        await asyncio.sleep(asked.rest)
    for table in tables:
        table.leave()
    await site.session.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("loads", nargs="*", default=[*LOADS], help=", ".join(LOADS))
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--every", type=float, default=2, help="seconds between a table's moves")
    parser.add_argument("--seconds", type=float, default=10)
    parser.add_argument("--rest", type=float, default=2, help="seconds between two loads")
    asked = parser.parse_args()
    warmup.wait()
    core, *others = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, others or [core])
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder, "scopa.db"), "--proxy=127.0.0.1", core=core) as server,
    ):
        uvloop.run(compare(server, asked))
        with beside(server, asked.loads):
            sleep(5)
            began, code = perf_counter(), server.stop()
            print(f"SIGTERM: exit code {code} after {perf_counter() - began:.1f} s")


if __name__ == "__main__":
    main()
