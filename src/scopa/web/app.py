"""The ASGI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from fastapi import FastAPI
from pydantic.json_schema import models_json_schema
from starlette.types import ASGIApp

import scopa
from scopa.storage.database import Database
from scopa.web import coach
from scopa.web.config import Config
from scopa.web.guard import Guard
from scopa.web.metrics import Metrics
from scopa.web.refusals import word_refusals
from scopa.web.routes import device, events, health, matches, page, rules, seats, tables
from scopa.web.services import Services, running
from scopa.web.shortcut import Shortcut
from scopa.web.wire.base import Refusal
from scopa.web.wire.socket import ClientMessage, ServerMessage

# Tried in this order: the busiest first, and the page's catch-all last.
ROUTERS = (
    tables.router,
    events.router,
    health.router,
    seats.router,
    matches.router,
    rules.router,
    device.router,
    *coach.ROUTERS,
    page.router,
)
# Traces would carry paths, and a path can be an invitation.
_NO_TELEMETRY: Any = dict.fromkeys(("auto_configure", "tracing", "metrics", "logs"), False)


class _App(FastAPI):
    def build_middleware_stack(self) -> ASGIApp:
        usual = super().build_middleware_stack()
        return Guard(Shortcut(usual), self.state.config, self.state.metrics)

    def openapi(self) -> dict[str, Any]:
        """Add the socket's messages, for which OpenAPI has no place of its own."""
        if self.openapi_schema is None:
            _, found = models_json_schema(
                [(ClientMessage, "validation"), (ServerMessage, "validation")],
                ref_template="#/components/schemas/{model}",
            )
            components = super().openapi()["components"]
            components["schemas"] = found["$defs"] | components["schemas"]
        return super().openapi()


def create_app(database: Database | None = None, config: Config | None = None) -> FastAPI:
    """Build the server. It closes `database` when it stops; with none, it opens the user's."""
    config, metrics = config or Config(), Metrics()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[dict[str, Services]]:
        with database or Database() as opened:
            async with running(opened, config, metrics) as services:
                yield {"services": services}

    app = _App(
        title="A Scopa",
        version=scopa.__version__,
        lifespan=lifespan,
        docs_url=None,  # Its page loads scripts from another host.
        redoc_url=None,
        redirect_slashes=False,
        telemetry=_NO_TELEMETRY,
        separate_input_output_schemas=False,
        responses={"default": {"model": Refusal, "description": "A refusal, with its cause."}},
    )
    for router in ROUTERS:
        app.include_router(router)
    word_refusals(app)
    app.state.config, app.state.metrics = config, metrics
    return app
