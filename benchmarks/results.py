"""What a long history costs: python -m benchmarks.results [--matches 1000]

Two people play one match at a permanent table, and many at another, on SQLite. Each table is woken
in turn, and then one player's backup is opened on an empty database. Times are CPU time.
"""

import argparse
import asyncio
import random
import tempfile
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager
from pathlib import Path
from statistics import median
from time import process_time

from scopa.app.core.context import App
from scopa.device.memory import in_memory
from scopa.storage.database import Database
from scopa.storage.documents import SqlStore
from tests.phones import Game, Phone

WAKINGS = 51


@asynccontextmanager
async def server(address: Path | str) -> AsyncIterator[App]:
    with Database(str(address)) as database:
        async with in_memory(store := SqlStore(database)) as app:
            yield app
        await store.close()


async def seconds(work: Awaitable[object]) -> float:
    began = process_time()
    await work
    return process_time() - began


async def permanent_table(app: App, matches: int) -> Game:
    game = await Phone(app).open("human", target=11, permanent=True, name="In paese")
    await game.seat(Phone(app, "Petru"))
    rng, tokens = random.Random(matches), game.tokens
    for _ in range(matches):
        if (await game.truth()).phase == "over":
            await game.go_on()
        while (table := await game.truth()).phase != "over":
            if table.turn is None:
                await game.go_on()
            else:
                move = {"seq": table.seq, "move": str(rng.choice(table.game.deal.moves))}
                await Phone(app).move(move, tokens[table.turn], id=game.id)
    return game


async def measure(folder: Path, matches: int) -> None:
    async with server(folder / "played.db") as app:
        games = [await permanent_table(app, count) for count in (1, matches)]
        times: list[list[float]] = [[], []]
        for _ in range(WAKINGS):
            for game, its in zip(games, times, strict=True):
                app.tables.rooms.let_go(game.id)
                its.append(await seconds(game.ask("look", 0)))
        one, many = map(median, times)
        print(f"waking after 1 match {one * 1000:.1f} ms, after {matches} {many * 1000:.1f} ms")
        backup = await Phone(app).backup()
    async with server(folder / "empty.db") as app:
        first, again = [await seconds(Phone(app).merge(backup)) for _ in range(2)]
        assert len(await app.store.read((await Phone(app).player()).id, "result")) == matches + 1
    print(f"opening a backup of {len(backup) / 1e6:.1f} MB: {first:.1f} s; again: {again:.1f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=1000)
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(measure(Path(scratch), parser.parse_args().matches))
