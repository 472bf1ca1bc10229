"""A short way to the two busiest routes.

FastAPI's layers cost more than a move itself. A well-formed move, and a table's socket, go
straight to the same functions; anything else takes the usual way, and gets its usual refusal.
"""

import re
from contextlib import suppress

from fastapi import WebSocket
from pydantic import ValidationError
from starlette.types import ASGIApp, Receive, Scope, Send

from scopa.engine.errors import ScopaError
from scopa.web.refusals import refusal
from scopa.web.routes import events, tables
from scopa.web.services import bearer_token
from scopa.web.wire.requests import MoveRequest

_BUSY_PATH = re.compile(r"/api/tables/(\w+)/(moves|events)")
_JSON = (b"content-type", b"application/json")
(_MOVE,) = (each for each in tables.router.routes if getattr(each, "endpoint", 0) is tables.move)


class Shortcut:
    """It stands behind the guard, which leaves a request's body in `scope["body"]`."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        found = _BUSY_PATH.fullmatch(scope.get("path", ""))
        if found and found[2] == "events" and scope["type"] == "websocket":
            socket = WebSocket(scope, receive, send)
            await events.events(socket, found[1], scope["state"]["services"])
        elif found and found[2] == "moves" and (asked := _move_in(scope)):
            scope["route"] = _MOVE
            try:
                token = bearer_token(scope)
                reply = await tables.move(found[1], asked, token, scope["state"]["services"])
            except ScopaError as error:
                reply = refusal(error)
            await reply(scope, receive, send)
        else:
            await self._app(scope, receive, send)


def _move_in(scope: Scope) -> MoveRequest | None:
    if scope.get("method") == "POST" and _JSON in scope["headers"]:
        with suppress(ValidationError):
            return MoveRequest.model_validate_json(scope.get("body", b""))
    return None
