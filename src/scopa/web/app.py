"""The ASGI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.routing import Route, WebSocketRoute

from scopa.app import load_features
from scopa.storage.database import Database
from scopa.web import health, operations, page, refusals, schema, sockets
from scopa.web.config import Config
from scopa.web.guard import Guard
from scopa.web.metrics import Metrics
from scopa.web.origins import OtherOrigins
from scopa.web.server import Server, running
from scopa.web.tunnel import FromTheTunnel


def create_app(database: Database | None = None, config: Config | None = None) -> Starlette:
    """Build the server. It closes `database` when it stops; with none, it opens the user's."""
    config, metrics = config or Config(), Metrics()

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[dict[str, Server]]:
        with database or Database() as opened:
            async with running(opened, config, metrics) as server:
                yield {"server": server}

    load_features()
    app = Starlette(
        routes=[
            *operations.routes(),
            WebSocketRoute("/api/tables/{id}/events", sockets.events),
            Route("/openapi.json", schema.serve),
            *health.ROUTES,
            *page.ROUTES,
        ],
        middleware=[
            Middleware(FromTheTunnel, config),
            Middleware(OtherOrigins, config),
            Middleware(Guard, config, metrics),
        ],
        exception_handlers=refusals.HANDLERS,
        lifespan=lifespan,
    )
    app.router.redirect_slashes = False
    app.state.config = config
    return app
