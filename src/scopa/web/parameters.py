"""The parameters through which routes ask for the application and for who is calling."""

from typing import Annotated, TypeAlias

from fastapi import Depends, Header
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection, Request
from starlette.types import Scope

from scopa.app import App
from scopa.tables.errors import UnknownTokenError
from scopa.web.server import Server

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
    return (await _server(connection)).app


Served: TypeAlias = Annotated[Server, Depends(_server)]
Application: TypeAlias = Annotated[App, Depends(_app)]
Token: TypeAlias = Annotated[str | None, Depends(_Bearer(scheme_name="Token"))]
"""A seat's or the host's, from `Authorization: Bearer`."""
DeviceToken: TypeAlias = Annotated[str | None, Header(alias="X-Device", pattern=_DEVICE_TOKEN)]
RequiredDevice: TypeAlias = Annotated[str, Header(alias="X-Device", pattern=_DEVICE_TOKEN)]
