"""What all tests share: repeatable property tests, a scratch home, and no skips in CI."""

import os
import random
import secrets
import signal

import pytest
from hypothesis import HealthCheck, settings

from scopa.device.memory import in_memory
from scopa.tables.clock import clock

settings.register_profile(
    "scopa",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("scopa")

# A shell's background job ignores Ctrl-C, and so would the commands that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def scratch_home(tmp_path, monkeypatch):
    """Keep tests out of the user's data folder, and in English."""
    monkeypatch.setenv("SCOPA_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def repeatable_luck(request, monkeypatch):
    """Give a test the same decks and ids in every run, where the product draws them itself."""
    luck = random.Random(request.node.nodeid)
    monkeypatch.setattr(secrets, "token_bytes", luck.randbytes)
    monkeypatch.setattr(secrets, "randbits", luck.getrandbits)
    monkeypatch.setattr(random, "SystemRandom", lambda: luck)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_if_skipped_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_if_skipped_in_ci((yield))


def _fail_if_skipped_in_ci(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"nothing may be skipped in CI: {report.longrepr}"
    return report


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def app():
    async with in_memory() as running:
        yield running


@pytest.fixture
async def elsewhere():
    """Another host."""
    async with in_memory() as running:
        yield running


@pytest.fixture
def skip(monkeypatch):
    """Let so many seconds go by. The event loop keeps its own time, so nothing times out."""
    return lambda seconds: monkeypatch.setattr(clock, "skipped", clock.skipped + seconds)
