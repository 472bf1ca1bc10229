"""What the worker calls. Arguments, replies and pushes are JSON."""

import asyncio
import json
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from typing import Any, NamedTuple

from scopa.app import App, Feed
from scopa.app.inline import InlineBots, InlineWorker
from scopa.app.presenters.messages import message_info
from scopa.app.wire.feed import Hello, Refused
from scopa.bots.base import Bot, SearchingBot
from scopa.bots.registry import built_in
from scopa.device import calls
from scopa.device.database import Connection, Database
from scopa.device.profiles import Profiles
from scopa.device.requests import read_request
from scopa.device.stores import Devices, Logs, NoCodes, player_token
from scopa.engine.errors import ScopaError
from scopa.tables.service import TableService

SEARCH_SECONDS = 2.5
"""In seconds. It is longer than a server's, so that a slow phone seldom cuts a search short."""


class _Line(NamedTuple):
    feed: Feed
    push: Callable[[str], object]
    pushing: asyncio.Task[None]


class Host:
    """One tab's application. It lasts as long as the tab, and has nothing to save at its end."""

    def __init__(self, connection: Connection, broadcast: Callable[[str], object]) -> None:
        self._database = Database(connection)
        self._logs = Logs(self._database, broadcast)
        self._token: str | None = None
        self._lines: dict[int, _Line] = {}
        bots, worker = InlineBots(_timed_bot), InlineWorker()
        self._app = App(
            tables=TableService(self._logs, bots),
            bots=bots,
            devices=Devices(self._database),
            profiles=Profiles(self._database),
            codes=NoCodes(),
            chores=worker,
            files=worker,
            hints=worker,
            reviews=worker,
        )
        self._app.tables.maintenance.start()

    def hear(self, notice: str) -> None:
        """Take in what another tab has broadcast."""
        self._logs.receive(notice)

    async def call(self, use_case: str, arguments: str, file: Any = None) -> str:
        """`file` is a JavaScript buffer, for a use case whose body is a file."""

        async def work() -> object:
            given = json.loads(arguments) | ({} if file is None else {"body": file.to_bytes()})
            self._token = self._token or await player_token(self._database)
            return await calls.call(self._app, self._token, use_case, given)

        return await calls.answer(work())

    def watch(self, line: int, table_id: str, push: Callable[[str], object]) -> None:
        feed = Feed(self._app, table_id)
        self._lines[line] = _Line(feed, push, asyncio.create_task(_keep_pushing(feed, push)))

    async def greet(self, line: int, hello: str) -> str:
        async def work() -> None:
            if watched := self._lines.get(line):
                if refused := await watched.feed.greet(read_request(Hello, json.loads(hello))):
                    watched.push(calls.to_json(refused))
                if line not in self._lines:  # It was closed meanwhile.
                    watched.feed.close()

        return await calls.answer(work())

    def close(self, line: int) -> None:
        if watched := self._lines.pop(line, None):
            watched.pushing.cancel()


async def _keep_pushing(feed: Feed, push: Callable[[str], object]) -> None:
    with closing(feed):
        try:
            while True:
                push(calls.to_json(await feed.next()))
        except ScopaError as error:
            push(calls.to_json(Refused(type="error", error=message_info(error.message))))


def _timed_bot(level: str, seed: int) -> Bot:
    bot = built_in(level, seed)
    return replace(bot, seconds=SEARCH_SECONDS) if isinstance(bot, SearchingBot) else bot
