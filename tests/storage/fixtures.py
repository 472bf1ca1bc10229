"""Fixtures that run a test on each kind of database."""

import atexit
from functools import cache

import pytest

from scopa.storage.database import Database
from tests.storage import postgres

__all__ = ["address", "cluster", "database"]


@cache
def _one_cluster():
    started = postgres.Cluster()
    atexit.register(started.remove)
    return started


@pytest.fixture
def cluster():
    if reason := postgres.why_unavailable():
        pytest.skip(reason)
    return _one_cluster()


@pytest.fixture(params=["sqlite", "postgresql"])
def address(request, tmp_path):
    """What to give `--database` for an empty one."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'scopa.db'}"
    return request.getfixturevalue("cluster").new_database()


@pytest.fixture
def database(address):
    with Database(address) as opened:
        yield opened
