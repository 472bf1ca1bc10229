"""The parameters through which routes ask for the application and for who is calling."""

import re
from typing import Annotated, TypeAlias

from fastapi import Depends, Header
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection, Request
from starlette.types import Scope

from scopa.app import App
from scopa.engine.errors import ScopaError
from scopa.tables.errors import UnknownTokenError
from scopa.web.rates import address_of
from scopa.web.server import Server
from scopa.web.workers import caller

COOKIE = "scopa_profile"
_DEVICE_TOKEN = r"^[A-Za-z0-9_-]{16,128}$"


def bearer_token(scope: Scope) -> str | None:
    header: str = dict(scope["headers"]).get(b"authorization", b"").decode("latin-1").strip()
    scheme, _, token = header.partition(" ")
    if header and not (scheme.lower() == "bearer" and token):
        raise UnknownTokenError("table.token_needed")
    return token.strip() or None


class _Bearer(HTTPBearer):
    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        return bearer_token(request.scope)


async def _server(connection: HTTPConnection) -> Server:
    server: Server = connection.state.server
    return server


async def _app(connection: HTTPConnection) -> App:
    device = connection.headers.get("x-device") or _device_in_cookie(connection)
    caller.set((address_of(connection.scope), device or ""))
    return (await _server(connection)).app


async def _device(
    connection: HTTPConnection,
    header: Annotated[str | None, Header(alias="X-Device", pattern=_DEVICE_TOKEN)] = None,
) -> str | None:
    return header or _device_in_cookie(connection)


async def _required_device(device: Annotated[str | None, Depends(_device)]) -> str:
    if device is None:
        raise ScopaError("request.field", field="X-Device", cause="field required")
    return device


def _device_in_cookie(connection: HTTPConnection) -> str | None:
    token = connection.cookies.get(COOKIE, "")
    return token if re.fullmatch(_DEVICE_TOKEN, token) else None


Served: TypeAlias = Annotated[Server, Depends(_server)]
Application: TypeAlias = Annotated[App, Depends(_app)]
Token: TypeAlias = Annotated[str | None, Depends(_Bearer(scheme_name="Token"))]
"""A seat's or the host's, from `Authorization: Bearer`."""
DeviceToken: TypeAlias = Annotated[str | None, Depends(_device)]
RequiredDevice: TypeAlias = Annotated[str, Depends(_required_device)]
