"""What the worker calls. Arguments, replies and pushes are JSON."""

import asyncio
import json
import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from dataclasses import replace
from typing import Any, NamedTuple

from scopa.app.core.dispatch import dispatch, read_request, written
from scopa.app.core.inline import InlineBots
from scopa.app.core.operations import OPERATIONS, Call
from scopa.app.core.store import StaleRevisionError
from scopa.app.core.wire import Refusal, message_info, status_of
from scopa.app.tables.feed import Feed
from scopa.app.tables.feed_wire import Hello, Refused
from scopa.bots.base import Bot, SearchingBot
from scopa.bots.registry import built_in
from scopa.device.database import Connection, Database
from scopa.device.documents import DeviceStore
from scopa.device.memory import on_one_thread
from scopa.device.upgrade import upgrade
from scopa.engine.errors import ScopaError
from scopa.tables.errors import NotFoundError

SEARCH_SECONDS = 2.5
"""In seconds. It is longer than a server's, so that a slow phone seldom cuts a search short."""
_log = logging.getLogger(__name__)


class _Line(NamedTuple):
    feed: Feed
    push: Callable[[str], object]
    pushing: asyncio.Task[None]


class Host:
    """One tab's application. It lasts as long as the tab, and has nothing to save at its end."""

    def __init__(self, connection: Connection, broadcast: Callable[[str], object]) -> None:
        self._database = Database(connection)
        self._store = DeviceStore(self._database, broadcast)
        self._app = on_one_thread(self._store, InlineBots(_timed_bot))
        self._token: str | None = None
        self._starting = asyncio.Lock()
        self._lines: dict[int, _Line] = {}
        self._app.tables.maintenance.start()

    def hear(self, signal: str) -> None:
        """Take in what another tab has broadcast."""
        self._store.receive(signal)

    async def call(self, name: str, arguments: str, file: Any = None) -> str:
        """`file` is a JavaScript buffer, for an operation whose body is a file."""

        async def work() -> object:
            if (operation := OPERATIONS.get(name)) is None or operation.server_only:
                raise NotFoundError("device.needs_server")
            given = json.loads(arguments)
            body = json.dumps(given.get("body", {})).encode() if file is None else file.to_bytes()
            call = Call(given, body, given.get("token"), await self._device_token())
            return await dispatch(self._app, operation, call)

        return await _answer(work())

    def watch(self, line: int, table_id: str, push: Callable[[str], object]) -> None:
        feed = Feed(self._app, table_id)
        self._lines[line] = _Line(feed, push, asyncio.create_task(_keep_pushing(feed, push)))

    async def greet(self, line: int, hello: str) -> str:
        async def work() -> None:
            await self._device_token()
            if watched := self._lines.get(line):
                if refused := await watched.feed.greet(read_request(hello, Hello)):
                    watched.push(written(refused))
                if line not in self._lines:  # It was closed meanwhile.
                    watched.feed.close()

        return await _answer(work())

    def close(self, line: int) -> None:
        if watched := self._lines.pop(line, None):
            watched.pushing.cancel()

    async def _device_token(self) -> str:
        """It lies beside what it opens, so neither outlives the other."""
        async with self._starting:
            while self._token is None:
                await upgrade(self._database)
                (self._token,) = await self._database.get(key := ("player",))
                if self._token is None:
                    with suppress(StaleRevisionError):  # Another tab was first.
                        await self._database.write({key: secrets.token_hex(24)}, (), {key: None})
            return self._token


async def _answer(work: Awaitable[object]) -> str:
    """Return the JSON of `{status, body}`, as a server would have answered."""
    try:
        return f'{{"status":200,"body":{written(await work)}}}'
    except ScopaError as error:
        status, refused = status_of(error), error
    except Exception:
        _log.exception("An operation failed")
        status, refused = 500, ScopaError("device.failed")
    return written({"status": status, "body": Refusal(error=message_info(refused.message))})


async def _keep_pushing(feed: Feed, push: Callable[[str], object]) -> None:
    with closing(feed):
        try:
            while True:
                push(written(await feed.next()))
        except ScopaError as error:
            push(written(Refused(type="error", error=message_info(error.message))))


def _timed_bot(level: str, seed: int) -> Bot:
    bot = built_in(level, seed)
    return replace(bot, seconds=SEARCH_SECONDS) if isinstance(bot, SearchingBot) else bot
