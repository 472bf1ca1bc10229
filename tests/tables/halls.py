"""Halls on a real database, and people to sit in them."""

import asyncio
from contextlib import asynccontextmanager, closing
from typing import NamedTuple

import scopa
from scopa.storage.logs import Logs
from scopa.tables.events import Settings
from scopa.tables.hall import Hall
from scopa.tables.room import Watcher
from scopa.tables.thinking import Thinker


def quick_bot(level, seed, seconds):
    return scopa.bots.create(level, seed)


@asynccontextmanager
async def open_hall(database, make_bot=quick_bot, **options):
    logs = Logs(database)
    with closing(Thinker(make_bot, lambda level, rules: None, "novice", 0.8)) as thinker:
        try:
            async with Hall(logs, thinker, **options) as hall:
                yield hall
        finally:
            await logs.close()


class Party(NamedTuple):
    id: str
    host: str
    tokens: dict[int, str]


async def seat(hall, bots=(None, None), teams=0, rules=None, sit=None, **settings):
    """Open a table, and seat `sit` people there; by default, all of them."""
    rules = scopa.preset("famiglia").replace(**rules or {})
    table, host = await hall.open(rules, bots, teams, settings=Settings(**settings))
    people = range(list(bots).count(None) if sit is None else sit)
    return Party(table.id, host, dict([await hall.sit(table.id, f"Guest {n}") for n in people]))


async def now(hall, party):
    return (await hall.look(party.id))[0].table


async def until(hall, party, condition):
    """Wait for a table to meet `condition`, without making the hall look at its log."""
    room = await hall.rooms.get(party.id)
    async with asyncio.timeout(30):
        while not condition(room.table):
            await asyncio.sleep(0.005)
    return room.table


async def play_one(hall, party):
    table = await now(hall, party)
    move = str(table.view(table.turn).moves[0])
    return (await hall.move(party.id, party.tokens[table.turn], table.seq, move)).table


async def finish_deal(hall, party):
    while True:
        table = await until(hall, party, lambda t: t.turn is None or t.turn in party.tokens)
        if table.turn is None:
            return table
        await play_one(hall, party)


async def go_on(hall, party, seat, entropy=""):
    game, deal = (await now(hall, party)).last_finished
    return (await hall.go_on(party.id, party.tokens[seat], game.number, deal, entropy)).table


async def connect(hall, party, seat=None):
    watcher = Watcher()
    await hall.watch(party.id, watcher, [] if seat is None else [party.tokens[seat]])
    return watcher


async def close_tab(hall, party, seat):
    hall.unwatch(party.id, await connect(hall, party, seat))


def key_of(refusal):
    """Word a caught refusal in every language, and return its key."""
    for language in scopa.i18n.LANGUAGES:
        scopa.Voice(language).tell(refusal.value.message)
    return refusal.value.message.key
