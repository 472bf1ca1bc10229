import json

import pytest


class MemoryConnection:
    """What `frontend/site/database.ts` does. tests/browser/test_device.py tries the real one."""

    def __init__(self):
        self.rows, self.is_full = {}, False

    def _under(self, prefix):
        return sorted(key for key in self.rows if key[: len(prefix)] == tuple(prefix))

    async def read(self, query):
        prefix, start = json.loads(query)
        keys = [key for key in self._under(prefix) if key >= tuple(start)]
        return json.dumps([[key, self.rows[key]] for key in keys])

    async def count(self, prefix):
        return json.dumps(len(self._under(json.loads(prefix))))

    async def write(self, change):
        change = json.loads(change)
        if any(self.rows.get(tuple(key)) != text for key, text in change["expected"]):
            return '"stale"'
        if self.is_full:
            return '"full"'
        for key in {key for prefix in change["removed"] for key in self._under(prefix)}:
            del self.rows[key]
        self.rows |= {tuple(key): text for key, text in change["put"]}
        return '"stored"'


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def connection():
    return MemoryConnection()
