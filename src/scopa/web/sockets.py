"""A table's WebSocket. It only pushes: moves go by HTTP, where they get an answer."""

import asyncio
from contextlib import closing, suppress

import anyio
from starlette.websockets import WebSocket, WebSocketDisconnect

from scopa.app.core.dispatch import read_request, written
from scopa.app.core.wire import message_info, status_of
from scopa.app.tables.feed import Feed
from scopa.app.tables.feed_wire import ClientMessage, Hello, Pong, Refused
from scopa.engine.errors import ScopaError
from scopa.tables.errors import LimitError
from scopa.web.operations import bearer_token
from scopa.web.rates import Rate, address_of
from scopa.web.server import Server

SEND_SECONDS = 10.0
HELLO_SECONDS = 10.0
_CLOSE_CODES = 4000  # Plus the HTTP status of the same refusal.


async def events(socket: WebSocket) -> None:
    server: Server = socket.state.server
    address, limits = address_of(socket.scope), server.config.limits
    most = limits.spectators_per_table, limits.sockets_per_seat
    feed = Feed(server.app, socket.path_params["id"], *most)
    connection = _Connection(socket, feed, server)
    server.sockets[address] += 1
    try:
        with closing(feed), server.metrics.sockets.track_inprogress():
            await socket.accept()
            try:
                await connection.serve(address)
            except* ScopaError as refusals:
                await connection.close(refusals.exceptions[0])
    except* (WebSocketDisconnect, OSError):  # A timeout is an OSError too.
        pass
    finally:
        server.sockets[address] -= 1
        if not server.sockets[address]:
            del server.sockets[address]


class _Connection:
    def __init__(self, socket: WebSocket, feed: Feed, server: Server) -> None:
        self._socket, self._feed, self._server = socket, feed, server
        self._limits = server.config.limits

    async def serve(self, address: str) -> None:
        sockets = self._server.sockets
        if sockets[address] > self._limits.sockets_per_address:
            raise LimitError("limit.sockets", most=self._limits.sockets_per_address)
        if sockets.total() > self._limits.sockets:
            raise LimitError("limit.sockets", most=self._limits.sockets)
        if "hello" not in self._socket.query_params:
            await self._greet(Hello(type="hello", token=bearer_token(self._socket)))
        # From Python 3.13, asyncio's own group can turn Starlette's cancellation into an error.
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(self._push)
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
            greeted = self._feed.is_greeted
            received = await (receiving if greeted else asyncio.wait_for(receiving, HELLO_SECONDS))
            if received["type"] == "websocket.disconnect":
                raise WebSocketDisconnect
            rate.spend()
            try:
                message = read_request(received.get("text") or "", ClientMessage)
            except ScopaError:
                await self._refuse(ScopaError("request.socket_message"))
                continue
            if isinstance(message, Hello):
                await self._greet(message)
            else:
                await self._send(Pong(type="pong"))

    async def _greet(self, hello: Hello) -> None:
        if refused := await self._feed.greet(hello):
            await self._send(refused)

    async def _push(self) -> None:
        while True:
            await self._send(await self._feed.next())

    async def _refuse(self, error: ScopaError) -> None:
        await self._send(Refused(type="error", error=message_info(error.message)))

    async def _send(self, message: object) -> None:
        try:
            async with asyncio.timeout(SEND_SECONDS):  # A client that stops reading is let go.
                await self._socket.send_text(written(message))
        except RuntimeError:  # How uvicorn says that it has closed the socket, as for a lost beat.
            raise WebSocketDisconnect from None
