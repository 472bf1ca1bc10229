"""The device's store over a dictionary, for an application that keeps nothing."""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from scopa.app import load_features
from scopa.app.core.context import App
from scopa.app.core.inline import InlineBots, InlineWorker
from scopa.app.core.ports import BotRunner
from scopa.app.core.store import Store
from scopa.app.tables.live.service import TableService
from scopa.device.database import Database, Key
from scopa.device.documents import DeviceStore


class Dictionary:
    """Answers as `frontend/site/database.ts` does."""

    def __init__(self) -> None:
        self.rows: dict[Key, str] = {}

    async def read(self, query: str) -> str:
        prefix, start = map(tuple, json.loads(query))
        return json.dumps(
            [(key, self.rows[key]) for key in sorted(self._under(prefix)) if key >= start]
        )

    async def get(self, keys: str) -> str:
        return json.dumps([self.rows.get(tuple(key)) for key in json.loads(keys)])

    async def count(self, prefix: str) -> str:
        return str(len(self._under(tuple(json.loads(prefix)))))

    async def write(self, change: str) -> str:
        asked = json.loads(change)
        if any(self.rows.get(tuple(key)) != text for key, text in asked["expected"]):
            return '"stale"'
        for key in {key for prefix in asked["removed"] for key in self._under(tuple(prefix))}:
            del self.rows[key]
        self.rows |= {tuple(key): text for key, text in asked["put"]}
        return '"stored"'

    def _under(self, prefix: Key) -> list[Key]:
        return [key for key in self.rows if key[: len(prefix)] == prefix]


def on_one_thread(store: Store, bots: BotRunner) -> App:
    load_features()
    worker = InlineWorker()
    workers = dict.fromkeys(("chores", "files", "hints", "reviews"), worker)
    return App(store=store, tables=TableService(store, bots, worker), bots=bots, **workers)


@asynccontextmanager
async def in_memory(store: Store | None = None) -> AsyncIterator[App]:
    app = on_one_thread(store or DeviceStore(Database(Dictionary()), len), InlineBots())
    async with app.tables:
        yield app
