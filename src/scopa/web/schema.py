"""`python -m scopa.web.schema` prints the OpenAPI schema, WebSocket messages included."""

import json

from scopa.web.app import create_app

if __name__ == "__main__":
    print(json.dumps(create_app().openapi(), indent=1))
