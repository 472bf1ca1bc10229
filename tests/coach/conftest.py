import pytest

from scopa.bots import warmup
from tests.web.clients import serving


@pytest.fixture(scope="session")
def kernel():
    assert warmup.wait()


@pytest.fixture
def client():
    with serving() as opened:
        opened.headers["X-Device"] = "the-phone-of-anna"
        yield opened
