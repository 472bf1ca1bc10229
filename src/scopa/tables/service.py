"""All that the application may ask of the tables."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import Any

from scopa.engine.rules import Rules
from scopa.tables import events, play, seats
from scopa.tables.bots import BotRunner
from scopa.tables.errors import LimitError, StoreError
from scopa.tables.keys import digest, new_key, new_secret
from scopa.tables.maintenance import Maintenance
from scopa.tables.names import read_name
from scopa.tables.room import Phrase, Reaction, Room, Snapshot, Watcher
from scopa.tables.rooms import REACTED, Rooms
from scopa.tables.scheduler import Decision
from scopa.tables.store import TableStore
from scopa.tables.table import Table
from scopa.tables.take_back import take_back


class TableService:
    """Use it as an async context manager. `device` is always a browser's device token, or None."""

    def __init__(self, store: TableStore, bots: BotRunner, most_tables: int = 10_000) -> None:
        self.rooms = Rooms(store, bots, most_tables)
        self.maintenance = Maintenance(self.rooms)

    async def __aenter__(self) -> "TableService":
        self.maintenance.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.maintenance.close()
        await self.rooms.close()

    async def open(
        self,
        rules: Rules,
        bots: Sequence[str | None],
        teams: int = 0,
        *,
        settings: events.Settings | None = None,
        rules_name: str | None = None,
        device: str | None = None,
        lesson: bool = False,
    ) -> tuple[Table, str]:
        """Open a table, and return it with the host's token. None in `bots` is a person's seat."""
        settings = settings or events.Settings()
        seats.check_settings(settings)
        name = read_name(rules_name) if rules_name else None
        token, key = new_key(device)
        event = events.Opened(
            rules.options(), name, bots, teams, settings, key, new_secret(), lesson
        )
        room = await self.rooms.create(secrets.token_hex(10), event)
        return room.table, token

    async def look(self, table_id: str, token: str | None = None) -> tuple[Snapshot, int | None]:
        """Return a table as it stands, and whose view of it `token` gets."""
        room = await self._fresh(table_id)
        if room.table.viewer(token) is not None and token:
            await self._greet(room, [digest(token)])
        return room.snapshot, room.table.viewer(token)

    async def table(self, table_id: str, token: str | None = None) -> Table:
        """Return a table's whole truth. A token is checked, and makes its seat present."""
        return (await self.look(table_id, token))[0].table

    async def sit(
        self,
        table_id: str,
        name: str,
        seat: int | None = None,
        entropy: str = "",
        device: str | None = None,
    ) -> tuple[int, str]:
        """Seat a person, and return the seat with its token."""
        token, key = new_key(device)
        decide = partial(seats.sit_down, name=name, seat=seat, key=key, entropy=entropy)
        return (await self._act(table_id, token, decide)).table.owner(token), token

    async def move(self, table_id: str, token: str | None, seq: int, move: str) -> Snapshot:
        return await self._act(table_id, token, lambda table: play.move(table, token, seq, move))

    async def take_back(self, table_id: str, token: str | None, seq: int) -> Snapshot:
        return await self._act(table_id, token, lambda table: take_back(table, token, seq))

    async def go_on(
        self, table_id: str, token: str | None, match: int, deal: int, entropy: str = ""
    ) -> Snapshot:
        """Ask for what follows a score sheet: the next deal, or a rematch."""
        return await self._act(
            table_id, token, lambda table: play.go_on(table, token, match, deal, entropy)
        )

    async def reset_seat(
        self, table_id: str, token: str | None, seat: int, bot: str | None
    ) -> None:
        snapshot = await self._act(
            table_id, token, lambda table: seats.reset(table, token, seat, bot)
        )
        if bot:
            self.rooms.bots.warm_up(bot, snapshot.table.rules)

    async def swap(self, table_id: str, token: str | None, first: int, second: int) -> None:
        await self._act(table_id, token, lambda table: seats.swap(table, token, first, second))

    async def change_settings(self, table_id: str, token: str | None, **changes: Any) -> None:
        def decide(table: Table) -> events.Event | None:
            settings = table.settings._replace(**changes)
            return seats.change_settings(table, token, settings)

        await self._act(table_id, token, decide)

    async def claim(
        self, table_id: str, token: str | None, device: str | None
    ) -> tuple[int, str, str | None]:
        """Trade a seat's token for a new one. Return the seat, that token, and any host token."""
        (new, key), (host, host_key) = new_key(device), new_key(device)
        snapshot = await self._act(table_id, new, lambda t: seats.claim(t, token, key, host_key))
        return snapshot.table.owner(new), new, host if snapshot.table.is_host(host) else None

    async def stand_in(self, table_id: str, token: str | None, seat: int) -> None:
        room = await self.rooms.get(table_id)
        self.rooms.refresh(room)
        await self._act(
            table_id, token, lambda t: seats.stand_in(t, token, seat, room.snapshot.attendance.away)
        )

    async def react(self, table_id: str, token: str | None, reaction: Phrase) -> None:
        room = await self._fresh(table_id)
        update = Reaction(room.table.owner(token), reaction)
        room.tell(update)
        self.rooms.store.announce((REACTED, table_id, update))

    async def watch(
        self,
        table_id: str,
        watcher: Watcher,
        tokens: Sequence[str] = (),
        *,
        most_spectators: int = 200,
        most_for_a_seat: int = 50,
    ) -> Room:
        """Send `watcher` the table now and at every change. The seats of `tokens` are present."""
        room = await self._fresh(table_id)
        held = [digest(token) for token in tokens]
        held = [each for each in held if room.table.seat_with(each) is not None]
        # Counted apart, so that a crowd of spectators keeps no player out.
        alike = sum(other.digests[:1] == held[:1] for other in room.watchers - {watcher})
        if alike >= (most := most_for_a_seat if held else most_spectators):
            raise LimitError("limit.sockets", most=most)
        watcher.digests, watcher.is_watching = held, True
        room.watchers.add(watcher)
        before = room.snapshot
        self.rooms.refresh(room)
        if room.snapshot is before:
            watcher.tell(before)
        await self._greet(room, watcher.digests)
        return room

    def unwatch(self, table_id: str, watcher: Watcher) -> None:
        if (room := self.rooms.held.get(table_id)) and watcher in room.watchers:
            room.watchers.remove(watcher)
            for each in watcher.digests:
                room.calls.pop(each, None)
            room.used_at = monotonic()
            self.rooms.refresh(room)

    async def _fresh(self, table_id: str) -> Room:
        was_held = table_id in self.rooms.held
        room = await self.rooms.get(table_id)
        if was_held:
            with suppress(StoreError):  # What memory holds is still worth showing.
                await self.rooms.catch_up(room)
        return room

    async def _act(self, table_id: str, token: str | None, decide: Decision) -> Snapshot:
        room = await self.rooms.get(table_id)

        def decide_in_person(table: Table) -> events.Event | None:
            event = decide(table)
            if token and not table.is_host(token):
                room.calls[digest(token)] = monotonic()
            return event

        await self.rooms.change(room, decide_in_person)
        # Dealing at once lets the reply show the cards. If it fails, the scheduler tries again.
        if play.may_deal(room.table):
            with suppress(StoreError):
                await self.rooms.change(room, play.deal)
        return room.snapshot

    async def _greet(self, room: Room, digests: Sequence[str]) -> None:
        for each in digests:
            room.calls[each] = monotonic()
        self.rooms.refresh(room)
        for each in digests:
            if seats.come_back(room.table, each):
                with suppress(StoreError):
                    await self.rooms.change(room, partial(seats.come_back, key_digest=each))
