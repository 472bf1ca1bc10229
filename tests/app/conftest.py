import pytest

from scopa.app import in_memory


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def app():
    async with in_memory() as running:
        yield running
