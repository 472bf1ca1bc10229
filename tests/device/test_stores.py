"""The stores' contract, on the browser's stores with a map in place of IndexedDB."""

import pytest

from scopa.device.database import Database
from scopa.device.profiles import Profiles
from scopa.device.stores import Devices, Logs
from tests.storage.contract import CHECKS, Stores


@pytest.mark.anyio
@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
async def test_contract(connection, check):
    database = Database(connection)
    await check(Stores(Logs(database, lambda notice: None), Devices(database), Profiles(database)))
