"""Stored kinds, above any store."""

import asyncio

import pytest

from scopa.app.core.kinds import Kind, Shelf
from scopa.app.tables.invitations import LIFE_SECONDS
from tests.phones import Phone, refusal

pytestmark = pytest.mark.anyio


async def test_a_kind_is_limited_in_number_and_only_what_is_derived_makes_room(app, skip):
    kept = Shelf(app.store, Kind("kept", int, most=2), "anna")
    derived = Shelf(app.store, Kind("derived", int, most=2, derived=True), "anna")
    for key in "ab":
        await kept.put(key, 1)
    assert await refusal(kept.put("c", 1)) == "limit.documents"
    assert (await kept.update("a", lambda old: old + 1)).value == 2
    for key in "abc":
        skip(1)
        await derived.put(key, 1)
    assert [each.key for each in await derived.all()] == ["c", "b"]


async def test_updates_at_once_all_count(app, monkeypatch):
    async def slowly(change):
        await asyncio.sleep(0)
        await write(change)

    write, shelf = app.store.write, Shelf(app.store, Kind("count", int), "anna")
    monkeypatch.setattr(app.store, "write", slowly)
    counts = [shelf.update("a", lambda old: (old or 0) + 1) for _ in "abc"]
    assert sorted(each.value for each in await asyncio.gather(*counts)) == [1, 2, 3]


async def test_the_only_one_of_a_kind_can_be_made_twice_at_once(app, monkeypatch):
    async def overtaken(*place):
        monkeypatch.undo()
        await shelf.put("only", 1)
        return await app.store.count(*place)

    shelf = Shelf(app.store, Kind("single", int, most=1), "anna")
    monkeypatch.setattr(app.store, "count", overtaken)
    assert (await shelf.update("only", lambda old: (old or 0) + 1)).value == 2


async def test_any_kind_can_be_watched(app):
    shelf = Shelf(app.store, Kind("count", int), "anna")
    watching = asyncio.create_task(shelf.changed("a", (first := await shelf.put("a", 1)).revision))
    await asyncio.sleep(0.01)
    assert not watching.done()
    await shelf.put("a", 2, first)
    assert (await watching).value == 2


async def test_a_code_is_read_as_spoken_and_expires(app, skip):
    game = await (anna := Phone(app)).open("human")
    code = (await game.ask("invite", "host")).code
    assert (await anna.find_table(code=f" {code[:3]}-{code[3:]} ")).id == game.id
    skip(LIFE_SECONDS - 5)
    assert (await game.ask("invite", 0)).code == code
    skip(LIFE_SECONDS)
    assert await refusal(anna.find_table(code=code)) == "table.unknown_code"
