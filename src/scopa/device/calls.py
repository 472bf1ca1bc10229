"""Calling a use case by name, and answering as a server would."""

import json
import logging
from collections.abc import Awaitable
from typing import Any

from scopa.app import USE_CASES, App
from scopa.app.presenters.messages import message_info, status_of
from scopa.app.wire.base import Refusal
from scopa.device.requests import declared, read_argument, read_request
from scopa.engine.errors import ScopaError
from scopa.tables.errors import NotFoundError

_log = logging.getLogger(__name__)


async def call(app: App, device: str, name: str, given: dict[str, Any]) -> object:
    """`given` holds what a route takes from the path, the query, the token and the body."""
    if name not in USE_CASES:
        raise NotFoundError("device.needs_server")
    arguments = {}
    for parameter, kind in declared(USE_CASES[name]).items():
        if parameter == "device":
            arguments[parameter] = device
        elif parameter == "body" and "body" in given and kind is not bytes:
            arguments[parameter] = read_request(kind, given[parameter])
        elif parameter in given:
            arguments[parameter] = read_argument(kind, given[parameter], parameter)
    return await USE_CASES[name](app, **arguments)


async def answer(work: Awaitable[object]) -> str:
    """Return the JSON of `{status, body}`."""
    try:
        return to_json({"status": 200, "body": await work})
    except ScopaError as error:
        status, refused = status_of(error), error
    except Exception:
        _log.exception("A use case failed")
        status, refused = 500, ScopaError("device.failed")
    return to_json({"status": status, "body": Refusal(error=message_info(refused.message))})


def to_json(reply: object) -> str:
    return json.dumps(reply, default=vars, allow_nan=False)
