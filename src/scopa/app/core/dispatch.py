"""From a call to an operation's arguments. HTTP and the worker both come through here."""

import inspect
from contextlib import suppress
from typing import Any, get_args

from scopa.app.core.context import App
from scopa.app.core.operations import RAW_BODIES, Bearer, Call, Operation, Parameter
from scopa.app.core.wire import Written
from scopa.app.players.player import Player, player_with
from scopa.engine.errors import ScopaError
from scopa.records.shapes import ShapeError, parse, structure, to_json

MAYBE_PLAYER = Player | None


async def dispatch(app: App, operation: Operation, call: Call) -> object:
    """Return the operation's reply, or raise its refusal."""
    known = {App: app, Call: call, **call.supplied}
    arguments: dict[str, Any] = {}
    for parameter in operation.parameters:
        name, kind, _ = parameter
        if name == "body":
            is_json = kind not in RAW_BODIES
            arguments[name] = read_request(call.body or b"{}", kind) if is_json else call.body
        elif kind is Bearer:
            arguments[name] = Bearer(str(call.arguments.get("id")), call.token)
        elif kind in (Player, MAYBE_PLAYER):
            if call.device is None and kind is Player:
                raise ShapeError("request.field", field="X-Device", cause="it is missing")
            arguments[name] = call.device and await player_with(app.store, call.device)
        else:
            arguments[name] = known[kind] if kind in known else _read_argument(call, parameter)
    return await operation.function(**arguments)


def read_request(text: Any, kind: Any) -> Any:
    try:
        if isinstance(fields := parse(text), dict):
            return structure(fields, kind)
    except (ValueError, RecursionError):
        pass
    raise ScopaError("request.not_json")


def written(reply: object) -> str:
    return reply if isinstance(reply, Written) else to_json(reply)


def _read_argument(call: Call, parameter: Parameter) -> Any:
    name, kind, default = parameter
    if (value := call.arguments.get(name)) is None:
        if default is inspect.Parameter.empty:
            raise ShapeError("request.field", field=name, cause="it is missing")
        return default
    if isinstance(value, str) and _is_number(kind):  # An address holds only text.
        with suppress(ValueError, RecursionError):
            value = parse(value)
    return structure(value, kind, name)


def _is_number(kind: Any) -> bool:
    return kind in (int, float, bool) or any(map(_is_number, get_args(kind)))
