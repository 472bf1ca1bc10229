import pytest

from tests.storage.fixtures import *  # noqa: F403
from tests.tables.parties import open_service


@pytest.fixture
async def service(database):
    async with open_service(database) as opened:
        yield opened
