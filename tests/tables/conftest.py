import pytest

from tests.storage.fixtures import *  # noqa: F403
from tests.tables.halls import open_hall


@pytest.fixture
async def hall(database):
    async with open_hall(database) as opened:
        yield opened
