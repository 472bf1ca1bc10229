"""All that the application may ask of the tables."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import Any, TypeAlias

from scopa.engine.errors import ScopaError
from scopa.engine.rules import Rules
from scopa.tables import events, host, play, seats
from scopa.tables.bots import BotRunner
from scopa.tables.errors import LimitError, StoreError
from scopa.tables.keys import digest, new_key, new_secret
from scopa.tables.maintenance import Maintenance
from scopa.tables.names import read_name
from scopa.tables.presence import Attendance
from scopa.tables.room import Phrase, Reaction, Room, Snapshot, Watcher
from scopa.tables.rooms import REACTED, Rooms
from scopa.tables.scheduler import Decision
from scopa.tables.store import TableStore
from scopa.tables.table import Table
from scopa.tables.take_back import take_back

Arrangement: TypeAlias = Callable[[Table, str | None, Attendance], events.Event | None]
"""A decision that also goes by the caller's token, and by who is there."""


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
        settings = host.read_settings(settings or events.Settings())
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
        room.table.viewer(token)
        if token:
            await self._greet(room, [token])
        return room.snapshot, room.table.viewer(token)

    async def poll(
        self, table_id: str, tokens: Sequence[str], since: float | None
    ) -> tuple[Snapshot, list[Reaction]]:
        """Return a table, and what was said there after `since`. Those of `tokens` are present."""
        room = await self._fresh(table_id)
        await self._greet(room, tokens)
        return room.snapshot, [reaction for at, reaction in room.reactions if since and at > since]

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
        snapshot = await self._arrange(table_id, token, partial(seats.reset, seat=seat, bot=bot))
        if bot:
            self.rooms.bots.warm_up(bot, snapshot.table.rules)

    async def swap(self, table_id: str, token: str | None, first: int, second: int) -> None:
        await self._arrange(table_id, token, partial(seats.swap, first=first, second=second))

    async def change_settings(self, table_id: str, token: str | None, **changes: Any) -> None:
        def decide(table: Table, token: str | None, attendance: Attendance) -> events.Event | None:
            return host.change_settings(
                table, token, attendance, table.settings._replace(**changes)
            )

        await self._arrange(table_id, token, decide)

    async def claim(
        self, table_id: str, token: str | None, device: str | None
    ) -> tuple[int, str, str | None]:
        """Trade a seat's token for a new one. Return the seat, that token, and any host token."""
        (new, key), (hosting, host_key) = new_key(device), new_key(device)
        snapshot = await self._act(table_id, new, lambda t: seats.claim(t, token, key, host_key))
        return snapshot.table.owner(new), new, hosting if snapshot.table.is_host(hosting) else None

    async def stand_in(self, table_id: str, token: str | None, seat: int) -> None:
        await self._arrange(table_id, token, partial(seats.stand_in, seat=seat))

    async def react(self, table_id: str, token: str | None, reaction: Phrase) -> None:
        room = await self._fresh(table_id)
        update = Reaction(room.table.owner(token), reaction)
        room.react(update)
        self.rooms.store.announce((REACTED, table_id, update))

    async def watch(
        self,
        table_id: str,
        watcher: Watcher,
        tokens: Sequence[str] = (),
        *,
        idle: bool = False,
        most_spectators: int = 200,
        most_for_a_seat: int = 50,
    ) -> Room:
        """Send `watcher` the table now and at every change. Unless `idle`, `tokens` are present."""
        room = await self._fresh(table_id)
        held = [each for each in map(digest, tokens) if room.table.knows(each)]
        seat = next((each for each in held if room.table.seat_with(each) is not None), None)
        # Counted apart, so that a crowd of spectators keeps no player out.
        alike = sum(other.seat_digest == seat for other in room.watchers - {watcher})
        if alike >= (most := most_for_a_seat if seat else most_spectators):
            raise LimitError("limit.sockets", most=most)
        watcher.digests, watcher.seat_digest = held, seat
        watcher.is_idle, watcher.is_watching = idle, True
        room.watchers.add(watcher)
        before = room.snapshot
        self.rooms.refresh(room)
        if room.snapshot is before:
            watcher.tell(before)
        await self._greet(room, () if idle else tokens)
        return room

    def unwatch(self, table_id: str, watcher: Watcher) -> None:
        if (room := self.rooms.held.get(table_id)) and watcher in room.watchers:
            self.rooms.refresh(room)  # The host's absence runs from now.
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

    async def _arrange(self, table_id: str, token: str | None, decide: Arrangement) -> Snapshot:
        """Act on who is there just now, the caller included."""
        room = await self.rooms.get(table_id)
        room.note_call(token)
        self.rooms.refresh(room)
        return await self._act(
            table_id, token, lambda table: decide(table, token, room.snapshot.attendance)
        )

    async def _act(self, table_id: str, token: str | None, decide: Decision) -> Snapshot:
        room = await self.rooms.get(table_id)
        room.note_call(token)
        try:
            await self.rooms.change(room, decide)
        except ScopaError:
            self.rooms.refresh(room)  # A refused request is a sign of life too.
            raise
        # Dealing at once lets the reply show the cards. If it fails, the scheduler tries again.
        if play.may_deal(room.table):
            with suppress(StoreError):
                await self.rooms.change(room, play.deal)
        return room.snapshot

    async def _greet(self, room: Room, tokens: Sequence[str]) -> None:
        for token in tokens:
            room.note_call(token)
        self.rooms.refresh(room)
        for each in map(digest, tokens):
            if seats.come_back(room.table, each):
                with suppress(StoreError):
                    await self.rooms.change(room, partial(seats.come_back, key_digest=each))
