"""The same checks, against SQLite, PostgreSQL and the device's store."""

import pytest

from scopa.storage.documents import SqlStore
from tests.storage.contract import CHECKS

pytestmark = [pytest.mark.anyio, pytest.mark.parametrize("check", CHECKS, ids=lambda c: c.__name__)]


async def test_in_sql(database, check):
    await check(store := SqlStore(database))
    await store.close()


async def test_on_a_device(app, check):
    await check(app.store)
