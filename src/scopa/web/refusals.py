"""Every refusal as a status and one JSON shape."""

import json
from collections.abc import Mapping
from dataclasses import asdict

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from scopa.app.presenters.messages import message_info, status_of
from scopa.app.wire.base import Refusal
from scopa.engine.errors import ScopaError

_LONGEST_FIELD = 80


def refusal(
    error: ScopaError, status: int | None = None, headers: Mapping[str, str] | None = None
) -> Response:
    status, headers = status or status_of(error), dict(headers or {})
    if status in (429, 503):
        headers["Retry-After"] = str(error.message.params.get("seconds", 1))
    elif status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    # The standard encoder survives the half surrogates that a refusal may quote.
    body = json.dumps(asdict(Refusal(error=message_info(error.message))))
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
        is_unknown = first["type"] == "unexpected_keyword_argument"
        cause = "extra inputs are not permitted" if is_unknown else first["msg"].lower()
        return refusal(ScopaError("request.field", field=field, cause=cause))

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        keys = {404: "request.not_found", 405: "request.method"}
        key = keys.get(error.status_code, "request.not_json")
        return refusal(ScopaError(key), error.status_code, error.headers)
