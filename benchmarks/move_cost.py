"""A move's CPU time on a server, beside another checkout's: python -m benchmarks.move_cost OTHER

Both servers run on SQLite and take turns. Two people, each with a socket, play one table at a time.
"""

import argparse
import asyncio
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from statistics import median

import psutil

from benchmarks.load.players import Site, Table
from tests.web.process import ServerProcess

ROUNDS, MOVES_A_ROUND = 7, 360


async def milliseconds(server: ServerProcess) -> float:
    site, process = Site([server.url]), psutil.Process(server.process.pid)
    await (table := Table(site, ["human", "human"])).open()
    before = sum(process.cpu_times()[:2])
    for _ in range(MOVES_A_ROUND):
        await table.move()
    spent = sum(process.cpu_times()[:2]) - before
    table.leave()
    await site.session.close()
    return 1000 * spent / MOVES_A_ROUND


def server_of(checkout: Path, database: Path) -> ServerProcess:
    start = "import sys; sys.path.insert(0, sys.argv.pop(1)); from scopa.cli import main; main()"
    return ServerProcess(database, program=[sys.executable, "-c", start, checkout / "src"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path)
    checkouts = Path(__file__).parents[1], parser.parse_args().other
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        servers = [
            stack.enter_context(server_of(checkout, Path(folder, f"{number}.db")))
            for number, checkout in enumerate(checkouts)
        ]
        rounds = [[asyncio.run(milliseconds(each)) for each in servers] for _ in range(ROUNDS + 1)]
    ours, theirs = map(median, zip(*rounds[1:], strict=True))  # The first warms them up.
    ratio = median(one / other for one, other in rounds[1:])
    print(f"a move: {ours:.2f} ms against {theirs:.2f} ms; ratio {ratio:.2f}")


if __name__ == "__main__":
    main()
