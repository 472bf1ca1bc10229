"""Every refusal as a status and one JSON shape."""

import json
from collections.abc import Mapping

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from scopa.engine.errors import ScopaError
from scopa.tables import errors
from scopa.web.wire.base import Refusal, Said

_STATUS: dict[type[ScopaError], int] = {
    errors.UnknownTokenError: 401,
    errors.NotAllowedError: 403,
    errors.NotFoundError: 404,
    errors.ConflictError: 409,
    errors.LimitError: 429,
    errors.StoreError: 503,
}
_UNPROCESSABLE = 422
_LONGEST_FIELD = 80


def status_of(error: ScopaError) -> int:
    return _STATUS.get(type(error), _UNPROCESSABLE)


def refusal(
    error: ScopaError, status: int | None = None, headers: Mapping[str, str] | None = None
) -> Response:
    status, headers = status or status_of(error), dict(headers or {})
    if status in (429, 503):
        headers["Retry-After"] = str(error.message.params.get("seconds", 1))
    elif status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    # The standard encoder survives the half surrogates that a refusal may quote.
    body = json.dumps(Refusal(error=Said.of(error.message)).model_dump())
    return Response(body, status, headers, "application/json")


def word_refusals(app: FastAPI) -> None:
    @app.exception_handler(ScopaError)
    async def refused(request: Request, error: ScopaError) -> Response:
        return refusal(error)

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        if first["type"] == "json_invalid" or len(first["loc"]) == 1:
            return refusal(ScopaError("request.not_json"))
        field = ".".join(map(str, first["loc"][1:]))[:_LONGEST_FIELD]
        return refusal(ScopaError("request.field", field=field, cause=first["msg"].lower()))

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        keys = {404: "request.not_found", 405: "request.method"}
        key = keys.get(error.status_code, "request.not_json")
        return refusal(ScopaError(key), error.status_code, error.headers)
