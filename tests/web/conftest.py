import pytest

from tests.storage.fixtures import *  # noqa: F403
from tests.web.clients import serving
from tests.web.families import skip  # noqa: F401


@pytest.fixture
def client():
    with serving() as opened:
        yield opened
