"""The tunnel as HTTP sees it: the visitors who come through it, and the button that opens it."""

import secrets
from dataclasses import dataclass

from starlette.datastructures import Headers
from starlette.requests import Request as Http
from starlette.types import ASGIApp, Receive, Scope, Send

from scopa.app.core.context import App
from scopa.app.core.operations import Call, operation
from scopa.app.core.wire import Link, Reply, Request
from scopa.tables.errors import NotAllowedError
from scopa.tunnel import cloudflared
from scopa.tunnel.tunnel import Stage, Tunnel
from scopa.web.config import Config


class FromTheTunnel:
    """Gives a visitor their own address: on the wire, they all come from loopback."""

    def __init__(self, app: ASGIApp, config: Config) -> None:
        self._app, self._config = app, config

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self._config.is_tunnelled(scope.get("server")):
            # Cloudflare writes this header itself, where a visitor can add to `X-Forwarded-For`.
            scope["client"] = Headers(scope=scope).get("cf-connecting-ip", ""), 0
            scope["scheme"] = "https" if scope["type"] == "http" else "wss"
        await self._app(scope, receive, send)


@dataclass(kw_only=True)
class TunnelOrder(Request):
    secret: str
    """From the private link that the server prints as it starts."""
    open: bool | None = None
    """Left out, nothing changes."""


@dataclass(kw_only=True)
class LostSeat(Request):
    secret: str
    table: str
    seat: int


@dataclass(kw_only=True)
class TunnelInfo(Reply):
    stage: Stage
    url: str | None
    cause: str | None
    """Why it failed, in the words of `cloudflared`."""
    install: str | None
    """The command that installs `cloudflared` on the server's computer, while that is missing."""


@operation("POST /api/tunnel", server_only=True)
async def steer_tunnel(config: Config, http: Http, body: TunnelOrder) -> TunnelInfo:
    """Put the server on the internet, take it off, or see how that stands. For the page only."""
    tunnel = _owned(config, http, body.secret)
    if body.open is not None:
        (tunnel.open if body.open else tunnel.close)()
    install = None if cloudflared.is_installed() else cloudflared.install_command()
    return TunnelInfo(**tunnel.status._asdict(), install=install)


@operation("POST /api/tunnel/link-back", server_only=True)
async def link_back(app: App, call: Call, config: Config, http: Http, body: LostSeat) -> Link:
    """A link that claims a guest's seat at a new address: once, within a day. For the page only.

    Unlike a table's host, whoever runs the server can give one during a deal.
    """
    _owned(config, http, body.secret)
    claim = await app.tables.offer_seat(body.table, body.seat)
    return await call.link_to(f"/t/{body.table}/claim/{claim}")


def _owned(config: Config, http: Http, secret: str) -> Tunnel:
    tunnel = None if config.is_tunnelled(http.scope.get("server")) else config.tunnel
    if not (tunnel and secret.isascii() and secrets.compare_digest(secret, tunnel.secret)):
        raise NotAllowedError("tunnel.not_yours")
    return tunnel
