"""What tables that last cost a server: many that sleep, and one with years of matches.

    python -m benchmarks.sleeping [--tables 100000] [--matches 500] [--postgres]

Servers on two databases take turns. Both hold one family's tables, and one also holds the sleepers:
slow games in mid-deal, each between two devices of its own, with a clock running.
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
from scopa.app.memory import in_memory
from scopa.storage.logs import Logs
from scopa.tables.service import TableService

import scopa
from scopa.storage.database import Database
from scopa.storage.schema import listings, log, tables
from scopa.tables.events import Settings
from tests.storage.postgres import Cluster
from tests.web.process import ServerProcess

ANNA = "anna" * 8
SLOW = Settings(slow=True, clock_days=30)
OWN_TABLES, BATCH, HOME_CALLS = 10, 2000, 200


async def play(service: TableService, settings: Settings, matches: int = 0) -> str:
    """Seat Anna and a friend, and play so many matches and then four cards."""
    table, _ = await service.open(scopa.preset(), (None, None), settings=settings, device=ANNA)
    people = {"Anna": ANNA, "Petru": secrets.token_hex(16)}
    tokens = [(await service.sit(table.id, name, device=its))[1] for name, its in people.items()]
    table = await service.table(table.id)
    while len(table.matches) <= matches or len(table.game.deal.plays) < 4:
        if (turn := table.turn) is not None:
            move = str(table.game.deal.moves[0])
            table = (await service.move(table.id, tokens[turn], table.seq, move)).table
            continue
        game, deal = table.last_finished
        for token in tokens:
            table = (await service.go_on(table.id, token, game.number, deal)).table
    return table.id


async def seat_the_family(database: Database, matches: int) -> tuple[str, str]:
    """Return a slow table and a permanent one, whose long log is played in memory for speed."""
    logs, entries = Logs(database), []
    async with in_memory() as app:
        append = app.tables.rooms.store.append
        app.tables.rooms.store.append = lambda entry: entries.append(entry) or append(entry)
        slow = [await play(app.tables, SLOW) for _ in range(OWN_TABLES)]
        permanent = await play(app.tables, Settings(permanent=True, name="In paese"), matches)
    await asyncio.gather(*map(logs.append, entries))
    await logs.close()
    return slow[0], permanent


def copy_table(database: Database, table_id: str, copies: int) -> None:
    with database.writer.begin() as connection:
        for start in range(0, copies, BATCH):
            ids = [secrets.token_hex(10) for _ in range(min(BATCH, copies - start))]
            for kind, key in (tables, "id"), (log, "table_id"), (listings, "table_id"):
                model = connection.execute(sa.select(kind).where(kind.c[key] == table_id))
                rows = [{**row, key: each} for row in model.mappings().all() for each in ids]
                if kind is listings:
                    rows = [row | {"device": secrets.token_hex(32)} for row in rows]
                connection.execute(kind.insert(), rows)


def measure(address: Path | str, permanent: str) -> dict[str, float]:
    def milliseconds(path: str) -> float:
        began = perf_counter()
        client.get(path).raise_for_status()
        return 1000 * (perf_counter() - began)

    began = perf_counter()
    with (
        ServerProcess(address) as server,
        httpx.Client(base_url=server.url, headers={"X-Device": ANNA}, timeout=600) as client,
    ):
        milliseconds("/api/device/tables")
        return {
            "start-up, until Home is answered (ms)": 1000 * (perf_counter() - began),
            "start-up, CPU (ms)": 1000 * sum(psutil.Process(server.process.pid).cpu_times()[:2]),
            "Home (ms)": median(milliseconds("/api/device/tables") for _ in range(HOME_CALLS)),
            "waking the permanent table (ms)": milliseconds(f"/api/tables/{permanent}"),
            "looking at it again (ms)": milliseconds(f"/api/tables/{permanent}"),
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=100_000)
    parser.add_argument("--matches", type=int, default=500, help="at the permanent table")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--postgres", action="store_true", help="start a throwaway cluster")
    asked = parser.parse_args()
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        cluster = stack.enter_context(Cluster()) if asked.postgres else None
        places = {}
        for sleepers in (0, asked.tables):
            address = cluster.new_database() if cluster else str(Path(folder, f"{sleepers}.db"))
            with Database(address) as database:
                slow, permanent = asyncio.run(seat_the_family(database, asked.matches))
                copy_table(database, slow, sleepers)
            places[sleepers] = address, permanent
        figures = defaultdict(lambda: defaultdict(list))
        for _ in range(asked.rounds):
            for sleepers, place in places.items():
                for name, value in measure(*place).items():
                    figures[name][sleepers].append(value)
    print(f"Medians of {asked.rounds} rounds, with no sleeping table and with {asked.tables:,}:")
    for name, found in figures.items():
        none, many = (median(values) for values in found.values())
        print(f"  {name:40}{none:9.1f}{many:9.1f}   x{many / none:.2f}")


if __name__ == "__main__":
    main()
