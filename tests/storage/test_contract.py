"""The same checks, against SQLite, PostgreSQL and memory."""

import time

import pytest

from scopa.app.memory import MemoryCodes, MemoryDevices, MemoryLogs, MemoryProfiles
from scopa.storage.codes import Codes
from scopa.storage.database import Database
from scopa.storage.devices import Devices
from scopa.storage.logs import Logs
from scopa.storage.profiles import Profiles
from scopa.tables.store import Entry
from tests.storage.contract import CHECKS, Stores

pytestmark = pytest.mark.anyio


@pytest.fixture(params=["sqlite", "postgresql", "memory"])
async def stores_and_codes(request, tmp_path):
    if request.param == "memory":
        devices = MemoryDevices()
        logs = MemoryLogs(devices)
        yield Stores(logs, devices, MemoryProfiles(logs, devices)), MemoryCodes()
        return
    address = str(tmp_path / "scopa.db")
    if request.param == "postgresql":
        address = request.getfixturevalue("cluster").new_database()
    with Database(address) as database:
        logs = Logs(database)
        yield Stores(logs, Devices(database), Profiles(database)), Codes(database)
        await logs.close()


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
async def test_contract(stores_and_codes, check):
    await check(stores_and_codes[0])


async def test_a_code_leads_to_one_table_until_it_expires(stores_and_codes):
    (logs, *_), codes = stores_and_codes
    later = time.time() + 600
    for table in "ab":
        await logs.append(Entry(table, 1, "", False))
    assert [await codes.add("123456", table, later) for table in "ab"] == [True, False]
    assert (await codes.find("123456"), await codes.renew("b", later)) == ("a", None)
    assert await codes.renew("a", 0) == "123456"
    assert (await codes.find("123456"), await codes.renew("a", later)) == (None, None)
    assert await codes.add("123456", "b", later)
