"""For whoever runs the server, and for an app that asks what it has reached."""

from prometheus_client import generate_latest
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

import scopa
from scopa.tables.errors import NotFoundError

_FROM_A_PROXY = ("forwarded", "x-forwarded-", "x-real-ip", "cf-connecting-ip")


async def alive(request: Request) -> Response:
    return PlainTextResponse("ok")


async def ready(request: Request) -> Response:
    """200 while a move could be stored, else 503."""
    await request.state.server.database.check()
    return PlainTextResponse("ok")


async def metrics(request: Request) -> Response:
    if any(name.startswith(_FROM_A_PROXY) for name in request.headers):
        raise NotFoundError("request.not_found")
    text = generate_latest(request.state.server.metrics.registry)
    return Response(text, media_type="text/plain; version=0.0.4; charset=utf-8")


async def version(request: Request) -> Response:
    """Installed apps of every release read this, so its shape never changes."""
    return JSONResponse({"version": scopa.__version__})


ROUTES = [
    Route("/healthz", alive),
    Route("/readyz", ready),
    Route("/metrics", metrics),
    Route("/api/version", version),
]
