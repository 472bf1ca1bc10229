"""The ASGI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from fastapi import FastAPI
from pydantic import TypeAdapter
from starlette.types import ASGIApp

import scopa
from scopa.app.wire.base import Refusal
from scopa.storage.database import Database
from scopa.web.config import Config
from scopa.web.guard import Guard
from scopa.web.metrics import Metrics
from scopa.web.refusals import word_refusals
from scopa.web.routes import (
    coach,
    device,
    events,
    finder,
    health,
    keeper,
    matches,
    page,
    profile,
    progress,
    rules,
    seats,
    tables,
)
from scopa.web.server import Server, running

# Tried in this order: the busiest first, and the page's catch-all last.
ROUTERS = (
    tables.router,
    events.router,
    health.router,
    seats.router,
    matches.router,
    rules.router,
    finder.router,
    device.router,
    coach.router,
    progress.router,
    keeper.router,
    profile.router,
    page.router,
)
# Traces would carry paths, and a path can be an invitation.
_NO_TELEMETRY: Any = dict.fromkeys(("auto_configure", "tracing", "metrics", "logs"), False)


class _App(FastAPI):
    def build_middleware_stack(self) -> ASGIApp:
        return Guard(super().build_middleware_stack(), self.state.config, self.state.metrics)

    def openapi(self) -> dict[str, Any]:
        """Add the socket's messages, for which OpenAPI has no place of its own."""
        if self.openapi_schema is None:
            unions, parts = TypeAdapter.json_schemas(
                [(name, "validation", adapter) for name, adapter in events.MESSAGES.items()],
                ref_template="#/components/schemas/{model}",
            )
            messages = parts["$defs"] | {name: schema for (name, _), schema in unions.items()}
            components = super().openapi()["components"]
            components["schemas"] = messages | components["schemas"]
        return super().openapi()


def create_app(database: Database | None = None, config: Config | None = None) -> FastAPI:
    """Build the server. It closes `database` when it stops; with none, it opens the user's."""
    config, metrics = config or Config(), Metrics()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[dict[str, Server]]:
        with database or Database() as opened:
            async with running(opened, config, metrics) as server:
                yield {"server": server}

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
