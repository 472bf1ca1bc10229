"""Services on a real database, and people to sit in them."""

import asyncio
from contextlib import asynccontextmanager, closing
from dataclasses import replace
from types import SimpleNamespace
from typing import NamedTuple

import scopa
from scopa.app.core.inline import InlineWorker
from scopa.app.tables.live import logs
from scopa.app.tables.live.room import Watcher
from scopa.app.tables.live.service import TableService
from scopa.device.memory import on_one_thread
from scopa.storage.documents import SqlStore
from scopa.tables.settings import Settings
from scopa.web.bot_threads import BotThreads
from tests.phones import Phone


def quick_bot(level, seed, seconds):
    return scopa.bots.create(level, seed)


class Service(TableService):
    """With the operations as methods, which return the table's whole truth."""

    async def ask(self, operation, id, token, body=None, device=None, **arguments):
        phone = Phone(self.app)
        phone.device = device
        return await phone.call(operation, body, token, id=id, **arguments)

    async def sit(self, id, name, device=None, **more):
        key = await self.ask("sit_down", id, None, {"name": name, **more}, device)
        return key.seat, key.token

    async def move(self, id, token, seq, move):
        await self.ask("move", id, token, {"seq": seq, "move": move})
        return self.rooms.held[id].snapshot

    async def go_on(self, id, token, match, deal, entropy=""):
        sheet = {"match_number": match, "deal_number": deal, "entropy": entropy}
        await self.ask("go_on", id, token, sheet)
        return self.rooms.held[id].snapshot

    def swap(self, id, token, first, second):
        return self.ask("swap_seats", id, token, {"first": first, "second": second})

    def reset_seat(self, id, token, seat, bot):
        return self.ask("reset_seat", id, token, {"player": bot or "human"}, seat=seat)

    def stand_in(self, id, token, seat):
        return self.ask("stand_in", id, token, seat=seat)

    def change_settings(self, id, token, **settings):
        return self.ask("change_settings", id, token, settings)

    async def log(self, id):
        return [line.body for line in await self.rooms.store.read(id, logs.LOG)]


@asynccontextmanager
async def open_service(database, make_bot=quick_bot, **options):
    (store := SqlStore(database)).listen()
    roster = SimpleNamespace(own=(), make=make_bot, note=lambda *_: None)
    with closing(BotThreads(roster)) as bots:
        bots.stand_in = "novice"
        try:
            async with Service(store, bots, InlineWorker(), **options) as service:
                service.app = replace(on_one_thread(store, bots), tables=service)
                yield service
        finally:
            await store.close()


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
    game = (await now(service, party)).game
    deal = len(game.match.results)
    return (await service.go_on(party.id, party.tokens[seat], game.number, deal, entropy)).table


async def connect(service, party, seat=None):
    watcher = Watcher()
    await service.watch(party.id, watcher, [] if seat is None else [party.tokens[seat]])
    return watcher


async def close_tab(service, party, seat):
    service.unwatch(party.id, await connect(service, party, seat))
