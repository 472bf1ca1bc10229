"""Count acknowledged moves that are lost or doubled when things die under play.

    python -m benchmarks.kill --kills 100     # kill -9 one server on SQLite, again and again
    python -m benchmarks.kill --failover      # two servers: kill one, then crash PostgreSQL

It exits with 1 if any was, or if a table does not go on afterwards.
"""

import argparse
import asyncio
import random
import sys
import tempfile
from collections import Counter
from collections.abc import Awaitable, Callable
from pathlib import Path

from benchmarks.load.players import Site, Table
from tests.storage.postgres import Cluster
from tests.web.process import ServerProcess

SEATINGS = (["human", "human"], ["human", "greedy"], ["greedy", "human", "novice", "human"])
Progress = Callable[[], Awaitable[None]]


async def under_play(
    servers: list[ServerProcess],
    count: int,
    pause: float,
    mischief: Callable[[Progress], Awaitable[None]],
) -> Counter[str]:
    """Keep `count` tables playing while `mischief` runs, and audit them afterwards."""
    site = Site([server.url for server in servers])
    tables = [Table(site, SEATINGS[number % len(SEATINGS)]) for number in range(count)]
    playing = True

    async def play(table: Table) -> None:
        while playing:
            await table.move(twice=random.random() < 0.1)
            await asyncio.sleep(random.uniform(0, 2 * pause))

    async def every_table_moves() -> None:
        before = [len(table.acknowledged) for table in tables]
        for table, moves in zip(tables, before, strict=True):
            while len(table.acknowledged) == moves:
                await asyncio.sleep(0.02)

    try:
        for table in tables:
            await table.open()
        async with asyncio.TaskGroup() as players:
            for table in tables:
                players.create_task(play(table))
            await every_table_moves()
            await mischief(every_table_moves)
            playing = False
        counts = Counter(site.trouble)
        for table in tables:
            counts.update(await table.audit())
        return counts
    finally:
        for table in tables:
            table.leave()
        await site.session.close()


def kill_again_and_again(database: Path | str, kills: int, tables: int) -> Counter[str]:
    async def mischief(every_table_moves: Progress) -> None:
        for _ in range(kills):
            await asyncio.sleep(random.uniform(0, 0.2))
            server.kill()
            await asyncio.to_thread(server.start)
            await every_table_moves()

    with ServerProcess(database) as server:
        return asyncio.run(under_play([server], tables, 0, mischief))


def fail_over(cluster: Cluster, tables: int, pause: float, calm: float) -> Counter[str]:
    def restart_postgres() -> None:
        cluster.crash()
        cluster.start()

    async def mischief(every_table_moves: Progress) -> None:
        await asyncio.sleep(calm)
        for blow in (first.kill, restart_postgres):
            await asyncio.to_thread(blow)
            await every_table_moves()
            await asyncio.sleep(calm)

    database = cluster.new_database()
    with ServerProcess(database) as first, ServerProcess(database) as second:
        return asyncio.run(under_play([first, second], tables, pause, mischief))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--failover", action="store_true")
    parser.add_argument("--tables", type=int, help="12, or 200 with --failover")
    asked = parser.parse_args()
    if asked.failover:
        with Cluster() as cluster:
            counts = fail_over(cluster, asked.tables or 200, pause=1, calm=10)
    else:
        with tempfile.TemporaryDirectory() as folder:
            counts = kill_again_and_again(Path(folder, "scopa.db"), asked.kills, asked.tables or 12)
    for name, number in counts.items():
        print(f"{name.replace('_', ' ')}: {number}")
    sys.exit(bool(counts["lost"] or counts["doubled"]))


if __name__ == "__main__":
    main()
