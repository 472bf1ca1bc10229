import pytest

from tests.storage.fixtures import *  # noqa: F403
from tests.web.clients import serving


@pytest.fixture
def client():
    with serving() as opened:
        yield opened
