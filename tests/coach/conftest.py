import pytest

from scopa.bots import warmup
from tests.web.clients import serving


@pytest.fixture(scope="session")
def kernel():
    assert warmup.wait()


@pytest.fixture(autouse=True)
def less_effort(monkeypatch):
    monkeypatch.setattr("scopa.coach.choice.EFFORT", 150)


@pytest.fixture
def client():
    with serving() as opened:
        opened.headers["X-Device"] = "the-phone-of-anna"
        yield opened
