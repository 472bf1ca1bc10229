"""How long a move takes to reach the opponent, with one server process on one core.

    python -m benchmarks.load --tables 100 1000 [--postgres] [--bot-tables 50]

The clients, and PostgreSQL, run on the other cores. It needs Linux.
"""

import argparse
import asyncio
import gc
import os
import random
import resource
import tempfile
from contextlib import ExitStack
from pathlib import Path
from time import perf_counter

import psutil
import uvloop

from benchmarks.load.players import Site, Table
from scopa.bots import warmup
from tests.storage.postgres import Cluster
from tests.web.process import ServerProcess

MOVES_IN_A_DEAL = 36
# One address here stands for a thousand homes.
LIFTED = ("request_burst", "table_burst", "sockets_per_address")


def spread(seconds: list[float]) -> str:
    ordered = sorted(seconds)
    at = [ordered[min(len(ordered) - 1, int(len(ordered) * share))] for share in (0.5, 0.99, 1)]
    median, p99, most = (f"{value * 1000:.1f}" for value in at)
    return f"median {median} ms, p99 {p99} ms, most {most} ms ({len(ordered)} samples)"


async def seat_everyone(tables: list[Table]) -> None:
    """Start each table somewhere in its deal, so that deals end throughout the run."""
    waiting = list(tables)

    async def usher() -> None:
        while waiting:
            table = waiting.pop()
            await table.open()
            for _ in range(random.randrange(MOVES_IN_A_DEAL) if table.seats[1] == "human" else 1):
                await table.move()

    await asyncio.gather(*(usher() for _ in range(20)))


async def keep_time(table: Table, every: float, end: float) -> None:
    due = perf_counter() + random.uniform(0, every)
    while due < end and perf_counter() < end:
        await asyncio.sleep(due - perf_counter())
        await table.move()
        due += every


async def keep_busy(table: Table, end: float) -> None:
    while perf_counter() < end:
        await table.move()


async def probe(site: Site, end: float) -> list[float]:
    seconds = []
    while (began := perf_counter()) < end:
        await site.call("GET", "/healthz")
        seconds.append(perf_counter() - began)
        await asyncio.sleep(random.expovariate(25))
    return seconds


async def measure(
    site: Site, server: psutil.Process, tables: list[Table], every: float, seconds: float
) -> None:
    people = [table for table in tables if table.seats[1] == "human"]
    bots = [table for table in tables if table.seats[1] != "human"]
    for table in tables:
        table.push_seconds.clear()
        table.bot_seconds.clear()
    gc.collect()
    gc.disable()  # The clients' own pauses would be charged to the server.
    site.trouble.clear()
    server.cpu_percent()
    psutil.cpu_percent(percpu=True)
    end = perf_counter() + seconds
    empty_route, *_ = await asyncio.gather(
        probe(site, end),
        *(keep_time(table, every, end) for table in people),
        *(keep_busy(table, end) for table in bots),
    )
    cpu, cores = server.cpu_percent(), psutil.cpu_percent(percpu=True)
    await asyncio.sleep(1)
    gc.enable()
    status = Path(f"/proc/{server.pid}/status").read_text()
    peak = int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6
    pushes = [each for table in people for each in table.push_seconds]
    print(f"{len(people)} tables, a move every {every} s: {len(pushes) / seconds:.0f} a second")
    print(f"  move to opponent's push: {spread(pushes)}")
    print(f"  empty route:             {spread(empty_route)}")
    if bots:
        print(f"  own move against a bot:  {spread([s for t in bots for s in t.push_seconds])}")
        print(f"  the bot's answer:        {spread([s for t in bots for s in t.bot_seconds])}")
    print(f"  server: {cpu:.0f}% of a core, {peak:.0f} MB at most; all cores: {cores}")
    print(f"  trouble: {dict(site.trouble) or 'none'}", flush=True)


async def run(server: ServerProcess, count: int, asked: argparse.Namespace) -> None:
    site, process = Site([server.url]), psutil.Process(server.process.pid)
    tables = [Table(site, ["human", "human"]) for _ in range(count)]
    tables += [Table(site, ["human", asked.bot]) for _ in range(asked.bot_tables)]
    await seat_everyone(tables)
    await asyncio.sleep(asked.settle)
    for every in asked.every:
        await measure(site, process, tables, every, asked.seconds)
    for table in tables:
        table.leave()
    await site.session.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, nargs="+", default=[100, 1000])
    parser.add_argument(
        "--every", type=float, nargs="+", default=[4], help="seconds between a table's moves"
    )
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument("--settle", type=float, default=5, help="seconds of rest before measuring")
    parser.add_argument("--postgres", action="store_true", help="start a throwaway cluster")
    parser.add_argument("--bot-tables", type=int, default=0, help="people who answer a bot at once")
    parser.add_argument("--bot", default="champion")
    asked = parser.parse_args()
    if asked.bot_tables:
        warmup.wait()  # Until the kernel is compiled, every level plays as greedy.
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    core, *others = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, others or [core])
    limits = [f"--limit={name}=1000000" for name in LIFTED]
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        cluster = stack.enter_context(Cluster()) if asked.postgres else None
        for count in asked.tables:
            database = cluster.new_database() if cluster else Path(folder, f"{count}.db")
            with ServerProcess(database, *limits, core=core) as server:
                uvloop.run(run(server, count, asked))


if __name__ == "__main__":
    main()
