"""What every request passes through: its host, origin and rate on the way in, headers out."""

import logging
from functools import lru_cache, partial
from time import perf_counter

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from scopa.engine.errors import ScopaError
from scopa.tables.errors import NotAllowedError
from scopa.web.config import Config
from scopa.web.hosts import host_name, is_our_host, is_our_origin
from scopa.web.metrics import Metrics
from scopa.web.page import SITE_PATH
from scopa.web.rates import Rate, address_of
from scopa.web.refusals import refusal

_POLICY = (
    "default-src 'self'; img-src 'self' data:; connect-src 'self'{more}; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
# A site compiles WebAssembly, and hands Pyodide the files that it has unpacked as blobs.
# It also plays at other servers' tables.
_FOR_A_SITE = (
    " blob: https: wss: http://127.0.0.1:* ws://127.0.0.1:*; script-src 'self' 'wasm-unsafe-eval'"
)
_log = logging.getLogger(__name__)


class _TurnedAwayError(ScopaError):
    status = 400


class Guard:
    def __init__(self, app: ASGIApp, config: Config, metrics: Metrics) -> None:
        self._app, self._config, self._metrics = app, config, metrics
        limits = config.limits
        self._requests = Rate("limit.requests", limits.request_burst, limits.requests_per_second)
        self._is_our_host = lru_cache(256)(partial(is_our_host, config=config))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        headers = dict(scope["headers"])
        host = headers.get(b"host", b"").decode("latin-1")
        # A tunnel's listener answers to whatever name the tunnel has been given.
        is_ours = self._is_our_host(host) or bool(
            host_name(host) and self._config.is_tunnelled(scope.get("server"))
        )
        if scope["type"] == "http":
            send = self._dressing(scope, send, host if is_ours else "")
        try:
            if not is_ours:
                raise _TurnedAwayError("request.host", host=(host_name(host) or "?")[:100])
            self._admit(scope, host, headers.get(b"origin"))
        except ScopaError as error:
            if scope["type"] == "websocket":
                await send({"type": "websocket.close"})
            else:
                await refusal(error)(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    def _admit(self, scope: Scope, host: str, origin: bytes | None) -> None:
        if origin is not None and not is_our_origin(origin.decode("latin-1"), host, self._config):
            raise NotAllowedError("request.origin")
        self._requests.spend(address_of(scope))

    def _dressing(self, scope: Scope, send: Send, host: str) -> Send:
        began = perf_counter()

        async def dressed(message: Message) -> None:
            if message["type"] == "http.response.start":
                safety = _safety_headers(host, scope["path"].startswith(SITE_PATH))
                headers = message["headers"] = [*message["headers"], *safety]
                if all(name != b"cache-control" for name, _ in headers):
                    headers.append((b"cache-control", b"no-store"))
                self._account(scope, message["status"], perf_counter() - began)
            await send(message)

        return dressed

    def _account(self, scope: Scope, status: int, seconds: float) -> None:
        # The route's pattern, never the path: a table's id or code lets anyone sit down.
        route = scope.get("route")
        name = getattr(route, "path", "other")
        if scope["method"] in (getattr(route, "methods", None) or ()):
            name = f"{scope['method']} {name}"
        self._metrics.count_request(name, status, seconds)
        if self._config.log_requests:
            _log.info("%s %d %.1f ms", name, status, seconds * 1000)


@lru_cache(256)
def _safety_headers(host: str, is_site: bool) -> list[tuple[bytes, bytes]]:
    # Safari before 15.4 does not count a site's own sockets as 'self'.
    sockets = f" ws://{host} wss://{host}" if host and "[" not in host else ""
    return [
        (
            b"content-security-policy",
            _POLICY.format(more=_FOR_A_SITE if is_site else sockets).encode(),
        ),
        (b"x-content-type-options", b"nosniff"),
        (b"referrer-policy", b"same-origin"),
        (b"cross-origin-resource-policy", b"same-origin"),
    ]
