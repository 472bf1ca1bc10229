"""`python -m tests.storage.sample FILE` writes a database with a little of everything in it.

Each release keeps one in `samples/`, which every later release must open. Never replace one.
"""

import asyncio
import sys
import time

import scopa
from scopa.app.devices import Device
from scopa.storage.codes import Codes
from scopa.storage.database import Database
from scopa.storage.devices import Devices
from scopa.tables import lesson
from scopa.tables.events import Settings
from tests.tables.parties import Party, close_tab, finish_deal, go_on, open_service, play_one

ANNA, PETRU = "anna" * 8, "petru" * 8
"""Device tokens."""


async def fill(database):
    """Leave Anna a finished match, a rematch under way, a lesson and named rules."""
    rules = scopa.preset("adecec").replace(target=3)
    async with open_service(database) as service:
        settings = Settings(wait_for_host=True)
        table, host = await service.open(
            rules, [None] * 4, 2, settings=settings, rules_name="In paese", device=ANNA
        )
        _, petru = await service.sit(table.id, "Ghjuvan'Battì", entropy="01", device="lost phone")
        _, anna = await service.sit(table.id, "Anna", entropy="02", device=ANNA)
        _, maria = await service.sit(table.id, "Maria")
        await service.swap(table.id, host, 0, 1)
        await service.reset_seat(table.id, host, 3, "greedy")
        _, petru, _ = await service.claim(table.id, petru, PETRU)
        await service.change_settings(table.id, host, wait_for_host=False, hints=True)
        party = Party(table.id, host, {0: anna, 1: petru, 2: maria})
        while len(table.matches) < 2:
            await finish_deal(service, party)
            for seat in party.tokens:
                table = await go_on(service, party, seat, "03")
        await close_tab(service, party, 1)
        await service.stand_in(party.id, anna, 1)
        await service.look(party.id, petru)
        await play_one(service, party)
        taught, _ = await service.open(lesson.RULES, lesson.BOTS, device=ANNA, lesson=True)
        await service.sit(taught.id, "Anna", device=ANNA)
    await Codes(database).add("123456", party.id, time.time() + 60)
    kept = {"name": "In paese", "options": rules.options()}
    await Device(Devices(database), ANNA).keep("rules", "0123456789abcdef", 1, kept)
    return party


if __name__ == "__main__":
    with Database(sys.argv[1]) as opened:
        asyncio.run(fill(opened))
