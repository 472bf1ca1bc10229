"""Who is owed a notice: a player whose turn has begun, once they are not at the table."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from scopa.app.core.context import App
from scopa.app.core.kinds import Kept, Shelf
from scopa.app.players.player import player_of_device
from scopa.app.results.names import names_of
from scopa.app.tables.live.room import Snapshot
from scopa.i18n import LANGUAGES, Voice
from scopa.tables.errors import StoreError
from scopa.tables.table import Table
from scopa.tables.waiting import awaited
from scopa.web.config import Config
from scopa.web.push import subscriptions
from scopa.web.push.services import is_allowed
from scopa.web.push.subscriptions import SUBSCRIPTIONS, Subscribed
from scopa.web.workers import lower_priority

ROUND_SECONDS = 1.0
_THREADS, _MOST_WAITING = 4, 1000


class Notifier:
    """A move only notes whose turn it is. All the rest happens later, and off the event loop."""

    def __init__(self, app: App, config: Config) -> None:
        self._app, self._config = app, config
        self._owed: dict[tuple[str, int], int] = {}
        """By table and seat, the `seq` at which the turn began."""
        self._threads = ThreadPoolExecutor(_THREADS, "push", lower_priority)
        self._tasks: set[asyncio.Task[None]] = set()
        if subscriptions.is_installed():
            app.tables.rooms.on_turn.append(self._note)
            self._tasks.add(asyncio.create_task(self._keep_going()))

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._threads.shutdown(wait=False, cancel_futures=True)

    def _note(self, snapshot: Snapshot, seat: int) -> None:
        table = snapshot.table
        if len({each.player for each in table.seats if each.player}) > 1:
            self._owed[table.id, seat] = table.seq

    async def _keep_going(self) -> None:
        while True:
            await asyncio.sleep(ROUND_SECONDS)
            for (table_id, seat), seq in list(self._owed.items()):
                room = self._app.tables.rooms.held.get(table_id)
                if room and room.table.seq == seq and seat not in room.snapshot.attendance.away:
                    continue
                del self._owed[table_id, seat]
                is_owed = room and room.table.seq == seq and seat in awaited(room.table)
                if room and is_owed and len(self._tasks) < _MOST_WAITING:
                    self._tasks.add(task := asyncio.create_task(self._call(room.table, seat)))
                    task.add_done_callback(self._tasks.discard)

    async def _call(self, table: Table, seat: int) -> None:
        shelf = Shelf(self._app.store, SUBSCRIPTIONS, str(table.seats[seat].player))
        with suppress(StoreError):  # The store has logged it.
            await asyncio.gather(*(self._send(table, seat, shelf, to) for to in await shelf.all()))

    async def _send(
        self, table: Table, seat: int, shelf: Shelf[Subscribed], kept: Kept[Subscribed]
    ) -> None:
        to, player = kept.value, str(table.seats[seat].player)
        if await player_of_device(self._app.store, to.device or player) != player:
            await shelf.remove(kept.key)  # That device has been put out.
        elif is_allowed(to.endpoint, self._config.push_services):  # The host's list may change.
            notice, topic = _notice(table, seat, to.language), subscriptions.key_of(table.id)
            signed = (
                await subscriptions.private_key(self._app),
                self._config.internet_url or to.site,
            )
            send, loop = (await subscriptions.sending()).send, asyncio.get_running_loop()
            if not await loop.run_in_executor(
                self._threads, send, vars(to), notice, topic, *signed
            ):
                await shelf.remove(kept.key)


def _notice(table: Table, seat: int, language: str) -> str:
    """It names no card."""
    voice = Voice(language if language in LANGUAGES else "en")
    others = [name for number, name in enumerate(names_of(table.seats)) if name and number != seat]
    key = "push.your_turn" if table.phase == "playing" else "push.awaited"
    title, body = table.settings.name or "A Scopa", voice.say(key, names=others)
    return json.dumps({"title": title, "body": body, "table": table.id})
