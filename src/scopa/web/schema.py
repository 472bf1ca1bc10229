"""The OpenAPI document, from the operations. `python -m scopa.web.schema` prints it."""

import asyncio
import inspect
import json
from functools import cache
from importlib import import_module
from typing import Any, get_args, get_origin

from starlette.requests import Request
from starlette.responses import Response

import scopa
from scopa.app import load_features
from scopa.app.core.context import App
from scopa.app.core.dispatch import MAYBE_PLAYER
from scopa.app.core.operations import OPERATIONS, RAW_BODIES, Bearer, Call, Operation
from scopa.app.core.wire import Download, Refusal, Written
from scopa.app.players.player import Player
from scopa.app.tables.feed_wire import ClientMessage, ServerMessage
from scopa.web.config import Config
from scopa.web.operations import DEVICE_TOKEN

_NOT_ON_THE_WIRE = (App, Call, Config, Request, Bearer, Player, MAYBE_PLAYER, *RAW_BODIES)
_MESSAGES = {"ClientMessage": ClientMessage, "ServerMessage": ServerMessage}
"""The socket's, for which OpenAPI has no place of its own."""


async def serve(request: Request) -> Response:
    return Response(await asyncio.to_thread(document), media_type="application/json")


@cache
def document() -> str:
    from pydantic import TypeAdapter

    import_module("scopa.web.app")  # It declares the operations that only a server has.
    load_features()
    types: dict[Any, Any] = {"Refusal": Refusal, **_MESSAGES}
    for each in OPERATIONS.values():
        for name, kind in each.types.items():
            if kind not in (*_NOT_ON_THE_WIRE, Download, type(None)):
                types[each.name, name] = get_args(kind)[0] if get_origin(kind) is Written else kind
    found, parts = TypeAdapter.json_schemas(
        [(key, "validation", TypeAdapter(kind)) for key, kind in types.items()],
        ref_template="#/components/schemas/{model}",
    )
    schemas = {key: schema for (key, _), schema in found.items()}
    paths: dict[str, dict[str, object]] = {}
    for each in OPERATIONS.values():
        paths.setdefault(each.path, {})[each.method.lower()] = _described(each, schemas)
    components = {
        "schemas": parts["$defs"] | {name: schemas[name] for name in _MESSAGES},
        "securitySchemes": {"Token": {"type": "http", "scheme": "bearer"}},
    }
    info = {"title": "A Scopa", "version": scopa.__version__}
    whole = {"openapi": "3.1.0", "info": info, "paths": paths, "components": components}
    return json.dumps(whole, indent=1)


def _described(operation: Operation, schemas: dict[Any, Any]) -> dict[str, object]:
    def holding(schema: object, description: str, media: str = "json") -> dict[str, object]:
        return {"description": description, "content": {f"application/{media}": {"schema": schema}}}

    def parameter(name: str, where: str, required: bool, schema: object) -> None:
        parameters.append({"name": name, "in": where, "required": required, "schema": schema})

    parameters: list[object] = []
    described: dict[str, object] = {
        "operationId": operation.name,
        "summary": operation.name.replace("_", " ").title(),
        "description": inspect.getdoc(operation.function) or "",
        "tags": [operation.function.__module__.split(".")[2]],
        "parameters": parameters,
        "x-server-only": operation.server_only,
    }
    for name, kind, default in operation.parameters:
        schema = schemas.get((operation.name, name))
        if name == "body":
            file = holding({"type": "string", "format": "binary"}, "", "octet-stream")
            described["requestBody"] = {
                "required": True,
                **(holding(schema, "") if schema else file),
            }
        elif kind is Bearer:
            parameter("id", "path", True, {"type": "string"})
            described["security"] = [{"Token": []}]
        elif kind in (Player, MAYBE_PLAYER):  # The cookie can stand for the header.
            parameter("X-Device", "header", False, {"type": "string", "pattern": DEVICE_TOKEN})
        elif schema is not None:
            where = "path" if f"{{{name}}}" in operation.path else "query"
            parameter(name, where, default is inspect.Parameter.empty, schema)
    reply = holding(schemas.get((operation.name, "return"), {}), "Done.")
    done = (
        {"204": {"description": "Done."}}
        if operation.types["return"] is type(None)
        else {"200": reply}
    )
    refused = holding(schemas["Refusal"], "A refusal, with its cause.")
    return described | {"responses": done | {"default": refused}}


if __name__ == "__main__":
    print(document())
