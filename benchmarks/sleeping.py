"""What sleeping tables cost a server.

    python -m benchmarks.sleeping [--tables 100000] [--postgres]

Servers on two databases take turns. Both hold one family's tables, and one also holds the sleepers:
slow games in mid-deal, with a clock running.
"""

import argparse
import asyncio
import secrets
import tempfile
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from time import perf_counter

import httpx
import psutil
import sqlalchemy as sa

from benchmarks.results import server
from scopa.storage.database import Database
from scopa.storage.schema import documents
from tests.phones import Phone
from tests.storage.postgres import Cluster
from tests.web.process import ServerProcess

ANNA = "anna" * 8
OWN_TABLES, BATCH, HOME_CALLS = 10, 2000, 200


async def seat_the_family(address: str) -> str:
    """Return one of its slow tables."""
    async with server(address) as app:
        for _ in range(OWN_TABLES):
            game = await Phone(app, device=ANNA).open("human", slow=True, clock_days=30)
            await game.seat(Phone(app, "Petru"))
            await game.play(4)
    return game.id


def copy_table(address: str, table_id: str, copies: int) -> None:
    with Database(address) as database, database.writer.begin() as connection:
        its = sa.select(documents).where(documents.c.owner == table_id)
        model = connection.execute(its).mappings().all()
        for start in range(0, copies, BATCH):
            ids = [secrets.token_hex(10) for _ in range(min(BATCH, copies - start))]
            rows = [{**row, "owner": each} for row in model for each in ids]
            connection.execute(documents.insert(), rows)


def measure(address: str) -> dict[str, float]:
    def milliseconds(path: str) -> float:
        began = perf_counter()
        client.get(path).raise_for_status()
        return 1000 * (perf_counter() - began)

    began = perf_counter()
    with (
        ServerProcess(address) as running,
        httpx.Client(base_url=running.url, headers={"X-Device": ANNA}, timeout=600) as client,
    ):
        milliseconds("/api/device/tables")
        return {
            "start-up, until Home is answered (ms)": 1000 * (perf_counter() - began),
            "start-up, CPU (ms)": 1000 * sum(psutil.Process(running.process.pid).cpu_times()[:2]),
            "Home (ms)": median(milliseconds("/api/device/tables") for _ in range(HOME_CALLS)),
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=100_000)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--postgres", action="store_true", help="start a throwaway cluster")
    asked = parser.parse_args()
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        cluster = stack.enter_context(Cluster()) if asked.postgres else None
        places = {}
        for sleepers in (0, asked.tables):
            address = cluster.new_database() if cluster else str(Path(folder, f"{sleepers}.db"))
            copy_table(address, asyncio.run(seat_the_family(address)), sleepers)
            places[sleepers] = address
        figures = defaultdict(lambda: defaultdict(list))
        for _ in range(asked.rounds):
            for sleepers, place in places.items():
                for name, value in measure(place).items():
                    figures[name][sleepers].append(value)
    print(f"Medians of {asked.rounds} rounds, with no sleeping table and with {asked.tables:,}:")
    for name, found in figures.items():
        none, many = (median(values) for values in found.values())
        print(f"  {name:40}{none:9.1f}{many:9.1f}   x{many / none:.2f}")


if __name__ == "__main__":
    main()
