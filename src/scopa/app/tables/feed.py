"""What one connection is told of a table, whether a WebSocket or a worker carries it."""

from scopa.app.core.context import App
from scopa.app.core.wire import Written, message_info
from scopa.app.tables.feed_wire import Hello, Reacted, Refused
from scopa.app.tables.live.room import Reaction, Snapshot, Watcher
from scopa.app.tables.state import state_of
from scopa.app.tables.state_wire import TableState
from scopa.tables.errors import NotFoundError, UnknownTokenError
from scopa.tables.keys import digest


class Feed:
    """It is silent until it has been greeted. Close it when the connection ends."""

    def __init__(
        self, app: App, table_id: str, most_spectators: int = 200, most_for_a_seat: int = 50
    ) -> None:
        self._app, self._table_id, self._watcher = app, table_id, Watcher()
        self._most = {"most_spectators": most_spectators, "most_for_a_seat": most_for_a_seat}
        self._shown: str | None = None
        """The hash of the token whose view is pushed."""

    @property
    def is_greeted(self) -> bool:
        return self._watcher.is_watching

    async def greet(self, hello: Hello) -> Refused | None:
        """Push the view of `hello`'s token from now on. One that opens nothing is a spectator's."""
        self._shown = digest(hello.token) if hello.token else None
        room = await self._app.tables.watch(
            self._table_id, self._watcher, hello.tokens(), idle=hello.idle, **self._most
        )
        try:
            room.table.viewer(hello.token)
        except UnknownTokenError as error:
            return Refused(type="error", error=message_info(error.message))
        return None

    async def next(self) -> Written[TableState] | Reacted:
        """Wait for the next thing to push."""
        match await self._watcher.next():
            case Snapshot() as snapshot:
                return await state_of(self._app, snapshot, snapshot.table.seat_with(self._shown))
            case Reaction(seat, reaction):
                return Reacted(type="reaction", seat=seat, reaction=reaction)
            case None:
                raise NotFoundError("table.unknown")

    def close(self) -> None:
        self._app.tables.unwatch(self._table_id, self._watcher)
