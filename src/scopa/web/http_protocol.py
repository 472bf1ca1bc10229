"""Uvicorn's fast parser would wait for a request, and collect its headers, without end."""

import asyncio
import sys

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from scopa.engine.errors import ScopaError
from scopa.web.refusals import refusal

HEAD_BYTES = 64_000
REQUEST_SECONDS = 60.0
MOST_CONNECTIONS = 500 if sys.platform == "win32" else sys.maxsize
"""Windows' `select` raises beyond 512 sockets, which would end the event loop."""
_TOO_LARGE = b"HTTP/1.1 431 Request Header Fields Too Large\r\nconnection: close\r\n"


class BoundedHttpProtocol(HttpToolsProtocol):
    _head_bytes: int | None = 0
    """How much of an unfinished head has come; None while a body is being read."""
    _patience: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if len(self.connections) > MOST_CONNECTIONS:
            transport.abort()
        else:
            self._start_waiting()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._head_bytes is not None:
            self._head_bytes += len(data)
        super().data_received(data)
        if self._head_bytes == 0 or self.transport.is_closing():
            return
        self._start_waiting()
        if (self._head_bytes or 0) > HEAD_BYTES:
            reply = refusal(ScopaError("limit.size", most=HEAD_BYTES))
            headers = b"".join(b"%s: %s\r\n" % header for header in reply.raw_headers)
            self.transport.write(_TOO_LARGE + headers + b"\r\n" + reply.body)
            self.transport.close()

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        self._stop_waiting()
        super().on_message_complete()

    def _start_waiting(self) -> None:
        self._patience = self._patience or self.loop.call_later(
            REQUEST_SECONDS, self.transport.close
        )

    def _stop_waiting(self) -> None:
        if self._patience:
            self._patience.cancel()
            self._patience = None
