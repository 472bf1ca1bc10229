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
from collections.abc import Iterator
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
def beside(server: ServerProcess, names: list[str]) -> Iterator[Counter]:
    """Run heavy clients in processes of their own, and count the statuses that they get."""
    spawn, statuses = multiprocessing.get_context("spawn"), Counter()
    answers, ready = spawn.SimpleQueue(), spawn.Barrier(len(names) + 1)
    clients = [
        spawn.Process(target=insist, args=(name, server.port, CONNECTIONS, ready, answers))
        for name in names
    ]
    for client in clients:
        client.start()
    try:
        ready.wait(300)
        yield statuses
    finally:
        for client in clients:
            client.kill()
        while not answers.empty():
            statuses.update(answers.get())


async def p99(tables: list[Table], every: float, seconds: float) -> float:
    for table in tables:
        table.push_seconds.clear()
    end = perf_counter() + seconds
    await asyncio.gather(*(keep_time(table, every, end) for table in tables))
    await asyncio.sleep(0.3)
    pushes = sorted(each for table in tables for each in table.push_seconds)
    return 1000 * pushes[int(len(pushes) * 0.99)]


async def compare(server: ServerProcess, asked: argparse.Namespace) -> None:
    site = Site([server.url])
    tables = [Table(site, ["human", "human"]) for _ in range(asked.tables)]
    await seat_everyone(tables)
    for name in ["nothing", *asked.loads, "nothing"]:
        with beside(server, [name] if name in LOADS else []) as statuses:
            milliseconds = await p99(tables, asked.every, asked.seconds)
        print(f"beside {name:8} p99 {milliseconds:6.1f} ms  {dict(statuses) or ''}", flush=True)
        await asyncio.sleep(asked.rest)
    for table in tables:
        table.leave()
    await site.session.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("loads", nargs="*", default=list(LOADS), help=", ".join(LOADS))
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
