"""`python -m tests.storage.sample FILE` writes a database with a little of everything in it.

Each release keeps one in `samples/`, which every later release must open. Never replace one.
"""

import asyncio
import sys

import scopa
from scopa.storage.codes import Codes
from scopa.storage.database import Database
from scopa.storage.devices import Device
from scopa.tables import lesson
from scopa.tables.events import Settings
from tests.tables.halls import Party, close_tab, finish_deal, go_on, open_hall, play_one

ANNA, PETRU = "anna" * 8, "petru" * 8
"""Device tokens."""


async def fill(database):
    """Leave Anna a finished match, a rematch with two cards played, a lesson and named rules."""
    rules = scopa.preset("adecec").replace(target=3)
    async with open_hall(database) as hall:
        settings = Settings(wait_for_host=True)
        table, host = await hall.open(
            rules, [None] * 4, 2, settings=settings, rules_name="In paese", device=ANNA
        )
        _, petru = await hall.sit(table.id, "Ghjuvan'Battì", entropy="01", device="lost phone")
        _, anna = await hall.sit(table.id, "Anna", entropy="02", device=ANNA)
        _, maria = await hall.sit(table.id, "Maria")
        await hall.swap(table.id, host, 0, 1)
        await hall.reset_seat(table.id, host, 3, "greedy")
        _, petru, _ = await hall.claim(table.id, petru, PETRU)
        await hall.change_settings(table.id, host, wait_for_host=False, hints=True)
        party = Party(table.id, host, {0: anna, 1: petru, 2: maria})
        while len(table.games) < 2:
            await finish_deal(hall, party)
            for seat in party.tokens:
                table = await go_on(hall, party, seat, "03")
        await close_tab(hall, party, 1)
        await hall.stand_in(party.id, anna, 1)
        await hall.look(party.id, petru)
        await play_one(hall, party)
        await play_one(hall, party)
        taught, _ = await hall.open(lesson.RULES, lesson.BOTS, device=ANNA, lesson=True)
        await hall.sit(taught.id, "Anna", device=ANNA)
    await Codes(database).issue(party.id)
    kept = {"name": "In paese", "options": rules.options()}
    await Device(database, ANNA).keep("rules", "0123456789abcdef", 1, kept)
    return party


if __name__ == "__main__":
    with Database(sys.argv[1]) as opened:
        asyncio.run(fill(opened))
