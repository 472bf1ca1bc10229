"""Who is owed a notice: a player whose turn has begun, once they are not at the table."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import asdict
from importlib import import_module
from importlib.util import find_spec

from scopa.app import App
from scopa.app.ports import StoredDocument
from scopa.app.presenters.players import names_of
from scopa.app.use_cases.profile import PUSH, VERSION
from scopa.app.wire.profile import PushSubscription
from scopa.engine.errors import ScopaError
from scopa.i18n import LANGUAGES, Voice
from scopa.tables.errors import StoreError
from scopa.tables.keys import digest
from scopa.tables.room import Snapshot
from scopa.tables.table import Table
from scopa.tables.waiting import awaited
from scopa.web.config import Config
from scopa.web.push.services import is_allowed
from scopa.web.workers import lower_priority

ROUND_SECONDS = 1.0
MOST_SUBSCRIPTIONS = 10
_THREADS, _MOST_WAITING = 4, 1000
_SERVER = "this server"
"""Owns the key pair's document. No device's token has a space."""


class Notifier:
    """A move only notes whose turn it is. All the rest happens later, and off the event loop."""

    def __init__(self, app: App, config: Config) -> None:
        self._app, self._config = app, config
        self.is_installed = find_spec("pywebpush") is not None
        self._owed: dict[tuple[str, int], int] = {}
        """By table and seat, the `seq` at which the turn began."""
        self._threads = ThreadPoolExecutor(_THREADS, "push", lower_priority)
        self._tasks: set[asyncio.Task[None]] = set()
        if self.is_installed:
            app.tables.rooms.on_turn.append(self._note)
            self._tasks.add(asyncio.create_task(self._keep_going()))

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def public_key(self) -> str | None:
        if not self.is_installed:
            return None
        private_key = await self._private_key()
        from scopa.web.push import sending

        return sending.public_key(private_key)

    async def subscribe(self, device: str, subscription: PushSubscription) -> None:
        if not self.is_installed:
            raise ScopaError("extra.missing", extra="push")
        if not is_allowed(subscription.endpoint, self._config.push_services):
            raise ScopaError("push.unknown_service")
        await self._private_key()
        from scopa.web.push import sending

        if not sending.is_public_key(subscription.p256dh):
            raise ScopaError("request.field", field="p256dh", cause="it is not a P-256 public key")
        mine = self._app.device(device)
        await mine.update(
            PUSH, _key(subscription.endpoint), VERSION, lambda _: asdict(subscription)
        )
        for oldest in (await mine.documents(PUSH))[MOST_SUBSCRIPTIONS:]:
            await mine.discard(PUSH, oldest.key)

    async def unsubscribe(self, device: str, endpoint: str) -> None:
        await self._app.device(device).discard(PUSH, _key(endpoint))

    def _note(self, snapshot: Snapshot, seat: int) -> None:
        table = snapshot.table
        devices = [each.key.device if each.key else None for each in table.seats]
        others = (each.key and each.key.device != devices[seat] for each in table.seats)
        if devices[seat] and any(others):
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
        key = table.seats[seat].key
        if key and key.device:
            with suppress(StoreError):  # The store has logged it.
                subscriptions = await self._app.devices.documents(key.device, PUSH)
                sent = (self._send(table, seat, key.device, each) for each in subscriptions)
                await asyncio.gather(*sent)

    async def _send(self, table: Table, seat: int, device: str, stored: StoredDocument) -> None:
        subscription, private_key = json.loads(stored.body), await self._private_key()
        from scopa.web.push import sending

        # The host may have taken a service off the list since.
        if is_allowed(subscription["endpoint"], self._config.push_services):
            notice = _notice(table, seat, subscription["language"])
            contact = self._config.public_url or "mailto:scopa@localhost"
            arguments = subscription, notice, _key(table.id), private_key, contact
            loop = asyncio.get_running_loop()
            if not await loop.run_in_executor(self._threads, sending.send, *arguments):
                await self._app.devices.discard(device, PUSH, stored.key)

    async def _private_key(self) -> str:
        """Return the key that all servers on this database share, made when first needed."""
        sending = await asyncio.to_thread(import_module, "scopa.web.push.sending")
        ours = self._app.device(_SERVER)
        found = await ours.document(PUSH, "key") or await ours.update(
            PUSH, "key", VERSION, lambda old: old.body if old else sending.new_private_key()
        )
        return str(found.body)


def _notice(table: Table, seat: int, language: str) -> str:
    """It names no card."""
    voice = Voice(language if language in LANGUAGES else "en")
    others = [name for number, name in enumerate(names_of(table.seats)) if name and number != seat]
    key = "push.your_turn" if table.phase == "playing" else "push.awaited"
    title, body = table.settings.name or "A Scopa", voice.say(key, names=others)
    return json.dumps({"title": title, "body": body, "table": table.id})


def _key(text: str) -> str:
    return digest(text)[:32]
