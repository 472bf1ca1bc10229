"""What the application keeps for a device, above any store."""

import asyncio

import pytest

from scopa.app import devices
from scopa.app.use_cases import invitations, tables
from scopa.app.wire.tables import Link, NewTable
from scopa.tables.errors import LimitError, NotFoundError

pytestmark = pytest.mark.anyio


async def test_documents_are_limited_in_number_and_can_still_change(app, monkeypatch):
    monkeypatch.setattr(devices, "MOST_DOCUMENTS", 2)
    mine = app.device("mine")
    for key in "ab":
        await mine.keep("score", key, 3, None)
    with pytest.raises(LimitError):
        await mine.keep("score", "c", 3, [])
    assert (await mine.keep("score", "a", 3, ["new"], replaces=1))[:4] == ("a", 3, ["new"], 2)


async def test_updates_at_once_all_count(app, monkeypatch):
    async def slowly(*change):
        await asyncio.sleep(0)
        await put(*change)

    put, mine = app.devices.put, app.device("mine")
    monkeypatch.setattr(app.devices, "put", slowly)
    counts = [mine.update("count", "a", 1, lambda old: old.body + 1 if old else 1) for _ in "abc"]
    assert sorted(each.body for each in await asyncio.gather(*counts)) == [1, 2, 3]


async def test_a_code_is_read_as_spoken_and_expires(app, monkeypatch):
    async def link_to(screen):
        return Link(url=screen, qr="", reach="lan")

    table = await tables.open_table(app, NewTable())
    code = (await invitations.invite(app, table.id, table.host_token, link_to)).code
    assert (await invitations.find_table(app, f" {code[:3]}-{code[3:]} ")).id == table.id
    monkeypatch.setattr(invitations, "LIFE_SECONDS", 0)
    assert (await invitations.invite(app, table.id, table.host_token, link_to)).code == code
    with pytest.raises(NotFoundError):
        await invitations.find_table(app, code)
