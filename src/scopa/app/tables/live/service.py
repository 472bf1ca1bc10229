"""All that the application may ask of the tables."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeAlias

from scopa.app.core.ports import BotRunner, Worker
from scopa.app.core.store import StaleRevisionError, Store
from scopa.app.tables.live import logs
from scopa.app.tables.live.maintenance import Maintenance
from scopa.app.tables.live.room import Phrase, Reaction, Room, Snapshot, Watcher
from scopa.app.tables.live.rooms import REACTED, Rooms
from scopa.app.tables.live.scheduler import Decision
from scopa.engine.errors import ScopaError
from scopa.engine.rules import Rules
from scopa.engine.seating import Seating
from scopa.tables import events, handing_over, play, seats
from scopa.tables.clock import DAY, clock
from scopa.tables.errors import LimitError, NotFoundError, StoreError
from scopa.tables.keys import Device, digest, new_key, new_secret, stranger
from scopa.tables.names import read_name
from scopa.tables.presence import Attendance
from scopa.tables.settings import Settings, read_settings
from scopa.tables.table import Seat, Table

Arrangement: TypeAlias = Callable[[Table, str | None, Attendance], events.Event | Table | None]
"""A decision that also goes by the caller's token, and by who is there."""


def no_device() -> Device:
    """Stand in for a caller who has none."""
    return Device(secrets.token_hex(24), stranger())


class TableService:
    """Use it as an async context manager."""

    def __init__(self, store: Store, bots: BotRunner, chores: Worker, most: int = 10_000) -> None:
        self.rooms = Rooms(store, bots, chores, most)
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
        settings: Settings | None = None,
        rules_name: str | None = None,
        device: Device | None = None,
        lesson: bool = False,
    ) -> tuple[Table, str]:
        """Open a table, and return it with the host's token. None in `bots` is a person's seat."""
        token, key = new_key(device := device or no_device())
        table = Table(
            id=(table_id := secrets.token_hex(10)),
            origin=table_id,
            rules=rules,
            rules_name=read_name(rules_name) if rules_name else None,
            seating=Seating(len(bots), teams),
            seats=tuple(Seat(bot=bot) for bot in bots),
            settings=read_settings(settings or Settings()),
            host=device.player,
            host_keys=(key,),
            next_secret=new_secret(),
            lesson=lesson,
            host_seen_at=int(clock.now()),
        )
        return (await self.rooms.create(table)).table, token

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

    async def act(self, table_id: str, token: str | None, decide: Decision) -> Snapshot:
        """Store what a caller has decided, and deal if that is then due."""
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

    async def arrange(self, table_id: str, token: str | None, decide: Arrangement) -> Snapshot:
        """Act on who is there just now, the caller included."""
        room = await self.rooms.get(table_id)
        room.note_call(token)
        self.rooms.refresh(room)
        return await self.act(
            table_id, token, lambda table: decide(table, token, room.snapshot.attendance)
        )

    async def change(self, table_id: str, edit: Callable[[Table], Table | None]) -> None:
        """Change a table without waking it: no bot plays there for this, and no deal begins."""
        rooms = self.rooms
        while True:
            before = await logs.load(rooms.store, rooms.chores, table_id)
            with suppress(StaleRevisionError):
                if (table := edit(before)) and table != before:
                    await rooms.store.write(logs.step(before, table)[1])
                break
        if room := rooms.held.get(table_id):
            await rooms.catch_up(room)

    async def change_all(
        self, player: str, edit: Callable[[Table], Table | None], listed: bool = False
    ) -> None:
        """Change each table where a player has been, or only those on their list."""
        for table_id in await logs.tables_of(self.rooms.store, player, listed):
            with suppress(NotFoundError, logs.DamagedTableError):
                await self.change(table_id, edit)

    async def offer_seat(self, table_id: str, seat: int) -> str:
        """Return a secret that moves a seat, even in mid-deal. Only for whoever runs the server."""
        secret = secrets.token_hex(16)
        await self.change(
            table_id, lambda table: handing_over.offered(table, seat, secret, DAY, True)
        )
        return secret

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
            room.used_at = clock.ticks()
            self.rooms.refresh(room)

    async def _fresh(self, table_id: str) -> Room:
        was_held = table_id in self.rooms.held
        room = await self.rooms.get(table_id)
        if was_held:
            with suppress(StoreError):  # What memory holds is still worth showing.
                await self.rooms.catch_up(room)
        return room

    async def _greet(self, room: Room, tokens: Sequence[str]) -> None:
        for token in tokens:
            room.note_call(token)
        self.rooms.refresh(room)
        for each in map(digest, tokens):
            if seats.come_back(room.table, each):
                with suppress(StoreError):
                    await self.rooms.change(room, partial(seats.come_back, key_digest=each))
