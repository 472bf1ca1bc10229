"""`python -m scopa.web.schema` prints the OpenAPI schema, WebSocket messages included."""

import json

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from scopa.web.wire import base, requests, rules, sheets, socket, state

if __name__ == "__main__":
    models = {
        model: "validation"
        for module in (base, requests, rules, sheets, socket, state)
        for model in vars(module).values()
        if isinstance(model, type) and issubclass(model, BaseModel)
        if model.__module__ == module.__name__ and model not in (base.Ask, base.Wire)
    }
    _, found = models_json_schema(list(models.items()), ref_template="#/components/schemas/{model}")
    info = {"title": "A Scopa", "version": "1"}
    components = {"schemas": found["$defs"]}
    print(json.dumps({"openapi": "3.1.0", "info": info, "paths": {}, "components": components}))
