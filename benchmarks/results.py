"""What a long history costs: python -m benchmarks.results [--matches 1000]

Two people play one match at a permanent table, and many short ones at another, and each table is
woken in turn. Then a backup of as many matches to 11 is opened. Times are CPU time, on SQLite.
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

from scopa import Match, preset, records
from scopa.app.backups import file
from scopa.app.core.context import App
from scopa.device.memory import in_memory
from scopa.engine.fair_shuffle import Proof, commit, shuffle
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
    game = await Phone(app).open("human", permanent=True, name="In paese")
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


def random_match(rng: random.Random) -> records.Record:
    """A match to 11, with a proof of each shuffle."""
    rules, secrets = preset("famiglia"), [rng.randbytes(32).hex() for _ in range(20)]
    match = Match.start(rules, decks=[shuffle(each, ("", ""), rules, 2) for each in secrets])
    while match.winner is None:
        match = match.play(rng.choice(match.moves))
    proofs = [Proof(commit(each), each, ("", "")) for each in secrets[: len(match.results)]]
    return records.Record(match, shuffles=tuple(proofs))


def backup_of(matches: int) -> bytes:
    rng, same = random.Random(1), {"origin": "0" * 20, "table": "0" * 20, "at": 0, "seats": [0]}
    played = (records.to_json(random_match(rng), finished_only=True) for _ in range(matches))
    results = [
        file.SavedResult(id=f"{number:032x}", number=number, record=record, **same)
        for number, record in enumerate(played, 1)
    ]
    return file.to_text(file.Backup(results=results, tables=[], kept=[])).encode()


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
    backup = backup_of(matches)
    async with server(folder / "empty.db") as app:
        began = process_time()
        assert (await Phone(app).merge(backup))["matches"] == matches
        first, again = process_time() - began, await seconds(Phone(app).merge(backup))
    print(f"opening a backup of {len(backup) / 1e6:.1f} MB: {first:.1f} s; again: {again:.1f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=1000)
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(measure(Path(scratch), parser.parse_args().matches))
