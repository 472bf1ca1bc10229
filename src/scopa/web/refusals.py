"""Every refusal as a status and one JSON shape."""

from collections.abc import Mapping
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from scopa.app.core.wire import Refusal, message_info, status_of
from scopa.engine.errors import ScopaError
from scopa.records.shapes import to_json


class TooLargeError(ScopaError):
    status = 413


def refusal(
    error: ScopaError, status: int | None = None, headers: Mapping[str, str] | None = None
) -> Response:
    status, headers = status or status_of(error), dict(headers or {})
    if status in (429, 503):
        headers["Retry-After"] = str(error.message.params.get("seconds", 1))
    elif status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    body = to_json(Refusal(error=message_info(error.message)))
    return Response(body, status, headers, "application/json")


async def _refused(request: Request, error: ScopaError) -> Response:
    return refusal(error)


async def _unrouted(request: Request, error: HTTPException) -> Response:
    key = "request.method" if error.status_code == 405 else "request.not_found"
    return refusal(ScopaError(key), error.status_code, error.headers)


HANDLERS: dict[Any, Any] = {ScopaError: _refused, HTTPException: _unrouted}
