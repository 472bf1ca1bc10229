"""A table's WebSocket. It only pushes: moves go by HTTP, where they get an answer."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from scopa.engine.errors import ScopaError
from scopa.tables.errors import LimitError, NotFoundError, UnknownTokenError
from scopa.tables.keys import digest
from scopa.tables.room import Reaction, Scene, Watcher
from scopa.web.rates import Rate, address_of
from scopa.web.refusals import status_of
from scopa.web.services import Served, Services, bearer_token
from scopa.web.showing import state_json
from scopa.web.wire.base import Said
from scopa.web.wire.socket import ClientMessage, Hello, Pong, Reacted, Refused

SEND_SECONDS = 10.0
HELLO_SECONDS = 10.0
_CLOSE_CODES = 4000  # Plus the HTTP status of the same refusal.
_PONG = Pong(type="pong").model_dump_json()

router = APIRouter()


@router.websocket("/api/tables/{id}/events")
async def events(socket: WebSocket, id: str, services: Served) -> None:
    address = address_of(socket.scope)
    connection = _Connection(socket, id, services)
    services.sockets[address] += 1
    try:
        with services.metrics.sockets.track_inprogress():
            await socket.accept()
            async with connection.lifetime:
                try:
                    await connection.serve(address)
                except* ScopaError as refusals:
                    await connection.close(refusals.exceptions[0])
    except* (WebSocketDisconnect, OSError):  # A timeout is an OSError too.
        pass
    finally:
        services.hall.unwatch(id, connection.watcher)
        services.sockets[address] -= 1
        if not services.sockets[address]:
            del services.sockets[address]


class _Connection:
    def __init__(self, socket: WebSocket, table_id: str, services: Services) -> None:
        self.watcher = Watcher()
        self.lifetime = asyncio.timeout(None)
        """Cut short when the client stops reading."""
        self._loop = asyncio.get_running_loop()
        self._socket, self._table_id, self._services = socket, table_id, services
        self._limits = services.config.limits
        self._shown: str | None = None
        """The hash of the token whose view is pushed."""

    async def serve(self, address: str) -> None:
        sockets = self._services.sockets
        if sockets[address] > self._limits.sockets_per_address:
            raise LimitError("limit.sockets", most=self._limits.sockets_per_address)
        if sockets.total() > self._limits.sockets:
            raise LimitError("limit.sockets", most=self._limits.sockets)
        if "hello" not in self._socket.query_params:
            await self._greet(Hello(type="hello", token=bearer_token(self._socket.scope)))
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._push())
            await self._listen()

    async def close(self, refusal: BaseException) -> None:
        if isinstance(refusal, ScopaError):
            with suppress(RuntimeError):
                await self._refuse(refusal)
                await self._socket.close(_CLOSE_CODES + status_of(refusal))

    async def _listen(self) -> None:
        limits = self._limits
        rate = Rate(
            "limit.requests", limits.socket_message_burst, limits.socket_messages_per_second
        )
        while True:
            receiving = self._socket.receive()
            greeted = self.watcher.is_watching
            received = await (receiving if greeted else asyncio.wait_for(receiving, HELLO_SECONDS))
            if received["type"] == "websocket.disconnect":
                raise WebSocketDisconnect
            rate.spend()
            try:
                message = ClientMessage.model_validate_json(received.get("text") or "").root
            except ValidationError:
                await self._refuse(ScopaError("request.socket_message"))
                continue
            await (self._greet(message) if isinstance(message, Hello) else self._send(_PONG))

    async def _greet(self, hello: Hello) -> None:
        self._shown = digest(hello.token) if hello.token else None
        tokens = [token for token in (hello.token, *hello.also) if token]
        room = await self._services.hall.watch(
            self._table_id,
            self.watcher,
            tokens,
            most_spectators=self._limits.spectators_per_table,
            most_for_a_seat=self._limits.sockets_per_seat,
        )
        try:
            room.table.viewer(hello.token)
        except UnknownTokenError as error:
            await self._refuse(error)

    async def _push(self) -> None:
        while True:
            match await self.watcher.next():
                case Scene() as scene:
                    await self._send(state_json(scene, scene.table.seat_with(self._shown)))
                case Reaction(seat, reaction):
                    said = {"type": "reaction", "seat": seat, "reaction": reaction}
                    await self._send(Reacted.model_validate(said).model_dump_json())
                case None:
                    raise NotFoundError("table.unknown")

    async def _refuse(self, error: ScopaError) -> None:
        await self._send(Refused(type="error", error=Said.of(error.message)).model_dump_json())

    async def _send(self, text: str) -> None:
        # A bare timer costs a tenth of `asyncio.timeout`, and this runs for every seat and move.
        timer = self._loop.call_later(SEND_SECONDS, self._give_up)
        try:
            await self._socket.send_text(text)
        except RuntimeError:  # How uvicorn says that it has closed the socket, as for a lost beat.
            raise WebSocketDisconnect from None
        finally:
            timer.cancel()

    def _give_up(self) -> None:
        if not self.lifetime.expired():
            self.lifetime.reschedule(0)
