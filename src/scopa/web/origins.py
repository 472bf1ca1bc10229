"""A server that is on the internet anyway lets an installed app of any origin use its API."""

from starlette.datastructures import Headers
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from scopa.web.config import Config
from scopa.web.hosts import is_our_origin

_PREFLIGHT_SECONDS = 7200
"""The most that Chrome allows."""


class OtherOrigins:
    """Passes such a request on as a program's: with no origin, and no cookie either way.

    It stands outside the guard, so that the app can read the guard's refusals too.
    """

    def __init__(self, app: ASGIApp, config: Config) -> None:
        self._app, self._config = app, config
        self._crossing = CORSMiddleware(
            self._as_a_program,
            allow_origins=["*"],
            allow_methods=["*"],
            allow_headers=["Authorization", "X-Device"],
            expose_headers=["Content-Disposition", "Retry-After"],
            max_age=_PREFLIGHT_SECONDS,
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await (self._crossing if self._crosses(scope) else self._app)(scope, receive, send)

    def _crosses(self, scope: Scope) -> bool:
        is_public = self._config.public_url or (
            self._config.internet_url and self._config.is_tunnelled(scope.get("server"))
        )
        if not (is_public and scope.get("path", "").startswith("/api/")):
            return False
        headers = Headers(scope=scope)
        origin, host = headers.get("origin"), headers.get("host", "")
        return origin is not None and not is_our_origin(origin, host, self._config)

    async def _as_a_program(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def without_cookies(message: Message) -> None:
            if "headers" in message:
                message["headers"] = _without(message, b"set-cookie")
            await send(message)

        headers = _without(scope, b"origin", b"cookie")
        await self._app({**scope, "headers": headers}, receive, without_cookies)


def _without(head: Scope | Message, *names: bytes) -> list[tuple[bytes, bytes]]:
    return [(name, value) for name, value in head["headers"] if name not in names]
