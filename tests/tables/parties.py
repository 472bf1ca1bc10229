"""Services on a real database, and people to sit in them."""

import asyncio
from contextlib import asynccontextmanager, closing
from types import SimpleNamespace
from typing import NamedTuple

import scopa
from scopa.storage.logs import Logs
from scopa.tables.events import Settings
from scopa.tables.room import Watcher
from scopa.tables.service import TableService
from scopa.web.bot_threads import BotThreads


def quick_bot(level, seed, seconds):
    return scopa.bots.create(level, seed)


@asynccontextmanager
async def open_service(database, make_bot=quick_bot, **options):
    logs = Logs(database)
    with closing(BotThreads(SimpleNamespace(own=(), make=make_bot))) as bots:
        bots.stand_in = "novice"
        try:
            async with TableService(logs, bots, **options) as service:
                yield service
        finally:
            await logs.close()


class Party(NamedTuple):
    id: str
    host: str
    tokens: dict[int, str]


async def seat(service, bots=(None, None), teams=0, rules=None, sit=None, **settings):
    """Open a table, and seat `sit` people there; by default, all of them."""
    rules = scopa.preset("famiglia").replace(**rules or {})
    table, host = await service.open(rules, bots, teams, settings=Settings(**settings))
    people = range(list(bots).count(None) if sit is None else sit)
    return Party(table.id, host, dict([await service.sit(table.id, f"Guest {n}") for n in people]))


async def now(service, party):
    return (await service.look(party.id))[0].table


async def until(service, party, condition):
    """Wait for a table to meet `condition`, without making the service look at its log."""
    room = await service.rooms.get(party.id)
    async with asyncio.timeout(30):
        while not condition(room.table):
            await asyncio.sleep(0.005)
    return room.table


async def play_one(service, party):
    table = await now(service, party)
    move = str(table.view(table.turn).moves[0])
    return (await service.move(party.id, party.tokens[table.turn], table.seq, move)).table


async def finish_deal(service, party):
    while True:
        table = await until(service, party, lambda t: t.turn is None or t.turn in party.tokens)
        if table.turn is None:
            return table
        await play_one(service, party)


async def go_on(service, party, seat, entropy=""):
    game, deal = (await now(service, party)).last_finished
    return (await service.go_on(party.id, party.tokens[seat], game.number, deal, entropy)).table


async def connect(service, party, seat=None):
    watcher = Watcher()
    await service.watch(party.id, watcher, [] if seat is None else [party.tokens[seat]])
    return watcher


async def close_tab(service, party, seat):
    service.unwatch(party.id, await connect(service, party, seat))


def key_of(refusal):
    """Word a caught refusal in every language, and return its key."""
    for language in scopa.i18n.LANGUAGES:
        scopa.Voice(language).tell(refusal.value.message)
    return refusal.value.message.key
